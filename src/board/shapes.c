/* The shapes of highlights and marks. Lengths are in squares. */

#include "board/shapes.h"

#include <math.h>

#include "board/geometry.h"

#define CORNER_RADIUS 0.11
#define SHAFT_HALF_WIDTH 0.075
#define HEAD_HALF_WIDTH 0.22
#define HEAD_LENGTH 0.32
#define BEND_RADIUS 0.3

static const GdkRGBA mark_colors[] = {
  [CHESS_MARK_GREEN] = { 0.09F, 0.53F, 0.29F, 1 },
  [CHESS_MARK_RED] = { 0.80F, 0.11F, 0.16F, 1 },
  [CHESS_MARK_BLUE] = { 0.11F, 0.42F, 0.82F, 1 },
  [CHESS_MARK_YELLOW] = { 0.96F, 0.66F, 0.04F, 1 },
};

static const GdkRGBA premove_ink = { 0.29F, 0.13F, 0.45F, 1 };
static const GdkRGBA premove_tint = { 0.78F, 0.68F, 0.95F, 0.7F };

/* Puts the origin in the middle of @square and makes it one unit wide, until cairo_restore(). */
static cairo_t *
enter_square (const ChessPen *self, ChessSquare square)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, (chess_view_column (square, self->flipped) + 0.5) * self->cell,
                   (chess_view_row (square, self->flipped) + 0.5) * self->cell);
  cairo_scale (self->cr, self->cell, self->cell);
  return self->cr;
}

/* Bits 0 to 3 of @rounded choose corners, clockwise from the top left. */
static void
trace_box (cairo_t *cr, double x, double y, double width, double height, double radius, int rounded)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    {
      double r = rounded >> corner & 1 ? radius : 0;
      double centre_x = corner == 1 || corner == 2 ? x + width - r : x + r;
      double centre_y = corner >= 2 ? y + height - r : y + r;

      if (r > 0)
        cairo_arc (cr, centre_x, centre_y, r, (corner + 2) * G_PI_2, (corner + 3) * G_PI_2);
      else
        cairo_line_to (cr, centre_x, centre_y);
    }
  cairo_close_path (cr);
}

/* Follows the board's own corners, which is much cheaper than clipping to them. */
static void
trace_square (const ChessPen *self, ChessSquare square, double inset)
{
  int column = chess_view_column (square, self->flipped);
  int row = chess_view_row (square, self->flipped);
  int rounded = (column == 0 && row == 0) | (column == 7 && row == 0) << 1 |
                (column == 7 && row == 7) << 2 | (column == 0 && row == 7) << 3;
  double side = self->cell - 2 * inset;

  trace_box (self->cr, column * self->cell + inset, row * self->cell + inset, side, side,
             CORNER_RADIUS * self->cell - inset, rounded);
}

void
chess_pen_trace_board (const ChessPen *self)
{
  trace_box (self->cr, 0, 0, 8 * self->cell, 8 * self->cell, CORNER_RADIUS * self->cell, 0xf);
}

void
chess_pen_draw_edge (const ChessPen *self)
{
  trace_box (self->cr, 0.5, 0.5, 8 * self->cell - 1, 8 * self->cell - 1,
             CORNER_RADIUS * self->cell - 0.5, 0xf);
  gdk_cairo_set_source_rgba (self->cr, &self->theme->hint);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);
}

void
chess_pen_tint (const ChessPen *self, ChessSquare square, const GdkRGBA *tint)
{
  trace_square (self, square, 0);
  gdk_cairo_set_source_rgba (self->cr, tint);
  cairo_fill (self->cr);
}

void
chess_pen_frame (const ChessPen *self,
                 ChessSquare square,
                 const GdkRGBA *tint,
                 const GdkRGBA *border)
{
  chess_pen_tint (self, square, tint);
  cairo_save (self->cr);
  trace_square (self, square, 0);
  trace_square (self, square, ceil (self->cell * 0.04));
  cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_EVEN_ODD);
  gdk_cairo_set_source_rgba (self->cr, border);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

static GdkRGBA
fade (const GdkRGBA *color, double opacity)
{
  return (GdkRGBA){ color->red, color->green, color->blue, (float) opacity };
}

/* A tint, with a bracket in each corner. */
void
chess_pen_draw_last_move (const ChessPen *self, ChessSquare square)
{
  GdkRGBA ink = fade (&self->theme->ink_on_dark, self->theme->bold ? 1 : 0.3);
  cairo_t *cr;

  chess_pen_tint (self, square, &self->theme->last_move);
  cr = enter_square (self, square);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, -0.46, -0.33);
      cairo_arc (cr, -0.4, -0.4, 0.06, G_PI, 3 * G_PI_2);
      cairo_line_to (cr, -0.33, -0.46);
      cairo_rotate (cr, G_PI_2);
    }
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_star (cairo_t *cr, int points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      double radius = i % 2 ? inner : outer, angle = i * G_PI / points;

      cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
    }
  cairo_close_path (cr);
}

