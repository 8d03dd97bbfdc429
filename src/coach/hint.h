/* A hint in three steps: the idea, the piece, the move. */

#pragma once

#include "coach/advice.h"
#include "coach/motif.h"
#include "core/history.h"

typedef enum
{
  CHESS_HINT_IDEA,
  CHESS_HINT_PIECE,
  CHESS_HINT_MOVE,
  CHESS_N_HINT_STEPS,
} ChessHintStep;

typedef struct
{
  ChessMove move;
  ChessMotifs motifs;
  const char *reason;                    /* a static id such as "develops", or "none" */
  ChessAdvice steps[CHESS_N_HINT_STEPS]; /* for the current position; the last has the line */
} ChessHint;

/* Among sound moves, picks the one with the simplest reason. Fails when the game is over. Takes up
 * to a tenth of a second, so call it off the main loop. */
bool chess_hint_find (ChessHint *self, const ChessHistory *history);

/* As a hint's last step, for a line that some engine found: the legal @moves, of which there is at
 * least one, with their @score. Takes a few hundredths of a second. */
ChessAdvice
chess_hint_explain (const ChessHistory *history, const ChessMove *moves, int n_moves, int score);
