/* Fits the network of habits.h to people's choices by maximum likelihood, with AdamW.
 *
 *   fit-habits CHOICES EPOCHS WEIGHTS
 *
 * WEIGHTS is written after each epoch. The first choices are kept back to watch for overfitting. */

#include <float.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "choices.h"
#include "core/random.h"

#define HIDDEN CHESS_HABITS_HIDDEN
#define WIDTH CHESS_HABITS_WIDTH
#define SECOND CHESS_HABITS_SECOND

#define N_KEPT_BACK 40000
#define BATCH 1024
#define WARM_UP_STEPS 200
#define RATE 0.002F
#define DECAY 0.08F

/* A move with a smaller error is learnt from only now and then, with this error. */
#define SMALL_ERROR 0.04F

/* The shares of choices shown with traits hidden, so that the one network can also play with no
 * history, and carelessly. */
#define SHARE_WITHOUT_HISTORY 0.1
#define SHARE_CARELESS 0.06

/* Rows are summed in blocks of as many vectors as fit the processor's registers. */
#define BLOCK 8
#define LANES 8

typedef float Vector __attribute__ ((vector_size (LANES * sizeof (float)), may_alias));

/* In the order of ChessHabitWeights. */
typedef union
{
  struct
  {
    float inputs[CHESS_N_INPUTS][WIDTH];
    float second[SECOND][HIDDEN];
    float second_bias[SECOND];
    float output[SECOND];
  };
  _Alignas(64) float all[sizeof (ChessHabitWeights)];
} Weights;

#define N_WEIGHTS ((int) sizeof (ChessHabitWeights))
#define N_ROW_WEIGHTS (CHESS_N_INPUTS * WIDTH)

/* One move on its way through the network. */
typedef struct
{
  _Alignas(64) float sums[WIDTH];
  float hidden[HIDDEN], second[SECOND], appeal;
  uint16_t inputs[CHESS_N_TRAITS];
} Pass;

typedef struct
{
  Weights weights, gradient, mean, variance;
  _Alignas(64) float context_sums[WIDTH], context_slopes[WIDTH];
  Pass passes[CHESS_MAX_MOVES];
  ChessRandom random;
  ChessHabitContext context;
} Fit;

typedef struct
{
  double surprise;
  int matches, count;
} Tally;

static void
sum_rows (const Weights *weights, const uint16_t *inputs, int count, float *sums)
{
  for (int start = 0; start < WIDTH; start += BLOCK * LANES)
    {
      Vector block[BLOCK] = { 0 };

      for (int i = 0; i < count; i++)
        {
          const Vector *row = (const Vector *) &weights->inputs[inputs[i]][start];

#pragma GCC unroll 8
          for (int j = 0; j < BLOCK; j++)
            block[j] += row[j];
        }
#pragma GCC unroll 8
      for (int j = 0; j < BLOCK; j++)
        ((Vector *) (sums + start))[j] = block[j];
    }
}

static inline void
add_scaled (float *restrict sums, const float *restrict row, float scale, int count)
{
#pragma GCC unroll 16
  for (int i = 0; i < count / LANES; i++)
    ((Vector *) sums)[i] += scale * ((const Vector *) row)[i];
}

static inline float
dot (const float *a, const float *b, int count)
{
  Vector total = { 0 };

#pragma GCC unroll 16
  for (int i = 0; i < count / LANES; i++)
    total += ((const Vector *) a)[i] * ((const Vector *) b)[i];
  return total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7];
}

static float
activate (float sum)
{
  return fminf (fmaxf (sum, 0), CHESS_HABITS_CEILING);
}

static bool
is_active (float unit)
{
  return (unit > 0) & (unit < CHESS_HABITS_CEILING);
}

static void
forward (const Fit *fit, Pass *pass)
{
  const Weights *weights = &fit->weights;

  sum_rows (weights, pass->inputs, CHESS_N_TRAITS, pass->sums);
  for (int unit = 0; unit < HIDDEN; unit++)
    pass->hidden[unit] = activate (pass->sums[unit] + fit->context_sums[unit]);
  for (int unit = 0; unit < SECOND; unit++)
    pass->second[unit] =
        activate (weights->second_bias[unit] + dot (weights->second[unit], pass->hidden, HIDDEN));
  pass->appeal = dot (weights->output, pass->second, SECOND) +
                 dot (pass->sums + HIDDEN, fit->context_sums + HIDDEN, CHESS_HABITS_FACTORS);
}

