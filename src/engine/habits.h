/* How much a move appeals to a beginner, by a small model fitted to beginners' games. */

#pragma once

#include "engine/traits.h"

/* The first sum counts as it is; the others are hidden units, half for a move and half against. */
#define CHESS_HABITS_HIDDEN 16

/* The stored weight that stands for 1. */
#define CHESS_HABIT_UNIT 32

extern const int8_t chess_habit_weights[CHESS_N_CUES][CHESS_HABITS_HIDDEN];

/* What each sum adds to the appeal for each step that it rises from @sum. */
static inline int
chess_habit_slope (int habit, float sum)
{
  return habit == 0 ? 1 : sum <= 0 ? 0 : habit % 2 ? 1 : -1;
}

/* The chance that a beginner picks a move is in proportion to e to the power of this. */
double chess_habits_appeal (const ChessTraits *traits);
