/* Lengths are in parts of the picture's side. */

#include "ui/widgets/picture.h"

#include <math.h>

#include "board/pieces.h"
#include "board/shapes.h"
#include "engine/opponents.h"

#define SPAN 3   /* the squares each way of a picture that nobody chose */
#define RIM 0.05 /* around the face */
#define LIP 0.05 /* under it, which makes it stand up like a button */
#define MIDDLE (0.5 - LIP / 2)

static const GdkRGBA white = { 1, 1, 1, 1 }, gold = { 0.96F, 0.72F, 0.1F, 1 };

const GdkRGBA *
chess_get_chapter_color (guint chapter)
{
  static const GdkRGBA colors[] = {
    { 0.11F, 0.52F, 0.29F, 1 }, { 0.11F, 0.44F, 0.85F, 1 }, { 0.57F, 0.25F, 0.72F, 1 },
    { 0.76F, 0.32F, 0.02F, 1 }, { 0.03F, 0.50F, 0.56F, 1 }, { 0.78F, 0.18F, 0.42F, 1 },
    { 0.35F, 0.34F, 0.80F, 1 },
  };

  return &colors[chapter % G_N_ELEMENTS (colors)];
}

/* @tint runs from -1 for black to 1 for white. */
static void
set_color (cairo_t *cr, const GdkRGBA *color, double tint)
{
  double keep = 1 - fabs (tint), add = MAX (tint, 0);

  cairo_set_source_rgb (cr, color->red * keep + add, color->green * keep + add,
                        color->blue * keep + add);
}

static void
trace_tile (cairo_t *cr)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner % 3 == 0 ? 0.24 : -0.24, corner < 2 ? 0.24 : -0.24, 0.18, corner * G_PI_2,
               (corner + 1) * G_PI_2);
}

static void
trace_hexagon (cairo_t *cr)
{
  for (int corner = 0; corner < 6; corner++)
    cairo_arc (cr, 0.36 * cos (corner * G_PI / 3), 0.36 * sin (corner * G_PI / 3), 0.11,
               (corner - 0.5) * G_PI / 3, (corner + 0.5) * G_PI / 3);
}

/* With knobs above and to the right, and a socket to the left. */
static void
trace_jigsaw (cairo_t *cr)
{
  cairo_move_to (cr, -0.38, -0.26);
  cairo_arc (cr, -0.04, -0.335, 0.11, 0.75 * G_PI, 2.25 * G_PI);
  cairo_line_to (cr, 0.29, -0.26);
  cairo_arc (cr, 0.365, 0.07, 0.11, 1.25 * G_PI, 2.75 * G_PI);
  cairo_line_to (cr, 0.29, 0.41);
  cairo_line_to (cr, -0.38, 0.41);
  cairo_arc_negative (cr, -0.32, 0.07, 0.09, 0.73 * G_PI, -0.73 * G_PI);
}

static void
trace_shield (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.44);
  cairo_curve_to (cr, 0.12, -0.36, 0.26, -0.33, 0.38, -0.33);
  cairo_curve_to (cr, 0.42, 0.1, 0.28, 0.33, 0, 0.44);
  cairo_curve_to (cr, -0.28, 0.33, -0.42, 0.1, -0.38, -0.33);
  cairo_curve_to (cr, -0.26, -0.33, -0.12, -0.36, 0, -0.44);
}

static void
trace_disc (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.445, 0, 2 * G_PI);
}

/* Around the origin. */
static void
trace_outline (cairo_t *cr, ChessStopKind look)
{
  static void (*const tracers[]) (cairo_t * cr) = {
    [CHESS_STOP_LESSON] = trace_tile,    [CHESS_STOP_GAME] = trace_hexagon,
    [CHESS_STOP_PUZZLES] = trace_jigsaw, [CHESS_STOP_TEST] = trace_shield,
    [CHESS_STOP_OPPONENT] = trace_disc,
  };

  cairo_new_path (cr);
  tracers[look](cr);
  cairo_close_path (cr);
}

/* Centred on the origin. */
static void
paint_text (cairo_t *cr, const char *text, double height)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 100px");
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle ink;

  cairo_save (cr);
  cairo_scale (cr, height / 100, height / 100);
  layout = pango_cairo_create_layout (cr);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

