/* Tells the user of edits that were kept for them, and leads back to those. */

#pragma once

#include <gtk/gtk.h>

#include "pgn/document.h"

G_BEGIN_DECLS

/* For when @document is taken out of @window with no chance to ask, as by a change of language. */
void chess_viewer_keep_draft (GtkWidget *window, ChessPgnDocument *document);

/* For the start: offers every draft that earlier runs left behind, the newest first. */
void chess_viewer_offer_drafts (GtkWidget *window);

G_END_DECLS
