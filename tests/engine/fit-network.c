/* Fits the evaluation's network to what label-positions printed.
 *
 *   fit-network EPOCHS < LABELS > network.inc */

#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "core/fen.h"
#include "engine/network.h"

#define WIDTH CHESS_NETWORK_HIDDEN
#define BATCH_SIZE 4096
#define RATE 0.004F
#define DECAY 0.01F

/* Errors are measured in winning chance, so that they count for less in decided positions. */
#define CENTIPAWNS_PER_LOGIT 300.0F

/* Larger errors are mostly tactics, which are the search's job, so they weigh no more than this. */
#define MAX_ERROR 0.06F

/* The last of every so many positions are not fitted, to measure the error on. */
#define HELD_OUT_PART 100

typedef struct
{
  ChessSetup setup;
  float chance;
} Sample;

/* Every weight lies between -1 and 1. An output of 1 is CHESS_NETWORK_MAX_OUTPUT. */
typedef union
{
  struct
  {
    float inputs[CHESS_NETWORK_INPUTS][WIDTH];
    float outputs[CHESS_NETWORK_STAGES][2][WIDTH];
    float tempo[CHESS_NETWORK_STAGES];
  };
  float all[(CHESS_NETWORK_INPUTS + 2 * CHESS_NETWORK_STAGES) * WIDTH + CHESS_NETWORK_STAGES];
} __attribute__ ((aligned (64))) Weights;

typedef struct
{
  Weights weights, gradient, mean, square;
} Fit;

/* One side's part in a score. */
typedef struct
{
  float levels[WIDTH];
  int inputs[CHESS_N_SQUARES], n_inputs;
} View;

static float
get_chance (float centipawns)
{
  return 1 / (1 + expf (-centipawns / CENTIPAWNS_PER_LOGIT));
}

static GArray *
read_samples (void)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  char line[2 * CHESS_FEN_SIZE], *fen;

  while (fgets (line, sizeof line, stdin))
    {
      Sample sample = { .chance = get_chance (strtof (line, &fen)) };

      if (!chess_setup_parse_fen (&sample.setup, g_strstrip (fen), false, NULL))
        g_error ("Bad FEN: %s", fen);
      g_array_append_val (samples, sample);
    }
  return samples;
}

static void
look (const Weights *weights, const ChessSetup *setup, ChessColor viewer, View *view)
{
  bool mirrored = chess_network_is_mirrored (setup, viewer);
  float sums[WIDTH] = { 0 };

  view->n_inputs = 0;
  for (ChessBitboard pieces = chess_setup_occupied (setup); pieces;)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);
      int input = chess_network_input (viewer, mirrored, chess_setup_color_at (setup, square),
                                       chess_setup_occupant (setup, square), square);

      view->inputs[view->n_inputs++] = input;
      for (int i = 0; i < WIDTH; i++)
        sums[i] += weights->inputs[input][i];
    }
  for (int i = 0; i < WIDTH; i++)
    view->levels[i] = fminf (fmaxf (sums[i], 0), 1);
}

static float
predict (const Weights *weights, const ChessSetup *setup, View views[2])
{
  int stage = chess_network_stage (setup);
  float total = weights->tempo[stage];

  for (int side = 0; side < 2; side++)
    {
      look (weights, setup, setup->turn ^ side, &views[side]);
      for (int i = 0; i < WIDTH; i++)
        total += views[side].levels[i] * views[side].levels[i] * weights->outputs[stage][side][i];
    }
  return get_chance ((float) chess_count_material (setup) + total * CHESS_NETWORK_MAX_OUTPUT);
}

/* Adds the gradient of the sample's cross-entropy. */
static void
learn (Fit *fit, const Sample *sample)
{
  int stage = chess_network_stage (&sample->setup);
  View views[2];
  float error = predict (&fit->weights, &sample->setup, views) - sample->chance;
  float slope = CLAMP (error, -MAX_ERROR, MAX_ERROR);

  fit->gradient.tempo[stage] += slope;
  for (int side = 0; side < 2; side++)
    {
      const float *levels = views[side].levels;
      float slopes[WIDTH];

      for (int i = 0; i < WIDTH; i++)
        {
          fit->gradient.outputs[stage][side][i] += slope * levels[i] * levels[i];
          slopes[i] =
              (levels[i] < 1 ? 2 * levels[i] : 0) * slope * fit->weights.outputs[stage][side][i];
        }
      for (int n = 0; n < views[side].n_inputs; n++)
        for (int i = 0; i < WIDTH; i++)
          fit->gradient.inputs[views[side].inputs[n]][i] += slopes[i];
    }
}

