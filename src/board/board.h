/* The one board widget, for games, lessons and diagrams. It shows a set-up and reports what people
 * try; its owner judges each attempt and sets the next set-up. It stays square, centred and
 * left-to-right.
 *
 * Signals:
 *   pressed (int): the pointer went down on a square, in any mode. A handler may first change the
 *     set-up or the mode, in which the press is then taken.
 *   attempted (const ChessMoveAttempt *): a move was tried, legal or not. A legal promotion has
 * been through the chooser. The piece goes back unless the handler changes the set-up.
 *   square-activated (int): a square was clicked or entered in CHESS_BOARD_PICK mode.
 *   typing (const char *): the move being typed changed; empty when typing ends.
 *   typed (const char *): Enter was pressed on a typed move.
 *   premove-set (const ChessMoveAttempt *): a move waits for the player's turn. It is "attempted"
 *     as soon as the main loop runs after the reply, if it is legal.
 *   premove-failed (): it was not legal.
 *   premove-cancelled (): the player withdrew it.
 *   drawn (const ChessMark *): an arrow or a ring was drawn, in any mode. The owner keeps it.
 *   erased (): Delete was pressed, to take such drawings off.
 */

#pragma once

#include <gtk/gtk.h>

#include "board/movable.h"
#include "core/refusal.h"
#include "marks/marks.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_BOARD_VIEW, /* takes no moves, though its squares can be explored */
  CHESS_BOARD_MOVE,
  CHESS_BOARD_PICK,
} ChessBoardMode;

#define CHESS_TYPE_BOARD (chess_board_get_type ())
G_DECLARE_FINAL_TYPE (ChessBoard, chess_board, CHESS, BOARD, GtkWidget)

GtkWidget *chess_board_new (void);

/* Pieces slide from where they were. @last_move is highlighted unless it is CHESS_NO_MOVE. */
void chess_board_set_setup (ChessBoard *self, const ChessSetup *setup, ChessMove last_move);
const ChessSetup *chess_board_get_setup (ChessBoard *self);

/* Copies @movable, which holds until the set-up changes. Until then nothing can be moved. A piece
 * that is picked up while its side waits stays in hand through the reply, unless it is captured. */
void chess_board_set_movable (ChessBoard *self, const ChessMovable *movable);

void chess_board_set_mode (ChessBoard *self, ChessBoardMode mode);
ChessBoardMode chess_board_get_mode (ChessBoard *self);

/* Whether Black is at the bottom. */
void chess_board_set_flipped (ChessBoard *self, gboolean flipped);
gboolean chess_board_get_flipped (ChessBoard *self);

/* Puts the keyboard on @square. */
void chess_board_set_cursor (ChessBoard *self, ChessSquare square);

/* Leaves the arrow keys to the owner until someone tabs to the board, as CHESS_BOARD_VIEW does. */
void chess_board_lend_arrow_keys (ChessBoard *self);

/* Takes a key that was pressed elsewhere, if it is part of typing a move. */
gboolean
chess_board_type_key (ChessBoard *self, guint keyval, guint keycode, GdkModifierType state);

/* The piece that has been chosen to move, or CHESS_NO_SQUARE. */
ChessSquare chess_board_get_selected (ChessBoard *self);

/* A hand shows how to make @move. It goes by itself, or when the board is touched or changed. */
void chess_board_point (ChessBoard *self, ChessMove move);

/* Copies @marks, an array of ChessMark. NULL clears them. */
void chess_board_set_marks (ChessBoard *self, const GArray *marks);

/* Opens the promotion chooser, as for a typed "e8"; a choice emits "attempted". Does nothing unless
 * the board takes moves and this one is a legal promotion. */
void chess_board_ask_promotion (ChessBoard *self, ChessSquare from, ChessSquare to);

/* Has a screen reader speak @text, if the board is showing, wherever the focus is. */
void chess_board_announce (ChessBoard *self, const char *text);

G_END_DECLS
