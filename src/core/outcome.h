/* How games end. */

#pragma once

#include "core/position.h"

typedef enum
{
  CHESS_RESULT_NONE,
  CHESS_RESULT_WHITE_WINS,
  CHESS_RESULT_BLACK_WINS,
  CHESS_RESULT_DRAW,
} ChessResult;

typedef enum
{
  CHESS_ENDING_NONE,
  CHESS_ENDING_CHECKMATE,
  CHESS_ENDING_STALEMATE,
  CHESS_ENDING_INSUFFICIENT_MATERIAL,
  CHESS_ENDING_DEAD_POSITION,
  CHESS_ENDING_FIVEFOLD,
  CHESS_ENDING_SEVENTY_FIVE_MOVES,
  CHESS_ENDING_TIMEOUT,
  CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL,
  CHESS_ENDING_THREEFOLD,
  CHESS_ENDING_FIFTY_MOVES,
  CHESS_ENDING_AGREEMENT,
  CHESS_ENDING_RESIGNATION,

  /* Only a server gives these. */
  CHESS_ENDING_ABORTED,   /* over, with no result */
  CHESS_ENDING_ABANDONED, /* a player left */
  CHESS_ENDING_OTHER,     /* with any result, or none */
  CHESS_N_ENDINGS,
} ChessEnding;

typedef struct
{
  ChessResult result;
  ChessEnding ending;
} ChessOutcome;

static inline ChessResult
chess_result_win_for (ChessColor color)
{
  return color == CHESS_WHITE ? CHESS_RESULT_WHITE_WINS : CHESS_RESULT_BLACK_WINS;
}

/* "*", "1-0", "0-1" or "1/2-1/2". Parsing gives CHESS_RESULT_NONE for any other text. */
const char *chess_result_to_string (ChessResult result);
ChessResult chess_result_from_string (const char *text);

/* Stable names such as "dead-position". Parsing gives CHESS_ENDING_NONE for any other text. */
const char *chess_ending_to_string (ChessEnding ending);
ChessEnding chess_ending_from_string (const char *text);

/* Whether some series of legal moves might let @color mate, judged from material and locked pawns
 * with no search. In doubt, it can. */
bool chess_position_can_mate (const ChessPosition *self, ChessColor color);

/* The endings that need no history: all the automatic ones but fivefold repetition. */
ChessOutcome chess_position_get_outcome (const ChessPosition *self);

/* The outcome when @color runs out of time. */
ChessOutcome chess_position_get_timeout (const ChessPosition *self, ChessColor color);
