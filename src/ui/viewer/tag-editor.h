/* Asks for a game's players, event, result and other tags. */

#pragma once

#include <gtk/gtk.h>

#include "pgn/document.h"

G_BEGIN_DECLS

/* What the user accepts becomes one edit of @document. */
void chess_edit_tags (GtkWidget *owner, ChessPgnDocument *document);

G_END_DECLS
