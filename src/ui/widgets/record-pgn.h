/* A game of ours as PGN. */

#pragma once

#include <gtk/gtk.h>

#include "model/record-pgn.h"

G_BEGIN_DECLS

/* Puts it on the clipboard, and says so over the window that holds @owner. */
void chess_copy_record (GtkWidget *owner, const ChessRecord *record);

G_END_DECLS
