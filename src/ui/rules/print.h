/* Printing, and saving as PDF. Call these on the main thread. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Anything that has pages. Sizes are those of the paper, in points. */
typedef struct
{
  const char *title; /* lives as long as @data */
  gpointer data;
  int (*paginate) (gpointer data, double width, double height); /* counts the pages */
  void (*draw) (gpointer data, int page, cairo_t *cr);
  GDestroyNotify free;
  gboolean landscape; /* is what the print dialog offers first */
} ChessPrintout;

/* The whole rule book. @language is as for chess_book_get(). */
ChessPrintout chess_printout_of_book (const char *language);

/* Takes @printout. Asks how to print, and reports any failure over @parent. */
void chess_print (GtkWindow *parent, ChessPrintout printout);

/* Takes @printout. Uses the locale's paper size, and needs no display. A failure leaves any old
 * file as it was. */
void chess_save_pdf_async (GFile *file,
                           ChessPrintout printout,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean chess_save_pdf_finish (GAsyncResult *result, GError **error);

G_END_DECLS
