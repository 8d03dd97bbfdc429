/* A line of play from a starting position, and the rules that look back along it. */

#pragma once

#include "core/outcome.h"
#include "core/refusal.h"

typedef struct _ChessHistory ChessHistory;

typedef enum
{
  CHESS_CLAIM_THREEFOLD = 1 << 0,
  CHESS_CLAIM_FIFTY_MOVES = 1 << 1,
} ChessClaims;

ChessHistory *chess_history_new (const ChessPosition *start);
ChessHistory *chess_history_dup (const ChessHistory *self);
void chess_history_free (ChessHistory *self);

/* The number of moves played, counting each side's. */
int chess_history_get_length (const ChessHistory *self);

/* The position after @ply moves, lent until the history next changes. */
const ChessPosition *chess_history_get_position (const ChessHistory *self, int ply);
const ChessPosition *chess_history_get_current (const ChessHistory *self);

/* The move played from the position at @ply. */
ChessMove chess_history_get_move (const ChessHistory *self, int ply);

/* @move must be legal in the current position. It may follow an automatic draw, as in records. */
void chess_history_push (ChessHistory *self, ChessMove move);

/* Takes back moves until @length are left. */
void chess_history_truncate (ChessHistory *self, int length);

/* How many moves the two have in common from their start: none if they start differently. */
int chess_history_count_shared (const ChessHistory *a, const ChessHistory *b);

/* How often the current position has stood on the board: at least once. */
int chess_history_count_repetitions (const ChessHistory *self);

/* The ending that holds by itself now, if any. */
ChessOutcome chess_history_get_outcome (const ChessHistory *self);

/* The draws that can be claimed now. None once the game has ended. */
ChessClaims chess_history_get_claims (const ChessHistory *self);

/* As chess_setup_judge() and chess_setup_judge_text(), with what the earlier moves add. */
ChessRefusal chess_history_judge (const ChessHistory *self, ChessMoveAttempt attempt);
ChessNotationStatus
chess_history_judge_text (const ChessHistory *self, const char *text, ChessRefusal *refusal);
