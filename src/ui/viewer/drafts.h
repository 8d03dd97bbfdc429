/* Tells the user of edits that were kept for them, and leads back to those. */

#pragma once

#include <gtk/gtk.h>

#include "pgn/document.h"

G_BEGIN_DECLS

/* For when @document is taken out of @window with no chance to ask, as by a change of language. */
void chess_viewer_keep_draft (GtkWidget *window, ChessPgnDocument *document);

/* For the start: offers the newest draft that an earlier run left behind, if there is one. */
void chess_viewer_offer_draft (GtkWidget *window);

G_END_DECLS
