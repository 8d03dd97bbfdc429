/* The rule book on paper. @language is as for chess_book_get(). Call these on the main thread. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Asks how to print, and reports any failure over @parent. */
void chess_rules_print (GtkWindow *parent, const char *language);

/* Uses the locale's paper size, and needs no display. A failure leaves any old file as it was. */
void chess_rules_save_pdf_async (GFile *file,
                                 const char *language,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_rules_save_pdf_finish (GAsyncResult *result, GError **error);

G_END_DECLS
