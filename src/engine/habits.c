/* Runs the network of people's choices, in integers. */

#include "engine/habits.h"

#include "engine/numbers.h"

#define CEILING (CHESS_HABITS_CEILING * CHESS_HABITS_UNIT)

static const union
{
  unsigned char bytes[sizeof (ChessHabitWeights)];
  ChessHabitWeights weights;
} fitted = {
#include "habits.inc"
};

_Static_assert(HABITS_SIZE == sizeof (ChessHabitWeights), "habits.bin must be fitted again");

static inline void
accumulate (int16_t *restrict sums, const uint16_t *inputs, int count)
{
  for (int i = 0; i < count; i++)
    {
      const int8_t *row = fitted.weights.inputs[inputs[i]];

      for (int unit = 0; unit < CHESS_HABITS_WIDTH; unit++)
        sums[unit] = (int16_t) (sums[unit] + row[unit]);
    }
}

static inline int
get_appeal (const int16_t *context, const ChessTraits *traits)
{
  const ChessHabitWeights *weights = &fitted.weights;
  int16_t sums[CHESS_HABITS_WIDTH] = { 0 }, hidden[CHESS_HABITS_HIDDEN];
  uint16_t inputs[CHESS_N_TRAITS];
  int output = 0, products = 0;

  chess_habits_list_inputs (traits, inputs);
  accumulate (sums, inputs, CHESS_N_TRAITS);
  for (int unit = 0; unit < CHESS_HABITS_HIDDEN; unit++)
    hidden[unit] = (int16_t) chess_clamp (sums[unit] + context[unit], 0, CEILING);

  for (int unit = 0; unit < CHESS_HABITS_SECOND; unit++)
    {
      int sum = weights->second_bias[unit] * CHESS_HABITS_UNIT;

      for (int i = 0; i < CHESS_HABITS_HIDDEN; i++)
        sum += hidden[i] * weights->second[unit][i];
      output += weights->output[unit] * chess_clamp (sum / CHESS_HABITS_LAYER_UNIT, 0, CEILING);
    }
  for (int unit = CHESS_HABITS_HIDDEN; unit < CHESS_HABITS_WIDTH; unit++)
    products += sums[unit] * context[unit];
  return output / CHESS_HABITS_LAYER_UNIT + products / CHESS_HABITS_UNIT;
}

static inline void
appraise (const ChessHabitContext *context, const ChessTraits *traits, int count, int *appeals)
{
  int16_t sums[CHESS_HABITS_WIDTH] = { 0 };

  accumulate (sums, context->inputs, context->count);
  for (int i = 0; i < count; i++)
    appeals[i] = get_appeal (sums, &traits[i]);
}

void
chess_habits_appraise_portably (const ChessHabitContext *context,
                                const ChessTraits *traits,
                                int count,
                                int *appeals)
{
  appraise (context, traits, count, appeals);
}

#ifdef __x86_64__
/* The same, built with wide vectors. */
__attribute__ ((flatten, target ("avx2"))) static void
appraise_with_avx2 (const ChessHabitContext *context,
                    const ChessTraits *traits,
                    int count,
                    int *appeals)
{
  appraise (context, traits, count, appeals);
}
#endif

void
chess_habits_appraise (const ChessHabitContext *context,
                       const ChessTraits *traits,
                       int count,
                       int *appeals)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    {
      appraise_with_avx2 (context, traits, count, appeals);
      return;
    }
#endif
  appraise (context, traits, count, appeals);
}