static void
paint_sign (cairo_t *cr, const char *sign, const GdkRGBA *color)
{
  double stretch = 0.12 * (double) (g_utf8_strlen (sign, -1) - 1);

  cairo_translate (cr, 0.33 - stretch / 2, 0.34);
  cairo_new_path (cr);
  cairo_arc (cr, stretch / 2, 0, 0.15, -G_PI_2, G_PI_2);
  cairo_arc (cr, -stretch / 2, 0, 0.15, G_PI_2, 3 * G_PI_2);
  cairo_close_path (cr);
  set_color (cr, color, -0.25);
  cairo_fill_preserve (cr);
  set_color (cr, &white, 0);
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
  paint_text (cr, sign, 0.2);
}

/* In squares, from the top left of the board. */
static graphene_rect_t
find_bounds (const ChessPicture *picture)
{
  ChessBitboard used = chess_setup_occupied (&picture->setup);
  int left = 7, right = 0, top = 7, bottom = 0;

  for (guint i = 0; i < picture->marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (picture->marks, ChessMark, i);

      used |= chess_bit (mark->from) | (mark->shape == CHESS_MARK_ARROW ? chess_bit (mark->to) : 0);
    }
  while (used)
    {
      ChessSquare square = chess_bitboard_pop (&used);
      int column = chess_square_file (square), row = 7 - chess_square_rank (square);

      left = MIN (left, column);
      right = MAX (right, column);
      top = MIN (top, row);
      bottom = MAX (bottom, row);
    }
  return GRAPHENE_RECT_INIT (left, top, right - left + 1, bottom - top + 1);
}

static void
paint_marks (cairo_t *cr, const ChessPicture *picture, gboolean crosses)
{
  ChessPen pen = { cr, chess_theme_find ("wood"), 1, false,
                   chess_setup_occupied (&picture->setup) };

  for (guint i = 0; i < picture->marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (picture->marks, ChessMark, i);

      if ((mark->shape == CHESS_MARK_CROSS) == crosses)
        chess_pen_draw_mark (&pen, mark);
    }
}

/* Fits the pieces into a square of @side around the origin, on squares that fill the clip. */
static void
paint_scene (cairo_t *cr, const ChessPicture *picture, const GdkRGBA *color, double side)
{
  graphene_rect_t bounds = find_bounds (picture);
  double span = MAX (bounds.size.width, bounds.size.height);
  double piece_size = span > 1 ? 1.18 : 0.96;

  cairo_save (cr);
  cairo_scale (cr, side / span, side / span);
  cairo_translate (cr, -bounds.origin.x - bounds.size.width / 2,
                   -bounds.origin.y - bounds.size.height / 2);
  for (int row = -4; row < 12 && span > 1; row++)
    for (int column = -3 + (row & 1); column < 12; column += 2)
      cairo_rectangle (cr, column, row, 1, 1);
  set_color (cr, color, 0.72);
  cairo_fill (cr);

  paint_marks (cr, picture, FALSE);
  for (ChessBitboard left = chess_setup_occupied (&picture->setup); left;)
    {
      ChessSquare square = chess_bitboard_pop (&left);

      cairo_save (cr);
      cairo_translate (cr, chess_square_file (square) + (1 - piece_size) / 2,
                       7 - chess_square_rank (square) + (1 - piece_size) / 2);
      chess_piece_draw (cr, chess_setup_color_at (&picture->setup, square),
                        chess_setup_role_at (&picture->setup, square), piece_size);
      cairo_restore (cr);
    }
  paint_marks (cr, picture, TRUE);
  cairo_restore (cr);
}

/* The first board of @stop that has anything on it. */
static const ChessSetup *
find_board (const ChessStop *stop)
{
  for (guint i = 0; stop->lesson != NULL && i < stop->lesson->steps->len; i++)
    {
      const ChessStep *step = stop->lesson->steps->pdata[i];

      if (chess_setup_occupied (&step->start.setup) != 0)
        return &step->start.setup;
    }
  return &stop->start;
}

