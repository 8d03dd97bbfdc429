/* Applies the fitted model of beginners' choices. */

#include "engine/habits.h"

const int8_t chess_habit_weights[CHESS_N_CUES][CHESS_HABITS_HIDDEN] = {
#include "engine/habits.inc"
};

double
chess_habits_appeal (const ChessTraits *traits)
{
  int sums[CHESS_HABITS_HIDDEN] = { 0 }, appeal = 0;

  for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
    for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
      sums[habit] += chess_habit_weights[traits->cues[trait]][habit];
  for (int habit = 0; habit < CHESS_HABITS_HIDDEN; habit++)
    appeal += chess_habit_slope (habit, (float) sums[habit]) * sums[habit];
  return (double) appeal / CHESS_HABIT_UNIT;
}
