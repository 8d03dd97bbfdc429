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
  /* The cause of an error, or what a good move does. It is for the position after the move, unless
   * chess_advice_is_missed(). With no cause it has no facts, and the line of the better move. */
  ChessAdvice reason;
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

/* The game that was reviewed. */
const ChessHistory *chess_review_get_game (const ChessReview *self);

/* How much an error matters beside the game's others: by verdict, by whether it can be explained,
 * and then by what it cost. 0 for a good move. */
double chess_review_weigh (const ChessReview *self, int ply);

/* Whether the error is one to come back to: a mistake or worse, or an inaccuracy that gave away or
 * passed up material, a mate or a win. */
bool chess_reviewed_move_is_plain_error (const ChessReviewedMove *self);

/* Writes the plies of the weightiest errors, in the order of play, and returns how many. */
int chess_review_list_moments (const ChessReview *self,
                               ChessColor learner,
                               bool both_sides,
                               int plies[CHESS_REVIEW_MAX_MOMENTS]);

/* Judges legal @move as if it had been played at @ply. It is good enough when its verdict is.
 * Where the move played was a plain error, so is any move that is not one. Its reason never gives
 * the better move away. */
ChessReviewedMove chess_review_retry (const ChessReview *self, int ply, ChessMove move);

/* The review as ASCII text to be stored. The caller frees it with free(). */
char *chess_review_write (const ChessReview *self);

/* A finished review of @history, with no search. Accepts any @text, and gives NULL unless it is a
 * review of that very game in a format that is known. */
ChessReview *chess_review_read (const ChessHistory *history, const char *text);

/* Stable names such as "blunder". */
const char *chess_verdict_to_string (ChessVerdict verdict);