/* A glow with a spiky edge. */
void
chess_pen_draw_check (const ChessPen *self, ChessSquare king)
{
  cairo_t *cr = enter_square (self, king);
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, 0.15, 0, 0, 0.5);

  cairo_pattern_add_color_stop_rgba (glow, 0, 1, 0.45, 0.2, 1);
  cairo_pattern_add_color_stop_rgba (glow, 1, 0.85, 0.05, 0.1, self->theme->bold ? 1 : 0.8);
  trace_star (cr, 16, 0.5, 0.41);
  cairo_set_source (cr, glow);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
  cairo_restore (cr);
}

static void
trace_target (cairo_t *cr, bool ring)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, ring ? 0.48 : 0.15, 0, 2 * G_PI);
  if (ring)
    {
      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, 0, 0, 0.405, 2 * G_PI, 0);
    }
}

void
chess_pen_draw_target (const ChessPen *self, ChessSquare square, bool ring)
{
  cairo_t *cr = enter_square (self, square);

  trace_target (cr, ring);
  gdk_cairo_set_source_rgba (cr, &self->theme->hint);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Fills the path inside an edge that parts it from any square, piece or other mark. */
static void
fill_mark (const ChessPen *self, const GdkRGBA *color)
{
  GdkRGBA fill = fade (color, self->theme->bold ? 1 : 0.86);
  GdkRGBA edge = self->theme->bold ? (GdkRGBA){ 0, 0, 0, 1 } : (GdkRGBA){ 1, 1, 1, 0.55F };

  gdk_cairo_set_source_rgba (self->cr, &edge);
  cairo_set_line_width (self->cr, 0.04);
  cairo_stroke_preserve (self->cr);
  gdk_cairo_set_source_rgba (self->cr, &fill);
  cairo_fill (self->cr);
}

/* The head of an arrow that runs along the x axis, from one side of its shaft to the other. */
static void
trace_head (cairo_t *cr, double tip)
{
  double neck = tip - HEAD_LENGTH;

  cairo_line_to (cr, neck + 0.03, -SHAFT_HALF_WIDTH);
  cairo_line_to (cr, neck, -HEAD_HALF_WIDTH);
  cairo_line_to (cr, tip, 0);
  cairo_line_to (cr, neck, HEAD_HALF_WIDTH);
  cairo_line_to (cr, neck + 0.03, SHAFT_HALF_WIDTH);
}

/* Two squares along the x axis and one down, as a knight is taught. */
static void
trace_bend (cairo_t *cr, double gap)
{
  cairo_arc (cr, 2 - BEND_RADIUS, BEND_RADIUS, BEND_RADIUS + SHAFT_HALF_WIDTH, -G_PI_2, 0);
  cairo_save (cr);
  cairo_translate (cr, 2, 0);
  cairo_rotate (cr, G_PI_2);
  trace_head (cr, 1 - gap);
  cairo_restore (cr);
  cairo_arc_negative (cr, 2 - BEND_RADIUS, BEND_RADIUS, BEND_RADIUS - SHAFT_HALF_WIDTH, 0, -G_PI_2);
}

static void
trace_arrow (const ChessPen *self, ChessSquare from, ChessSquare to)
{
  int x = chess_view_column (to, self->flipped) - chess_view_column (from, self->flipped);
  int y = chess_view_row (to, self->flipped) - chess_view_row (from, self->flipped);
  double tail = self->occupied & chess_bit (from) ? 0.36 : 0;
  double gap = self->occupied & chess_bit (to) ? 0.24 : 0.16;
  bool bent = ABS (x * y) == 2;
  cairo_matrix_t axes;

  if (!bent)
    cairo_matrix_init_rotate (&axes, atan2 (y, x));
  else if (ABS (x) == 2)
    cairo_matrix_init (&axes, x / 2.0, 0, 0, y, 0, 0);
  else
    cairo_matrix_init (&axes, 0, y / 2.0, x, 0, 0, 0);
  cairo_transform (self->cr, &axes);

  cairo_arc (self->cr, tail, 0, SHAFT_HALF_WIDTH, G_PI_2, 3 * G_PI_2);
  if (bent)
    trace_bend (self->cr, gap);
  else
    trace_head (self->cr, hypot (x, y) - gap);
  cairo_close_path (self->cr);
}

void
chess_pen_draw_premove_square (const ChessPen *self, ChessSquare square)
{
  const double side = 0.92, dash = side / 8;
  cairo_t *cr;

  chess_pen_tint (self, square, &premove_tint);
  cr = enter_square (self, square);
  cairo_rectangle (cr, -side / 2, -side / 2, side, side);
  gdk_cairo_set_source_rgba (cr, &premove_ink);
  cairo_set_dash (cr, &dash, 1, dash / 2);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
chess_pen_draw_premove_arrow (const ChessPen *self, ChessSquare from, ChessSquare to)
{
  cairo_t *cr = enter_square (self, from);

  trace_arrow (self, from, to);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.7);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &premove_ink);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
trace_cross (cairo_t *cr)
{
  const double half_width = 0.055, arm = 0.22;

  cairo_rotate (cr, G_PI_4);
  for (int i = 0; i < 4; i++)
    {
      cairo_line_to (cr, half_width, -half_width);
      cairo_arc (cr, arm, 0, half_width, -G_PI_2, G_PI_2);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_close_path (cr);
}

static void
draw_cross (const ChessPen *self, const GdkRGBA *color, bool as_badge)
{
  if (!as_badge)
    {
      trace_cross (self->cr);
      fill_mark (self, color);
      return;
    }

  cairo_arc (self->cr, 0, 0, 0.36, 0, 2 * G_PI);
  fill_mark (self, color);
  trace_cross (self->cr);
  cairo_set_source_rgb (self->cr, 1, 1, 1);
  cairo_fill (self->cr);
}

static void
draw_star (const ChessPen *self)
{
  cairo_t *cr = self->cr;
  cairo_pattern_t *gold = cairo_pattern_create_linear (0, -0.35, 0, 0.3);

  cairo_pattern_add_color_stop_rgb (gold, 0, 1, 0.94, 0.45);
  cairo_pattern_add_color_stop_rgb (gold, 1, 0.97, 0.67, 0.05);
  cairo_translate (cr, 0, 0.03);
  trace_star (cr, 5, 0.34, 0.16);
  gdk_cairo_set_source_rgba (cr, self->theme->bold ? &self->theme->hint
                                                   : &(GdkRGBA){ 0.53F, 0.31F, 0.02F, 1 });
  cairo_set_line_width (cr, 0.1);
  cairo_stroke_preserve (cr);
  cairo_set_source (cr, gold);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  cairo_pattern_destroy (gold);
}

void
chess_pen_draw_mark (const ChessPen *self, const ChessMark *mark)
{
  const GdkRGBA *color = &mark_colors[mark->color];
  bool on_piece = (self->occupied & chess_square_set (mark->from)) != 0;
  cairo_t *cr;

  if (!chess_square_set (mark->from))
    return;
  if (mark->shape == CHESS_MARK_SQUARE)
    {
      /* A pale tint stays clean on dark squares, where the colour itself would turn to mud. */
      GdkRGBA tint = { (color->red + 1) / 2, (color->green + 1) / 2, (color->blue + 1) / 2, 0.7F };

      chess_pen_frame (self, mark->from, &tint, color);
      return;
    }

  cr = enter_square (self, mark->from);
  if (on_piece && (mark->shape == CHESS_MARK_CROSS || mark->shape == CHESS_MARK_STAR))
    {
      /* A badge in the corner leaves the piece in sight. */
      cairo_translate (cr, 0.29, -0.29);
      cairo_scale (cr, 0.52, 0.52);
    }

  if (mark->shape == CHESS_MARK_CROSS)
    draw_cross (self, color, on_piece);
  else if (mark->shape == CHESS_MARK_STAR)
    draw_star (self);
  else
    {
      if (mark->shape != CHESS_MARK_ARROW)
        trace_target (cr, on_piece || mark->shape == CHESS_MARK_RING);
      else if (chess_square_set (mark->to) && mark->to != mark->from)
        trace_arrow (self, mark->from, mark->to);
      fill_mark (self, color);
    }
  cairo_restore (cr);
}

void
chess_pen_draw_chooser (const ChessPen *self, ChessSquare first, ChessSquare last)
{
  int row = chess_view_row (first, self->flipped), end = chess_view_row (last, self->flipped);
  GdkRGBA tile = fade (&self->theme->dark, 0.45);

  chess_pen_trace_board (self);
  cairo_set_source_rgba (self->cr, 0, 0, 0, 0.45);
  cairo_fill (self->cr);

  trace_box (self->cr, chess_view_column (first, self->flipped) * self->cell,
             MIN (row, end) * self->cell, self->cell, (ABS (end - row) + 1) * self->cell,
             CORNER_RADIUS * self->cell, 0xf);
  cairo_set_source_rgb (self->cr, 1, 1, 1);
  cairo_fill (self->cr);

  for (int i = MIN (row, end); i <= MAX (row, end); i++)
    trace_box (self->cr, (chess_view_column (first, self->flipped) + 0.04) * self->cell,
               (i + 0.04) * self->cell, 0.92 * self->cell, 0.92 * self->cell, 0.08 * self->cell,
               0xf);
  gdk_cairo_set_source_rgba (self->cr, &tile);
  cairo_fill (self->cr);
}
