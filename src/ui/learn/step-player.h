/* Acts out an exercise session on a board, by the scripts of learn/script.h, and hands it what the
 * learner does there.
 *
 * Signals:
 *   shown (const char *report, const ChessFeedback *): a try has begun, with no feedback, or the
 *     feedback has been acted out. The report says what happened, for a screen reader.
 */

#pragma once

#include "model/exercise-session.h"
#include "ui/widgets/presenter.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STEP_PLAYER (chess_step_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessStepPlayer, chess_step_player, CHESS, STEP_PLAYER, GObject)

ChessStepPlayer *
chess_step_player_new (ChessExerciseSession *session, ChessBoard *board, ChessMessageLine *message);

/* For what does not come from the board: choices and hints. */
void chess_step_player_submit (ChessStepPlayer *self, ChessAnswer answer);

/* Plays a show step again from its start. */
void chess_step_player_replay (ChessStepPlayer *self);

/* Has a screen reader speak @text in place of the message. */
void chess_step_player_announce (ChessStepPlayer *self, const char *text);

G_END_DECLS
