/* The review of a game, a move at a time, so that its caller can show progress and stop. */

#pragma once

#include "coach/advice.h"
#include "core/history.h"

typedef enum
{
  CHESS_VERDICT_GOOD,
  CHESS_VERDICT_INACCURACY,
  CHESS_VERDICT_MISTAKE,
  CHESS_VERDICT_BLUNDER,
} ChessVerdict;

typedef struct
{
  ChessVerdict verdict;
  bool praised; /* a good move that took some finding */
  double loss;  /* the points of winning chance that the move cost its player */
  ChessMove best;
  ChessAdvice reason; /* what an error allows, or a good move does: for the position after it */
  ChessAdvice better; /* for an error, the best move and why: for the position before it */
} ChessReviewedMove;

#define CHESS_REVIEW_MAX_MOMENTS 3

typedef struct _ChessReview ChessReview;

/* Copies @history. Only stepping changes a review, so threads may share a finished one. */
ChessReview *chess_review_new (const ChessHistory *history);
void chess_review_free (ChessReview *self);

/* Judges one more move, in a few hundredths of a second. Fails when none is left. */
bool chess_review_step (ChessReview *self);

/* The rest need every step to have been taken. The move played from the position at @ply: */
const ChessReviewedMove *chess_review_get_move (const ChessReview *self, int ply);

/* White's winning chance after @ply moves, from 0 to 100. */
double chess_review_get_chance (const ChessReview *self, int ply);

/* Writes the plies of the costliest errors, in the order of play, and returns how many. */
int chess_review_list_moments (const ChessReview *self,
                               ChessColor learner,
                               bool both_sides,
                               int plies[CHESS_REVIEW_MAX_MOMENTS]);

/* Judges legal @move as if it had been played at @ply. It is good enough when its verdict is. */
ChessReviewedMove chess_review_retry (const ChessReview *self, int ply, ChessMove move);

/* Stable names such as "blunder". */
const char *chess_verdict_to_string (ChessVerdict verdict);
