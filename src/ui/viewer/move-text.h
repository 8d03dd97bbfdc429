/* A game's moves as a book prints them, with comments and indented variations.
 *
 * Signals:
 *   selected (ChessPgnNode *): a move, or its comment, was clicked.
 *   menu (const GdkRectangle *): the menu of the current move is wanted, at this place.
 */

#pragma once

#include <gtk/gtk.h>

#include "pgn/game.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MOVE_TEXT (chess_move_text_get_type ())
G_DECLARE_FINAL_TYPE (ChessMoveText, chess_move_text, CHESS, MOVE_TEXT, GtkTextView)

/* Borrows @game's nodes until the next call. Call it again after an edit. */
void chess_move_text_set_game (ChessMoveText *self, const ChessPgnGame *game);

/* Highlights @node, and scrolls to it. */
void chess_move_text_set_current (ChessMoveText *self, const ChessPgnNode *node);

G_END_DECLS
