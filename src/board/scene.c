/* Paints one still picture of a board, layer by layer. */

#include "board/scene.h"

#include <math.h>

#include "board/appearance.h"
#include "board/geometry.h"
#include "board/painter.h"
#include "board/shapes.h"

#define SMALLEST_LABELLED_CELL 20

void
chess_scene_init (ChessScene *self, const ChessSetup *setup)
{
  ChessAppearance *appearance = chess_appearance_get_default ();

  *self = (ChessScene){
    .setup = *setup,
    .theme = chess_appearance_get_colors (appearance),
    .coordinates = chess_appearance_get_show_coordinates (appearance),
    .selected = CHESS_NO_SQUARE,
    .premove_from = CHESS_NO_SQUARE,
    .premove_to = CHESS_NO_SQUARE,
    .sketch.from = CHESS_NO_SQUARE,
    .lifted = CHESS_NO_SQUARE,
    .promotion = CHESS_NO_SQUARE,
  };
}

bool
chess_scene_equal (const ChessScene *a, const ChessScene *b)
{
  return chess_setup_same (&a->setup, &b->setup) && a->marks == b->marks && a->theme == b->theme &&
         a->flipped == b->flipped && a->coordinates == b->coordinates &&
         a->last_move == b->last_move && a->selected == b->selected &&
         a->targets.all == b->targets.all && a->lifted == b->lifted &&
         a->promotion == b->promotion && a->hidden == b->hidden &&
         a->premove_from == b->premove_from && a->premove_to == b->premove_to &&
         a->sketch.from == b->sketch.from && a->sketch.to == b->sketch.to &&
         a->sketch.color == b->sketch.color;
}

static void
paint_squares (const ChessPen *pen)
{
  chess_pen_trace_board (pen);
  gdk_cairo_set_source_rgba (pen->cr, &pen->theme->light);
  cairo_fill (pen->cr);
  for (ChessBitboard dark = CHESS_DARK_SQUARES; dark;)
    chess_pen_tint (pen, chess_bitboard_pop (&dark), &pen->theme->dark);
  if (pen->theme->bold)
    chess_pen_draw_edge (pen);
}

static void
paint_highlights (const ChessScene *self, const ChessPen *pen)
{
  if (self->last_move != CHESS_NO_MOVE)
    {
      chess_pen_draw_last_move (pen, chess_move_from (self->last_move));
      chess_pen_draw_last_move (pen, chess_move_landing (self->last_move));
    }
  if (self->premove_from != CHESS_NO_SQUARE)
    {
      chess_pen_draw_premove_square (pen, self->premove_from);
      chess_pen_draw_premove_square (pen, self->premove_to);
    }
  if (self->selected != CHESS_NO_SQUARE)
    chess_pen_frame (pen, self->selected, &self->theme->selected, &self->theme->hint);
  if (chess_setup_checkers (&self->setup))
    chess_pen_draw_check (pen, chess_setup_king (&self->setup, self->setup.turn));

  for (ChessBitboard targets = self->targets.all; targets;)
    {
      ChessSquare square = chess_bitboard_pop (&targets);

      chess_pen_draw_target (pen, square,
                             ((self->targets.captures | pen->occupied) & chess_bit (square)) != 0);
    }
}