static void
backward (Fit *fit, const Pass *pass, float error)
{
  Weights *gradient = &fit->gradient;
  _Alignas(64) float slopes[WIDTH] = { 0 };

  add_scaled (gradient->output, pass->second, error, SECOND);
  for (int unit = 0; unit < SECOND; unit++)
    if (is_active (pass->second[unit]))
      {
        float slope = error * fit->weights.output[unit];

        gradient->second_bias[unit] += slope;
        add_scaled (gradient->second[unit], pass->hidden, slope, HIDDEN);
        add_scaled (slopes, fit->weights.second[unit], slope, HIDDEN);
      }
  for (int unit = 0; unit < HIDDEN; unit++)
    slopes[unit] *= (float) is_active (pass->hidden[unit]);
  add_scaled (fit->context_slopes, slopes, 1, HIDDEN);

  add_scaled (slopes + HIDDEN, fit->context_sums + HIDDEN, error, CHESS_HABITS_FACTORS);
  add_scaled (fit->context_slopes + HIDDEN, pass->sums + HIDDEN, error, CHESS_HABITS_FACTORS);
  for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
    add_scaled (gradient->inputs[pass->inputs[trait]], slopes, 1, WIDTH);
}

/* Gives each move of @choice its chance. */
static void
predict (Fit *fit, const Choice *choice, bool without_history, bool careless, float *chances)
{
  ChessHabitContext *context = &fit->context;
  float most = -FLT_MAX, total = 0;
  int count = choice->count;

  *context = choice->context;
  while (without_history && context->inputs[context->count - 1] >= CHESS_FIRST_HISTORY_INPUT)
    context->count--;
  sum_rows (&fit->weights, context->inputs, context->count, fit->context_sums);

  for (int i = 0; i < count; i++)
    {
      ChessTraits traits = choice->moves[i];

      if (without_history)
        chess_traits_forget (&traits, CHESS_FIRST_HISTORY_TRAIT, CHESS_FIRST_CAREFUL_TRAIT);
      if (careless)
        chess_traits_forget (&traits, CHESS_FIRST_CAREFUL_TRAIT, CHESS_N_TRAITS);
      chess_habits_list_inputs (&traits, fit->passes[i].inputs);
      forward (fit, &fit->passes[i]);
      most = fmaxf (most, fit->passes[i].appeal);
    }
  for (int i = 0; i < count; i++)
    total += chances[i] = expf (fit->passes[i].appeal - most);
  for (int i = 0; i < count; i++)
    chances[i] /= total;
}

static void
tally_choice (Tally *tally, const Choice *choice, const float *chances)
{
  bool matches = true;

  for (int i = 0; i < choice->count; i++)
    matches &= chances[i] <= chances[choice->chosen];
  tally->surprise -= logf (chances[choice->chosen] + FLT_MIN);
  tally->matches += matches;
  tally->count++;
}

static void
learn (Fit *fit, const Choice *choice, Tally *tally)
{
  bool without_history = chess_random_fraction (&fit->random) < SHARE_WITHOUT_HISTORY;
  bool careless = chess_random_fraction (&fit->random) < SHARE_CARELESS;
  float chances[CHESS_MAX_MOVES] = { 0 };

  predict (fit, choice, without_history, careless, chances);
  if (!without_history && !careless)
    tally_choice (tally, choice, chances);

  memset (fit->context_slopes, 0, sizeof fit->context_slopes);
  for (int i = 0; i < choice->count; i++)
    {
      float error = chances[i] - (float) (i == choice->chosen);

      if (fabsf (error) >= SMALL_ERROR)
        backward (fit, &fit->passes[i], error);
      else if (chess_random_fraction (&fit->random) * SMALL_ERROR < fabsf (error))
        backward (fit, &fit->passes[i], copysignf (SMALL_ERROR, error));
    }
  for (int i = 0; i < fit->context.count; i++)
    add_scaled (fit->gradient.inputs[fit->context.inputs[i]], fit->context_slopes, 1, WIDTH);
}

static float
get_unit (int weight)
{
  return weight < N_ROW_WEIGHTS ? CHESS_HABITS_UNIT : CHESS_HABITS_LAYER_UNIT;
}

