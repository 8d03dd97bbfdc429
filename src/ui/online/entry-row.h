/* A running game or a challenge in a list. Its buttons activate "online.open", "online.accept" and
 * "online.dismiss" with the entry's id. */

#pragma once

#include <adwaita.h>

#include "lichess/entry.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_ENTRY_ROW (chess_online_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessOnlineEntryRow, chess_online_entry_row, CHESS, ONLINE_ENTRY_ROW, GtkListBoxRow)

/* Both are a GtkListBoxCreateWidgetFunc, for a ChessLichessEntry. */
GtkWidget *chess_online_entry_row_new_game (gpointer game, gpointer unused);
GtkWidget *chess_online_entry_row_new_challenge (gpointer challenge, gpointer unused);

G_END_DECLS
