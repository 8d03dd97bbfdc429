/* Fits the model of difficulty to a file of rated puzzles, and prints src/puzzle/difficulty.inc.
 *
 *     fit-difficulty FILE
 */

#include <math.h>

#include "core/random.h"
#include "engine/traits.h"
#include "puzzle/difficulty.h"
#include "puzzle/reader.h"

#define EPOCHS 40
#define FIRST_STEP 0.004F
#define DECAY 0.0015F

/* The network is trained on ratings and clues that are near 0, and within a few of it. */
#define RATING_MEAN 1200
#define RATING_UNIT 400

typedef struct
{
  ChessClues clues;
  float rating;
} Sample;

static GArray *
load_samples (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (ChessPuzzleReader) reader = chess_puzzle_reader_new (file, NULL, &error);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  ChessPuzzleBadRow row;
  ChessPuzzle puzzle;

  while (reader && chess_puzzle_reader_next (reader, &puzzle, &row, &error))
    if (row.fault == CHESS_PUZZLE_FAULT_NONE)
      {
        Sample sample = { .rating = (float) (puzzle.rating - RATING_MEAN) / RATING_UNIT };

        chess_clues_find (&sample.clues, &puzzle, search);
        g_array_append_val (samples, sample);
      }
  g_assert_no_error (error);
  chess_search_free (search);
  return samples;
}

/* Gives each clue a mean of 0 and a deviation of 1, and writes what they were. */
static void
standardize (Sample *samples, guint count, float *means, float *deviations)
{
  for (int clue = 0; clue < CHESS_N_CLUES; clue++)
    {
      double sum = 0, squares = 0;

      for (guint i = 0; i < count; i++)
        {
          double value = samples[i].clues.values[clue];

          sum += value;
          squares += value * value;
        }
      means[clue] = (float) (sum / count);
      deviations[clue] = (float) sqrt (fmax (squares / count - pow (sum / count, 2), 0.01));
      for (guint i = 0; i < count; i++)
        samples[i].clues.values[clue] =
            (samples[i].clues.values[clue] - means[clue]) / deviations[clue];
    }
}

/* One step down the slope of the squared error, which is clipped against outliers. */
static void
learn (ChessDifficultyModel *model, const Sample *sample, float step)
{
  const float *clues = sample->clues.values;
  float levels[CHESS_DIFFICULTY_HIDDEN], error = model->bias - sample->rating;

  for (int unit = 0; unit < CHESS_DIFFICULTY_HIDDEN; unit++)
    {
      float sum = model->hidden[unit].bias;

      for (int i = 0; i < CHESS_N_CLUES; i++)
        sum += model->hidden[unit].weights[i] * clues[i];
      levels[unit] = fmaxf (sum, 0);
      error += levels[unit] * model->hidden[unit].output;
    }
  error = CLAMP (error, -1.5F, 1.5F);

  model->bias -= step * error;
  for (int unit = 0; unit < CHESS_DIFFICULTY_HIDDEN; unit++)
    {
      float *weights = model->hidden[unit].weights, *output = &model->hidden[unit].output;
      float slope = levels[unit] > 0 ? error * *output : 0;

      *output -= step * (error * levels[unit] + DECAY * *output);
      model->hidden[unit].bias -= step * slope;
      for (int i = 0; i < CHESS_N_CLUES; i++)
        weights[i] -= step * (slope * clues[i] + DECAY * weights[i]);
    }
}

static void
train (ChessDifficultyModel *model, const Sample *samples, guint count)
{
  guint n_steps = EPOCHS * count;
  ChessRandom random = { 1 };

  for (int unit = 0; unit < CHESS_DIFFICULTY_HIDDEN; unit++)
    {
      model->hidden[unit].output = unit % 2 ? 0.1F : -0.1F;
      for (int i = 0; i < CHESS_N_CLUES; i++)
        model->hidden[unit].weights[i] = (float) (chess_random_fraction (&random) - 0.5) / 5;
    }
  for (guint i = 0; i < n_steps; i++)
    learn (model, &samples[chess_random_below (&random, (int) count)],
           FIRST_STEP * (float) (n_steps - i) / (float) n_steps);
}

/* Prints it for clues and ratings as they really are. */
static void
print_model (const ChessDifficultyModel *model, const float *means, const float *deviations)
{
  g_print ("/* Written by tests/puzzle/fit-difficulty. */\n{\n");
  for (int unit = 0; unit < CHESS_DIFFICULTY_HIDDEN; unit++)
    {
      const float *weights = model->hidden[unit].weights;
      float bias = model->hidden[unit].bias;

      for (int i = 0; i < CHESS_N_CLUES; i++)
        bias -= weights[i] * means[i] / deviations[i];
      g_print ("  { %.2f, %.4f, {", model->hidden[unit].output * RATING_UNIT, bias);
      for (int i = 0; i < CHESS_N_CLUES; i++)
        g_print ("%s%.4f,", i % 10 ? " " : "\n    ", weights[i] / deviations[i]);
      g_print (" } },\n");
    }
  g_print ("},\n%.2f\n", model->bias * RATING_UNIT + RATING_MEAN);
}

int
main (int argc, char **argv)
{
  float means[CHESS_N_CLUES], deviations[CHESS_N_CLUES];
  g_autoptr (GArray) samples = NULL;
  ChessDifficultyModel model = { 0 };

  if (argc != 2)
    {
      g_printerr ("Usage: fit-difficulty FILE\n");
      return 2;
    }

  samples = load_samples (argv[1]);
  g_assert_cmpuint (samples->len, >, 0);
  standardize (&g_array_index (samples, Sample, 0), samples->len, means, deviations);
  train (&model, &g_array_index (samples, Sample, 0), samples->len);
  print_model (&model, means, deviations);
  return 0;
}
