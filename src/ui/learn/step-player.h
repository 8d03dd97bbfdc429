/* Plays one step on a board: hands what the learner does to the runner, and acts out the feedback.
 *
 * Signals:
 *   answered (int ChessFeedbackKind, int choice): the feedback has been acted out. The choice is -1
 *     unless the answer was one.
 */

#pragma once

#include <adwaita.h>

#include "learn/runner.h"
#include "ui/widgets/message-line.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STEP_PLAYER (chess_step_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessStepPlayer, chess_step_player, CHESS, STEP_PLAYER, GObject)

/* Borrows both widgets, so drop it before them. */
ChessStepPlayer *chess_step_player_new (ChessBoard *board, ChessMessageLine *message);

void chess_step_player_start (ChessStepPlayer *self, const ChessStep *step);

/* Forgets the step, and whatever was still to be shown. */
void chess_step_player_stop (ChessStepPlayer *self);

/* For what does not come from the board: choices and hints. */
void chess_step_player_submit (ChessStepPlayer *self, ChessAnswer answer);

/* NULL while stopped. */
const ChessRunner *chess_step_player_get_runner (ChessStepPlayer *self);

/* What has just happened, in words for a screen reader: the moves, then the message. */
const char *chess_step_player_get_report (ChessStepPlayer *self);

G_END_DECLS