/* One step of AdamW. */
static void
step (Fit *fit, float rate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fit->weights.all); i++)
    {
      float slope = fit->gradient.all[i], weight = fit->weights.all[i];

      fit->mean.all[i] += (slope - fit->mean.all[i]) / 10;
      fit->square.all[i] += (slope * slope - fit->square.all[i]) / 200;
      weight -= rate * (fit->mean.all[i] / (sqrtf (fit->square.all[i]) + 1e-4F) + DECAY * weight);
      fit->weights.all[i] = fminf (fmaxf (weight, -1), 1);
      fit->gradient.all[i] = 0;
    }
}

static void
shuffle (Sample *samples, int count, GRand *random)
{
  for (int i = count - 1; i > 0; i--)
    {
      Sample *other = &samples[g_rand_int_range (random, 0, i + 1)], kept = samples[i];

      samples[i] = *other;
      *other = kept;
    }
}

/* The root of the mean squared error, in points of winning chance. */
static double
measure (const Weights *weights, const Sample *samples, int count)
{
  double total = 0;
  View views[2];

  for (int i = 0; i < count; i++)
    total += pow (predict (weights, &samples[i].setup, views) - samples[i].chance, 2);
  return 100 * sqrt (total / count);
}

static void
print_row (const float *row, int length, float unit)
{
  printf ("{");
  for (int i = 0; i < length; i++)
    printf ("%ld,", lroundf (row[i] * unit));
  printf ("},\n");
}

static void
print_weights (const Weights *weights)
{
  printf ("/* Written by fit-network. */\n.inputs = {\n");
  for (int input = 0; input < CHESS_NETWORK_INPUTS; input++)
    print_row (weights->inputs[input], WIDTH, CHESS_NETWORK_UNIT);
  printf ("},\n.outputs = {\n");
  for (int stage = 0; stage < CHESS_NETWORK_STAGES; stage++)
    {
      printf ("{\n");
      for (int side = 0; side < 2; side++)
        print_row (weights->outputs[stage][side], WIDTH, CHESS_NETWORK_MAX_OUTPUT);
      printf ("},\n");
    }
  printf ("},\n.tempo = ");
  print_row (weights->tempo, CHESS_NETWORK_STAGES, CHESS_NETWORK_MAX_OUTPUT);
}

static void
fit_samples (Sample *samples, int count, int n_epochs)
{
  static Fit fit;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_held_out = count / HELD_OUT_PART, n_fitted = count - n_held_out;

  for (gsize i = 0; i < G_N_ELEMENTS (fit.weights.all); i++)
    fit.weights.all[i] = (float) g_rand_double_range (random, -0.08, 0.08);

  for (int epoch = 0; epoch < n_epochs; epoch++)
    {
      shuffle (samples, n_fitted, random);
      for (int i = 0; i < n_fitted; i++)
        {
          learn (&fit, &samples[i]);
          if ((i + 1) % BATCH_SIZE == 0)
            step (&fit, RATE * (float) (1 - (epoch + (double) i / n_fitted) / n_epochs));
        }
      g_printerr ("Epoch %d: error %.2f fitted, %.2f held out\n", epoch + 1,
                  measure (&fit.weights, samples, n_held_out),
                  measure (&fit.weights, samples + n_fitted, n_held_out));
    }
  print_weights (&fit.weights);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) samples = NULL;
  guint64 n_epochs;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 1, 1000, &n_epochs, NULL))
    {
      g_printerr ("Usage: fit-network EPOCHS < LABELS > network.inc\n");
      return 2;
    }
  samples = read_samples ();
  fit_samples (&g_array_index (samples, Sample, 0), (int) samples->len, (int) n_epochs);
  return EXIT_SUCCESS;
}