/* Ranks go in the top left corners of the left edge, files in the bottom right of the bottom. */
static void
paint_coordinates (const ChessScene *self, cairo_t *cr, double cell)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  double height = round (MAX (8, cell * 0.17)), margin = round (cell * 0.05);

  pango_font_description_set_absolute_size (font, height * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  for (int i = 0; i < 16; i++)
    {
      bool is_rank = i < 8;
      int column = is_rank ? 0 : i - 8, row = is_rank ? i : 7, width;
      ChessSquare square = chess_view_square (column, row, self->flipped);
      double x, baseline;

      pango_layout_set_text (layout, chess_square_name (square) + is_rank, 1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      x = is_rank ? margin : (column + 1) * cell - margin - width;
      baseline = is_rank ? row * cell + margin + height * 0.85 : 8 * cell - height * 0.3;
      gdk_cairo_set_source_rgba (cr, CHESS_DARK_SQUARES & chess_square_set (square)
                                         ? &self->theme->ink_on_dark
                                         : &self->theme->ink_on_light);
      cairo_move_to (cr, x, round (baseline));
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
    }
  cairo_new_path (cr);
}

static void
paint_piece (const ChessPen *pen,
             ChessSprites *sprites,
             ChessSquare square,
             ChessColor color,
             ChessRole role,
             double opacity)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, chess_view_column (square, pen->flipped) * pen->cell,
                   chess_view_row (square, pen->flipped) * pen->cell);
  if (sprites != NULL)
    {
      cairo_set_source_surface (pen->cr, chess_sprites_get_surface (sprites, color, role), 0, 0);
      cairo_paint_with_alpha (pen->cr, opacity);
    }
  else
    chess_piece_draw (pen->cr, color, role, pen->cell);
  cairo_restore (pen->cr);
}

static void
paint_pieces (const ChessScene *self, const ChessPen *pen, ChessSprites *sprites)
{
  for (ChessBitboard pieces = pen->occupied & ~self->hidden; pieces;)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);

      paint_piece (pen, sprites, square, chess_setup_color_at (&self->setup, square),
                   chess_setup_role_at (&self->setup, square), square == self->lifted ? 0.3 : 1);
    }
}

static void
paint_marks (const ChessScene *self, const ChessPen *pen, ChessMarkShape shape)
{
  for (guint i = 0; self->marks != NULL && i < self->marks->len; i++)
    if (g_array_index (self->marks, ChessMark, i).shape == shape)
      chess_pen_draw_mark (pen, &g_array_index (self->marks, ChessMark, i));
}

static void
paint_chooser (const ChessScene *self, const ChessPen *pen, ChessSprites *sprites)
{
  chess_pen_draw_chooser (pen, self->promotion,
                          chess_chooser_square (self->promotion, CHESS_N_PROMOTIONS - 1));
  for (int i = 0; i < CHESS_N_PROMOTIONS; i++)
    {
      ChessSquare square = chess_chooser_square (self->promotion, i);

      paint_piece (pen, sprites, square, self->setup.turn,
                   chess_chooser_role (self->promotion, square), 1);
    }
}

void
chess_scene_paint (const ChessScene *self, cairo_t *cr, double cell, ChessSprites *sprites)
{
  ChessPen pen = { cr, self->theme, cell, self->flipped, chess_setup_occupied (&self->setup) };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_squares (&pen);
  paint_marks (self, &pen, CHESS_MARK_SQUARE);
  paint_highlights (self, &pen);
  paint_marks (self, &pen, CHESS_MARK_RING);
  /* Dots for two pieces at once could not be told apart. */
  if (self->targets.all == 0)
    paint_marks (self, &pen, CHESS_MARK_DOT);
  if (self->coordinates && cell >= SMALLEST_LABELLED_CELL)
    paint_coordinates (self, cr, cell);
  paint_pieces (self, &pen, sprites);
  paint_marks (self, &pen, CHESS_MARK_ARROW);
  if (self->premove_from != CHESS_NO_SQUARE)
    chess_pen_draw_premove_arrow (&pen, self->premove_from, self->premove_to);
  chess_pen_draw_mark (&pen, &self->sketch);
  paint_marks (self, &pen, CHESS_MARK_STAR);
  paint_marks (self, &pen, CHESS_MARK_CROSS);
  if (self->promotion != CHESS_NO_SQUARE)
    paint_chooser (self, &pen, sprites);
  cairo_restore (cr);
}

void
chess_paint_board (
    cairo_t *cr, const ChessSetup *setup, const GArray *marks, gboolean flipped, double size)
{
  ChessScene scene;

  g_return_if_fail (cr != NULL && setup != NULL);

  if (size <= 0)
    return;

  chess_scene_init (&scene, setup);
  scene.marks = marks;
  scene.flipped = flipped;
  chess_scene_paint (&scene, cr, size / 8, NULL);
}
