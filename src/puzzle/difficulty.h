/* Estimates a puzzle's rating, by a small network that was fitted to Lichess's. */

#pragma once

#include "puzzle/clues.h"

#define CHESS_DIFFICULTY_HIDDEN 24

/* Each hidden unit is a bias and a weight for each clue, cut off below zero. */
typedef struct
{
  struct
  {
    float output, bias, weights[CHESS_N_CLUES];
  } hidden[CHESS_DIFFICULTY_HIDDEN];
  float bias;
} ChessDifficultyModel;

/* From the position and the moves alone, in about a millisecond for each of the learner's moves.
 * @search is as for chess_clues_find(). */
int chess_difficulty_estimate (const ChessPuzzle *puzzle, ChessSearch *search);