/* For a stop with no picture of its own: the busiest few squares of its board, or else a knight. */
static ChessPicture *
make_up_picture (const ChessStop *stop)
{
  const ChessSetup *board = find_board (stop);
  ChessPicture *picture = chess_picture_new ();
  ChessBitboard best = 0;
  int most = 0;

  for (ChessSquare corner = 0; corner < 8 * (9 - SPAN); corner++)
    {
      ChessBitboard pieces = chess_setup_occupied (board) & (ChessBitboard) 0x070707 << corner;
      int weight = chess_bitboard_count (pieces) +
                   2 * chess_bitboard_count (pieces & ~board->by_role[CHESS_PAWN]);

      if (chess_square_file (corner) <= 8 - SPAN && weight > most)
        {
          most = weight;
          best = pieces;
        }
    }

  if (best == 0)
    chess_setup_put (&picture->setup, 0, CHESS_WHITE, CHESS_KNIGHT);
  while (best)
    {
      ChessSquare square = chess_bitboard_pop (&best);

      chess_setup_put (&picture->setup, square, chess_setup_color_at (board, square),
                       chess_setup_role_at (board, square));
    }
  return picture;
}

static void
paint_portrait (cairo_t *cr, int opponent, int pixels)
{
  g_autofree char *name = g_strconcat ("ficheall-opponent-", chess_opponents[opponent].id, NULL);
  g_autoptr (GtkIconPaintable) icon =
      gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), name,
                                  NULL, pixels, 1, GTK_TEXT_DIR_LTR, 0);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gdk_paintable_snapshot (GDK_PAINTABLE (icon), snapshot, pixels, pixels);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_scale (cr, 0.86 / pixels, 0.86 / pixels);
  cairo_translate (cr, -pixels / 2.0, -pixels / 2.0);
  if (node != NULL)
    gsk_render_node_draw (node, cr);
}

static void
paint_face (cairo_t *cr, const ChessStop *stop, const GdkRGBA *color, int pixels)
{
  ChessStopKind look = chess_stop_get_look (stop);
  g_autoptr (ChessPicture) made_up = NULL;

  set_color (cr, color, look == CHESS_STOP_TEST ? 0.4 : 0.86);
  cairo_paint (cr);
  if (look == CHESS_STOP_OPPONENT)
    paint_portrait (cr, stop->opponent, pixels);
  else if (look == CHESS_STOP_TEST && stop->picture == NULL)
    {
      set_color (cr, color, -0.55);
      paint_text (cr, "?", 0.62);
    }
  else
    {
      if (stop->picture == NULL)
        made_up = make_up_picture (stop);
      if (look == CHESS_STOP_PUZZLES)
        cairo_translate (cr, 0.01, 0.07);
      paint_scene (cr, made_up != NULL ? made_up : stop->picture, color,
                   look == CHESS_STOP_LESSON ? 0.74
                   : look == CHESS_STOP_GAME ? 0.66
                                             : 0.52);
    }
}

static void
paint (cairo_t *cr, const ChessStop *stop, int pixels)
{
  ChessStopKind look = chess_stop_get_look (stop);
  const GdkRGBA *color = look == CHESS_STOP_TEST ? &gold : chess_get_chapter_color (stop->chapter);

  cairo_scale (cr, pixels, pixels);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, RIM);

  cairo_translate (cr, 0.5, MIDDLE + LIP);
  trace_outline (cr, look);
  set_color (cr, color, -0.3);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);

  cairo_translate (cr, 0, -LIP);
  cairo_save (cr);
  trace_outline (cr, look);
  cairo_clip (cr);
  paint_face (cr, stop, color, pixels);
  cairo_restore (cr);

  trace_outline (cr, look);
  set_color (cr, color, 0.05);
  cairo_stroke (cr);
  if (stop->picture != NULL && stop->picture->sign != NULL)
    paint_sign (cr, stop->picture->sign, color);
}

void
chess_show_stop_picture (GtkImage *image, const ChessStop *stop)
{
  int size = gtk_image_get_pixel_size (image) * gtk_widget_get_scale_factor (GTK_WIDGET (image));
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, size);
  guchar *pixels = g_malloc0_n (stride, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) stride * size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, stride);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GdkTexture) texture = NULL;

  paint (cr, stop, size);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  texture = gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, bytes, stride);
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}
