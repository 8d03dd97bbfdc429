/* Proves the coach's facts by playing them out on the rules core, with none of the coach's code. */

#pragma once

#include "coach/advice.h"
#include "core/history.h"
#include "core/movegen.h"

/* Advice, the game that it was given in, and the boards along its line. */
typedef struct
{
  const ChessAdvice *advice;
  const ChessHistory *history;
  ChessSetup setups[CHESS_LINE_MAX_PLIES + 1];
} Scene;

bool proofs_hold (const ChessFact *fact, const Scene *scene);
