/* The rule book in the desktop's help browser. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FALSE if there is no help browser, or no installed help for it to show. */
gboolean chess_help_open (GtkWidget *owner);

G_END_DECLS
