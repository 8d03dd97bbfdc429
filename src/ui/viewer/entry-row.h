/* One game in the list of a file. */

#pragma once

#include <gtk/gtk.h>

#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ENTRY_ROW (chess_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessEntryRow, chess_entry_row, CHESS, ENTRY_ROW, GtkBox)

void chess_entry_row_show (ChessEntryRow *self, ChessPgnIndex *index, guint position);

G_END_DECLS
