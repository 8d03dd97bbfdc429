/* Draws the pictures for the help while the program is built: draw-figures FOLDER */

#include <glib/gstdio.h>

#include "book/book.h"
#include "ui/rules/figure.h"

/* Twice the width that the pages give them, for dense screens. */
#define SIZE 640

static gboolean
draw (const ChessDiagram *diagram, const char *folder)
{
  g_autofree char *name = g_path_get_basename (diagram->picture);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  chess_figure_paint (diagram, cr, SIZE);
  status = cairo_surface_write_to_png (surface, path);
  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", path, cairo_status_to_string (status));

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  const ChessBook *book = chess_book_get ("en");

  if (argc != 2)
    {
      g_printerr ("Usage: draw-figures FOLDER\n");
      return 2;
    }

  g_mkdir_with_parents (argv[1], 0755);
  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];

      for (guint j = 0; j < topic->blocks->len; j++)
        {
          const ChessBlock *block = topic->blocks->pdata[j];

          if (block->diagram && !draw (block->diagram, argv[1]))
            return 1;
        }
    }

  /* The build goes by the folder's time, which rewriting its files does not change. */
  return g_utime (argv[1], NULL) == 0 ? 0 : 1;
}
