#include "puzzle/difficulty.h"

#include <math.h>

#define EASIEST 100
#define HARDEST 2400

/* Lichess has nothing below 400, and few puzzles as simple as a first lesson's. So from this
 * rating down, one move on a board with few men counts as easier than the model says: by up to
 * these points for each man fewer. */
#define SIMPLE_RATING 1100
#define FEW_MEN 16
#define POINTS_PER_MAN 35

static const ChessDifficultyModel fitted = {
#include "puzzle/difficulty.inc"
};

static float
run_model (const ChessDifficultyModel *self, const ChessClues *clues)
{
  float rating = self->bias;

  for (int unit = 0; unit < CHESS_DIFFICULTY_HIDDEN; unit++)
    {
      float sum = self->hidden[unit].bias;

      for (int i = 0; i < CHESS_N_CLUES; i++)
        sum += self->hidden[unit].weights[i] * clues->values[i];
      rating += fmaxf (sum, 0) * self->hidden[unit].output;
    }
  return rating;
}

static float
extrapolate (float rating, const ChessClues *clues)
{
  float men_fewer = fmaxf (FEW_MEN - clues->values[CHESS_CLUE_MEN], 0);
  float simplicity = CLAMP ((SIMPLE_RATING - rating) / 500, 0, 1);

  return rating - clues->values[CHESS_CLUE_ONE_MOVE] * simplicity * men_fewer * POINTS_PER_MAN;
}

int
chess_difficulty_estimate (const ChessPuzzle *puzzle, ChessSearch *search)
{
  ChessClues clues;
  float rating;

  chess_clues_find (&clues, puzzle, search);
  rating = extrapolate (run_model (&fitted, &clues), &clues);
  return (int) lroundf (CLAMP (rating, EASIEST, HARDEST));
}
