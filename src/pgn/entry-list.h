/* The games of an index that match a search, as a list model. Its items are empty tokens: ask the
 * list which game a row stands for. It searches a slice at a time, between frames.
 *
 * Signals:
 *   settled (): every game so far has been looked at.
 */

#pragma once

#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PGN_ENTRY_LIST (chess_pgn_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessPgnEntryList, chess_pgn_entry_list, CHESS, PGN_ENTRY_LIST, GObject)

ChessPgnEntryList *chess_pgn_entry_list_new (ChessPgnIndex *index);

/* Keeps the games whose players, event, date, opening and result hold every word of @text,
 * whatever the case and accents. */
void chess_pgn_entry_list_search (ChessPgnEntryList *self, const char *text);

/* The place in the index of the game in @row. */
guint chess_pgn_entry_list_get_position (ChessPgnEntryList *self, guint row);

G_END_DECLS
