#include "ui/learn/picture.h"

#include "board/painter.h"
#include "board/pieces.h"
#include "learn/runner.h"

#define SPAN 3         /* squares each way */
#define SQUARE_SIZE 12 /* as painted before scaling: too small for coordinates */
#define CORNER 0.16    /* the radius, as a part of the side */

static ChessBitboard
get_window (ChessSquare corner)
{
  return (ChessBitboard) 0x070707 << corner;
}

/* Pieces count most, and those that are marked or in the middle count again. */
static int
weigh (const ChessStepScene *scene, const GArray *marks, ChessSquare corner)
{
  const ChessSetup *setup = &scene->setup;
  ChessMove last_move = scene->last_move;
  ChessBitboard window = get_window (corner), middle = chess_bit (corner + 9);
  ChessBitboard pieces = chess_setup_occupied (setup) & window;
  ChessBitboard pawns = chess_setup_pieces (setup, CHESS_WHITE, CHESS_PAWN) |
                        chess_setup_pieces (setup, CHESS_BLACK, CHESS_PAWN);
  int weight = 6 * chess_bitboard_count (pieces & ~pawns) + 3 * chess_bitboard_count (pieces) +
               2 * chess_bitboard_count (pieces & middle);

  /* The openings all look alike at the edges, so show where something has happened. */
  if (last_move != CHESS_NO_MOVE && chess_bit (chess_move_to (last_move)) & middle)
    weight += 100;

  for (guint i = 0; i < marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (marks, ChessMark, i);

      if (chess_bit (mark->from) & window)
        weight += chess_bit (mark->from) & pieces ? 8 : 1;
    }
  return weight;
}

/* The lower left square of the window to show. */
static ChessSquare
find_corner (const ChessStepScene *scene, const GArray *marks)
{
  ChessSquare best = 0;

  for (ChessSquare corner = 0; corner < 8 * (9 - SPAN); corner++)
    if (chess_square_file (corner) <= 8 - SPAN &&
        weigh (scene, marks, corner) > weigh (scene, marks, best))
      best = corner;
  return best;
}

static void
clip_corners (cairo_t *cr, double size)
{
  double near = size * CORNER, far = size - near;

  cairo_arc (cr, far, far, near, 0, G_PI_2);
  cairo_arc (cr, near, far, near, G_PI_2, G_PI);
  cairo_arc (cr, near, near, near, G_PI, 3 * G_PI_2);
  cairo_arc (cr, far, near, near, 3 * G_PI_2, 2 * G_PI);
  cairo_clip (cr);
}

/* A piece that has the board to itself gets a portrait. */
static void
paint_portrait (cairo_t *cr, const ChessSetup *setup, double size)
{
  ChessSquare square = chess_bitboard_first (chess_setup_occupied (setup));
  ChessSetup empty;

  chess_setup_init (&empty);
  cairo_save (cr);
  cairo_scale (cr, size / (2 * SQUARE_SIZE), size / (2 * SQUARE_SIZE));
  cairo_translate (cr, -SQUARE_SIZE, -SQUARE_SIZE);
  chess_paint_board (cr, &empty, NULL, FALSE, 8 * SQUARE_SIZE);
  cairo_restore (cr);
  cairo_translate (cr, size * 0.04, size * 0.03);
  chess_piece_draw (cr, chess_setup_color_at (setup, square), chess_setup_role_at (setup, square),
                    size * 0.92);
}

static void
paint_close_up (cairo_t *cr, const ChessStep *step, double size)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_autoptr (GArray) marks = chess_runner_dup_marks (runner);
  ChessSetup setup = step->start.setup;
  ChessSquare corner = find_corner (&step->start, marks);
  double scale = size / (SPAN * SQUARE_SIZE);

  /* Pieces are slow to paint, so leave out those that are clipped. */
  for (int color = 0; color < CHESS_N_COLORS; color++)
    setup.by_color[color] &= get_window (corner);
  for (int role = 0; role < CHESS_N_ROLES; role++)
    setup.by_role[role] &= get_window (corner);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -SQUARE_SIZE * chess_square_file (corner),
                   -SQUARE_SIZE * (8 - SPAN - chess_square_rank (corner)));
  chess_paint_board (cr, &setup, marks, FALSE, 8 * SQUARE_SIZE);
}

/* The first step that has anything on its board. */
static const ChessStep *
find_step (const ChessLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];

      if (chess_setup_occupied (&step->start.setup) != 0)
        return step;
    }
  return lesson->steps->pdata[0];
}

void
chess_show_lesson_picture (GtkImage *image, const ChessLesson *lesson)
{
  int size = gtk_image_get_pixel_size (image) * gtk_widget_get_scale_factor (GTK_WIDGET (image));
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, size);
  guchar *pixels = g_malloc0_n (stride, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) stride * size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, stride);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GdkTexture) texture = NULL;
  const ChessStep *step = find_step (lesson);

  clip_corners (cr, size);
  if (chess_bitboard_count (chess_setup_occupied (&step->start.setup)) == 1)
    paint_portrait (cr, &step->start.setup, size);
  else
    paint_close_up (cr, step, size);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  texture = gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, bytes, stride);
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}
