/* Puts one node of a game on a board, and says what there is to say about it. */

#pragma once

#include "pgn/game.h"
#include "ui/widgets/message-line.h"

/* Shows the position, arrows and comment of @node.  */
void chess_study_board_show (ChessBoard *board,
                             ChessMessageLine *message,
                             const ChessPgnGame *game,
                             const ChessPgnNode *node);

/* Works out the coach's hint for the board on a worker thread, then shows it. @board and @message
 * must outlive the search unless @cancellable is cancelled. */
void chess_study_board_show_hint (ChessBoard *board,
                                  ChessMessageLine *message,
                                  const ChessPosition *position,
                                  GCancellable *cancellable);
