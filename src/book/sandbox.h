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
} ChessSandbox;

/* Starts at the position that @diagram shows. */
ChessSandbox *chess_sandbox_new (const ChessDiagram *diagram);
void chess_sandbox_free (ChessSandbox *self);

/* @move must be legal. */
void chess_sandbox_play (ChessSandbox *self, ChessMove move);

/* Judges as chess_setup_judge_text() does, and plays the move if it is legal. */
ChessNotationStatus
chess_sandbox_attempt_text (ChessSandbox *self, const char *text, ChessRefusal *refusal);

ChessOutcome chess_sandbox_get_outcome (const ChessSandbox *self);
ChessClaims chess_sandbox_get_claims (const ChessSandbox *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessSandbox, chess_sandbox_free)

G_END_DECLS
