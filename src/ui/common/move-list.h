/* The moves of a game in two columns, with buttons to step back and forth.
 *
 * Signals:
 *   selected (int ply): the user asked to see the position after that many moves.
 */

#pragma once

#include <adwaita.h>

#include "core/history.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MOVE_LIST (chess_move_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessMoveList, chess_move_list, CHESS, MOVE_LIST, AdwBin)

/* Copies @history, keeping the rows that it shares with the one before. */
void chess_move_list_set_history (ChessMoveList *self, const ChessHistory *history);

/* Highlights the move that led to the position at @ply, and scrolls to it. */
void chess_move_list_set_ply (ChessMoveList *self, int ply);

/* Emits "selected" for the position @n_plies on, stopping at either end. */
void chess_move_list_step (ChessMoveList *self, int n_plies);

/* Writes @glyph, such as "??", after the move played from @ply, and styles it with @css_class. */
void
chess_move_list_annotate (ChessMoveList *self, int ply, const char *glyph, const char *css_class);

G_END_DECLS
