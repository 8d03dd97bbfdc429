/* A reviewed game on a full board, with the coach's word on each move.
 *
 * Signals:
 *   retry (int ply): the learner wants to look for a better move than the one played from there.
 */

#pragma once

#include <adwaita.h>

#include "model/game-review.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MOVE_VIEW (chess_move_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessMoveView, chess_move_view, CHESS, MOVE_VIEW, AdwBin)

/* With @detailed it adds the graph, the accuracy and the notation. */
GtkWidget *chess_move_view_new (ChessGameReview *review, gboolean detailed);

/* Shows the move that led to the position at @ply. */
void chess_move_view_show (ChessMoveView *self, int ply);

G_END_DECLS
