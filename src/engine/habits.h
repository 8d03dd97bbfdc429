/* How much a move appeals to a person of some rating, by a network fitted to people's games.
 *
 * A move's traits each add a row of weights to its accumulator. The context, which all moves share,
 * has another: the pieces, the last moves and the rating. The first part of the two is added and
 * goes through two layers of clipped hidden units. The rest are factors, multiplied in pairs, so
 * that any part of the context can favour any trait. */

#pragma once

#include "engine/traits.h"

/* The ratings that it was fitted to. Others are taken as the nearer of these. */
#define CHESS_HABITS_MIN_RATING 600
#define CHESS_HABITS_MAX_RATING 2000

#define CHESS_HABITS_HIDDEN 96
#define CHESS_HABITS_FACTORS 32
#define CHESS_HABITS_WIDTH (CHESS_HABITS_HIDDEN + CHESS_HABITS_FACTORS)
#define CHESS_HABITS_SECOND 32

/* What stands for 1: in the rows, the hidden units and an appeal; and in the later layers. */
#define CHESS_HABITS_UNIT 128
#define CHESS_HABITS_LAYER_UNIT 64

/* Hidden units are clipped to this many units. */
#define CHESS_HABITS_CEILING 8

#define CHESS_HABITS_MAX_CONTEXT 56

/* The rows. Those of the context that tell of earlier moves come last. */
#define CHESS_TRAIT_INPUTS(name, size, by_role)                                                    \
  CHESS_INPUT_##name,                                                                              \
      CHESS_LAST_INPUT_##name = CHESS_INPUT_##name + (size) * ((by_role) ? CHESS_N_ROLES : 1),
enum
{
  CHESS_TRAITS (CHESS_TRAIT_INPUTS) CHESS_INPUT_PIECE,
  CHESS_INPUT_WEAKER = CHESS_INPUT_PIECE + CHESS_N_COLORS * CHESS_N_ROLES * CHESS_N_SQUARES,
  CHESS_INPUT_STRONGER,
  CHESS_INPUT_CASTLING,
  CHESS_INPUT_PHASE = CHESS_INPUT_CASTLING + 3 * 3,
  CHESS_INPUT_THEIR_TARGET = CHESS_INPUT_PHASE + 25,
  CHESS_INPUT_OUR_TARGET = CHESS_INPUT_THEIR_TARGET + CHESS_N_ROLES * CHESS_N_SQUARES,
  CHESS_INPUT_THEIR_ORIGIN = CHESS_INPUT_OUR_TARGET + CHESS_N_ROLES * CHESS_N_SQUARES,
  CHESS_INPUT_OUR_ORIGIN = CHESS_INPUT_THEIR_ORIGIN + CHESS_N_SQUARES,
  CHESS_INPUT_CAPTURES = CHESS_INPUT_OUR_ORIGIN + CHESS_N_SQUARES,
  CHESS_N_INPUTS = CHESS_INPUT_CAPTURES + 7 * 7,
  CHESS_FIRST_HISTORY_INPUT = CHESS_INPUT_THEIR_TARGET,
};

/* Only bytes, so habits.bin is the same on every machine. */
typedef struct
{
  int8_t inputs[CHESS_N_INPUTS][CHESS_HABITS_WIDTH];
  int8_t second[CHESS_HABITS_SECOND][CHESS_HABITS_HIDDEN];
  int8_t second_bias[CHESS_HABITS_SECOND];
  int8_t output[CHESS_HABITS_SECOND];
} ChessHabitWeights;

typedef struct
{
  uint16_t count;
  uint16_t inputs[CHESS_HABITS_MAX_CONTEXT];
} ChessHabitContext;

void chess_habit_context_init (ChessHabitContext *self, const ChessHistory *history, int rating);

/* The row for each of a move's traits. */
void chess_habits_list_inputs (const ChessTraits *traits, uint16_t inputs[CHESS_N_TRAITS]);

/* Gives each of @count moves an appeal. The chance that a person picks a move is in proportion to
 * e to the power of its appeal over CHESS_HABITS_UNIT. */
void chess_habits_appraise (const ChessHabitContext *context,
                            const ChessTraits *traits,
                            int count,
                            int *appeals);

/* The same results with no special instructions: what other processors run. */
void chess_habits_appraise_portably (const ChessHabitContext *context,
                                     const ChessTraits *traits,
                                     int count,
                                     int *appeals);
