/* A game of ours as PGN. */

#pragma once

#include <gtk/gtk.h>

#include "game/record.h"
#include "pgn/game.h"

G_BEGIN_DECLS

ChessPgnGame *chess_record_to_pgn (const ChessRecord *record);

/* Puts it on the clipboard, and says so over the window that holds @owner. */
void chess_copy_record (GtkWidget *owner, const ChessRecord *record);

G_END_DECLS
