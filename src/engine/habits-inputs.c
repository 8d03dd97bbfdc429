/* Turns a position and its moves into rows of the habits' network. */

#include "engine/evaluate.h"
#include "engine/habits.h"

/* A rating counts as one row, repeated for each step that it lies from the middle. */
#define MIDDLE_RATING 1400
#define RATING_STEP 100

#define FIRST_INPUT(name, size, by_role) CHESS_INPUT_##name,
#define ROLE_STRIDE(name, size, by_role) (by_role) ? (size) : 0,

void
chess_habits_list_inputs (const ChessTraits *traits, uint16_t inputs[CHESS_N_TRAITS])
{
  static const uint16_t firsts[] = { CHESS_TRAITS (FIRST_INPUT) };
  static const uint16_t strides[] = { CHESS_TRAITS (ROLE_STRIDE) };

  for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
    {
      int value = traits->values[trait];

      inputs[trait] =
          (uint16_t) (firsts[trait] + (value ? traits->role * strides[trait] + value : 0));
    }
}

static void
add (ChessHabitContext *self, int input)
{
  self->inputs[self->count++] = (uint16_t) input;
}

/* Adds the move at @ply, and returns the role that it took. */
static int
add_move (ChessHabitContext *self, const ChessHistory *history, int ply, int origins, int targets)
{
  const ChessSetup *setup = &chess_history_get_position (history, ply)->setup;
  int flip = chess_history_get_current (history)->setup.turn == CHESS_WHITE ? 0 : 56;
  ChessMove move = chess_history_get_move (history, ply);
  int role = chess_setup_occupant (setup, chess_move_from (move));

  add (self, origins + (chess_move_from (move) ^ flip));
  add (self, targets + role * CHESS_N_SQUARES + (chess_move_landing (move) ^ flip));
  return chess_setup_captured_role (setup, move);
}

static int
count_castlings (const ChessSetup *setup, ChessColor color)
{
  return chess_min (chess_bitboard_count (setup->castling & setup->by_color[color]), 2);
}

void
chess_habit_context_init (ChessHabitContext *self, const ChessHistory *history, int rating)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  int offset =
      chess_clamp (rating, CHESS_HABITS_MIN_RATING, CHESS_HABITS_MAX_RATING) - MIDDLE_RATING;
  int length = chess_history_get_length (history);

  *self = (ChessHabitContext){ 0 };
  for (ChessBitboard rest = chess_setup_occupied (setup); rest;)
    {
      ChessSquare square = chess_bitboard_pop (&rest);

      add (self, CHESS_INPUT_PIECE +
                     chess_network_input (setup->turn, false, chess_setup_color_at (setup, square),
                                          chess_setup_occupant (setup, square), square));
    }
  for (int steps = (abs (offset) + RATING_STEP / 2) / RATING_STEP; steps > 0; steps--)
    add (self, offset < 0 ? CHESS_INPUT_WEAKER : CHESS_INPUT_STRONGER);
  add (self, CHESS_INPUT_CASTLING + count_castlings (setup, setup->turn) * 3 +
                 count_castlings (setup, chess_color_other (setup->turn)));
  add (self, CHESS_INPUT_PHASE + chess_evaluate_phase (setup));

  if (length >= 2)
    {
      int lost =
          add_move (self, history, length - 1, CHESS_INPUT_THEIR_ORIGIN, CHESS_INPUT_THEIR_TARGET);
      int won =
          add_move (self, history, length - 2, CHESS_INPUT_OUR_ORIGIN, CHESS_INPUT_OUR_TARGET);

      add (self, CHESS_INPUT_CAPTURES + lost * 7 + won);
    }
}