/* One step of AdamW, keeping each weight within what a byte can hold. */
static void
step (Fit *fit, float rate)
{
  for (int i = 0; i < N_WEIGHTS; i++)
    {
      float slope = fit->gradient.all[i], limit = INT8_MAX / get_unit (i);
      float mean = fit->mean.all[i] += 0.1F * (slope - fit->mean.all[i]);
      float variance = fit->variance.all[i] += 0.005F * (slope * slope - fit->variance.all[i]);
      float weight = fit->weights.all[i];

      /* The floor under the variance keeps rare rows from leaping at one example. */
      weight -= rate * (mean / sqrtf (variance + 0.003F) + DECAY * weight);
      fit->weights.all[i] = fminf (fmaxf (weight, -limit), limit);
      fit->gradient.all[i] = 0;
    }
}

static void
save (const Weights *weights, const char *path)
{
  g_autofree int8_t *bytes = g_malloc (N_WEIGHTS);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < N_WEIGHTS; i++)
    bytes[i] = (int8_t) lroundf (weights->all[i] * get_unit (i));
  g_file_set_contents (path, (char *) bytes, N_WEIGHTS, &error);
  g_assert_no_error (error);
}

/* A last record that was cut short is left out. */
static GPtrArray *
list_choices (GMappedFile *file)
{
  GPtrArray *choices = g_ptr_array_new ();
  char *next = g_mapped_file_get_contents (file), *end = next + g_mapped_file_get_length (file);

  while (next + sizeof (Choice) <= end && next + choice_size (((Choice *) next)->count) <= end)
    {
      g_ptr_array_add (choices, next);
      next += choice_size (((Choice *) next)->count);
    }
  return choices;
}

static void
run_epoch (Fit *fit, GPtrArray *choices, int epoch, int n_epochs)
{
  gpointer *fitted = choices->pdata + N_KEPT_BACK;
  int count = (int) choices->len - N_KEPT_BACK;
  Tally seen = { 0 }, unseen = { 0 };
  float chances[CHESS_MAX_MOVES] = { 0 };

  for (int i = 0; i < count; i++)
    {
      int other = i + chess_random_below (&fit->random, count - i);
      float progress = (float) epoch + (float) i / (float) count;
      gpointer choice = fitted[other];

      fitted[other] = fitted[i];
      fitted[i] = choice;
      learn (fit, choice, &seen);
      if (i % BATCH == BATCH - 1)
        step (fit, RATE * fminf (progress * (float) count / (BATCH * WARM_UP_STEPS),
                                 1 - progress / (float) n_epochs));
    }
  for (int i = 0; i < N_KEPT_BACK; i++)
    {
      predict (fit, choices->pdata[i], false, false, chances);
      tally_choice (&unseen, choices->pdata[i], chances);
    }
  g_printerr ("Epoch %d, %d choices: surprise %.4f, match %.2f%%; kept back %.4f, %.2f%%\n",
              epoch + 1, count, seen.surprise / seen.count, 100.0 * seen.matches / seen.count,
              unseen.surprise / unseen.count, 100.0 * unseen.matches / unseen.count);
}

int
main (int argc, char **argv)
{
  static Fit fit;
  g_autoptr (GMappedFile) file = argc == 4 ? g_mapped_file_new (argv[1], FALSE, NULL) : NULL;
  g_autoptr (GPtrArray) choices = file ? list_choices (file) : NULL;
  guint64 n_epochs;

  if (!choices || choices->len <= N_KEPT_BACK ||
      !g_ascii_string_to_unsigned (argv[2], 10, 1, 1000, &n_epochs, NULL))
    {
      g_printerr ("Usage: fit-habits CHOICES EPOCHS WEIGHTS, with over %d choices\n", N_KEPT_BACK);
      return 2;
    }
  for (int i = 0; i < N_WEIGHTS; i++)
    fit.weights.all[i] =
        (float) (chess_random_fraction (&fit.random) - 0.5) * (i < N_ROW_WEIGHTS ? 0.04F : 0.4F);
  for (int epoch = 0; epoch < (int) n_epochs; epoch++)
    {
      run_epoch (&fit, choices, epoch, (int) n_epochs);
      save (&fit.weights, argv[3]);
    }
  return EXIT_SUCCESS;
}
