/* Trying moves on a diagram. Where it could be a game, the reader plays both sides by the full
 * rules. Where it could not, as with one rook and no kings, the same side moves again and again. */

#pragma once

#include "book/diagram.h"
#include "core/history.h"

G_BEGIN_DECLS

/* Read its fields freely; change it only through these functions. */
typedef struct
{
  ChessSetup setup;
  ChessMove last_move;
  ChessHistory *history; /* NULL where it could not be a game */
} ChessTrial;

/* Starts at the position that @diagram shows. */
ChessTrial *chess_trial_new (const ChessDiagram *diagram);
void chess_trial_free (ChessTrial *self);

ChessRefusal chess_trial_judge (const ChessTrial *self, ChessMoveAttempt attempt);

/* @move must be legal. */
void chess_trial_play (ChessTrial *self, ChessMove move);

/* Judges as chess_setup_judge_text() does, and plays the move if it is legal. */
ChessNotationStatus
chess_trial_attempt_text (ChessTrial *self, const char *text, ChessRefusal *refusal);

ChessOutcome chess_trial_get_outcome (const ChessTrial *self);
ChessClaims chess_trial_get_claims (const ChessTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessTrial, chess_trial_free)

G_END_DECLS
