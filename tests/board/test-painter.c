/* Boards and pieces drawn with no display. */

#include <cairo-pdf.h>

#include "board/appearance.h"
#include "board/painter.h"
#include "fixtures.h"

#define CELL 40
#define SIZE (8 * CELL)

static GBytes *
paint (const char *fen, const GArray *marks, gboolean flipped)
{
  ChessSetup setup = setup_of (fen);
  guchar *pixels = g_malloc0 (SIZE * SIZE * 4);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, SIZE, SIZE, SIZE * 4);
  cairo_t *cr = cairo_create (surface);

  chess_paint_board (cr, &setup, marks, flipped, SIZE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, SIZE * SIZE * 4);
}

static guint32
pixel_at (GBytes *picture, double column, double row)
{
  const guint32 *pixels = g_bytes_get_data (picture, NULL);

  return pixels[(int) (row * CELL) * SIZE + (int) (column * CELL)];
}

static int
green_at (GBytes *picture, double column, double row)
{
  return (int) (pixel_at (picture, column, row) >> 8 & 255);
}

static void
test_orientation (void)
{
  g_autoptr (GBytes) white = paint ("8/8/8/8/8/8/8/r7 w", NULL, FALSE);
  g_autoptr (GBytes) black = paint ("8/8/8/8/8/8/8/r7 w", NULL, TRUE);

  g_assert_cmpint (green_at (white, 2.5, 7.5), <, green_at (white, 7.5, 7.5));
  g_assert_cmpint (green_at (black, 0.5, 7.5), <, green_at (black, 7.5, 7.5));
  g_assert_cmpint (green_at (white, 0.5, 7.5), <, green_at (black, 0.5, 7.5));
  g_assert_cmpint (green_at (black, 7.5, 0.5), <, green_at (white, 7.5, 0.5));
  g_assert_cmphex (pixel_at (white, 0, 0), ==, 0);
}

static void
test_shapes_differ (void)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  g_hash_table_add (seen, paint (START, NULL, FALSE));
  for (ChessMarkShape shape = CHESS_MARK_ARROW; shape <= CHESS_MARK_STAR; shape++)
    {
      g_autoptr (GArray) marks = chess_marks_new ();
      ChessMark mark = { shape, CHESS_MARK_RED, chess_square (4, 3), chess_square (5, 5) };

      g_array_append_val (marks, mark);
      g_assert_true (g_hash_table_add (seen, paint (START, marks, FALSE)));
    }
}

static void
test_appearance (void)
{
  ChessAppearance *appearance = chess_appearance_get_default ();
  g_autoptr (GBytes) wood = paint (START, NULL, FALSE);
  g_autoptr (GBytes) green = NULL;
  g_autoptr (GBytes) forced = NULL;
  g_autoptr (GBytes) unknown = NULL;

  g_object_set (appearance, "theme", "green", NULL);
  green = paint (START, NULL, FALSE);
  g_object_set (appearance, "high-contrast", TRUE, NULL);
  forced = paint (START, NULL, FALSE);
  g_object_set (appearance, "high-contrast", FALSE, "theme", "marble", NULL);
  unknown = paint (START, NULL, FALSE);

  g_assert_false (g_bytes_equal (wood, green));
  g_assert_cmphex (pixel_at (forced, 4.5, 4.5), ==, 0xffffffff);
  g_assert_true (g_bytes_equal (wood, unknown));
}

static cairo_status_t
append (void *file, const unsigned char *data, unsigned length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
test_pdf_is_vector (void)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autoptr (GArray) marks = chess_marks_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append, file, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  ChessSetup setup = setup_of (START);

  chess_marks_add (marks, CHESS_MARK_STAR, CHESS_MARK_YELLOW, squares_of ("e4"));
  chess_marks_add_arrow (marks, CHESS_MARK_GREEN, 1, 18);
  chess_paint_board (cr, &setup, marks, FALSE, SIZE);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_assert_nonnull (memmem (file->data, file->len, "%%EOF", 5));
  g_assert_null (memmem (file->data, file->len, "/Subtype /Image", 15));
}

static void
test_paintable (void)
{
  g_autoptr (GdkPaintable) piece = chess_piece_paintable_new (CHESS_BLACK, CHESS_KNIGHT);

  g_assert_cmpfloat (gdk_paintable_get_intrinsic_aspect_ratio (piece), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/painter/orientation", test_orientation);
  g_test_add_func ("/painter/shapes-differ", test_shapes_differ);
  g_test_add_func ("/painter/appearance", test_appearance);
  g_test_add_func ("/painter/pdf-is-vector", test_pdf_is_vector);
  g_test_add_func ("/painter/paintable", test_paintable);

  return g_test_run ();
}
