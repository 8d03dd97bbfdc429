/* The traits of moves, and the network that weighs them. */

#include <math.h>

#include "boards.h"
#include "core/random.h"
#include "engine/habits.h"

#define TRAIT_SIZE(name, size, by_role) size,

typedef struct
{
  ChessMoveList moves;
  ChessTraits traits[CHESS_MAX_MOVES];
  ChessHabitContext context;
  int appeals[CHESS_MAX_MOVES];
} Appraisal;

static void
appraise (Appraisal *self, const ChessHistory *history, int rating, ChessSearch *search)
{
  chess_setup_list_moves (get_board (history), &self->moves);
  g_assert_true (chess_traits_describe (self->traits, history, &self->moves, search,
                                        &(ChessSearchLimits){ 0 }));
  chess_habit_context_init (&self->context, history, rating);
  chess_habits_appraise (&self->context, self->traits, self->moves.count, self->appeals);
}

static double
get_chance (const char *fen, const char *moves, int rating, bool careful, const char *text)
{
  g_autoptr (ChessHistory) history = read_history (fen, moves);
  g_autoptr (ChessSearch) search = careful ? chess_search_new (CHESS_TRAITS_TABLE_SIZE) : NULL;
  ChessMove move = read_move (get_board (history), text);
  double total = 0, chosen = 0;
  Appraisal appraisal;

  appraise (&appraisal, history, rating, search);
  for (int i = 0; i < appraisal.moves.count; i++)
    {
      double odds = exp ((double) appraisal.appeals[i] / CHESS_HABITS_UNIT);

      total += odds;
      if (appraisal.moves.moves[i] == move)
        chosen = odds;
    }
  return chosen / total;
}

/* A value outside its trait's range would silently borrow another trait's weights. */
static void
check_ranges (const Appraisal *appraisal)
{
  static const int sizes[] = { CHESS_TRAITS (TRAIT_SIZE) };

  for (int i = 0; i < appraisal->moves.count; i++)
    for (int trait = 0; trait < CHESS_N_TRAITS; trait++)
      g_assert_true (appraisal->traits[i].values[trait] >= 1 &&
                     appraisal->traits[i].values[trait] <= sizes[trait]);
  g_assert_cmpint (appraisal->context.count, <=, CHESS_HABITS_MAX_CONTEXT);
  for (int i = 0; i < appraisal->context.count; i++)
    g_assert_cmpint (appraisal->context.inputs[i], <, CHESS_N_INPUTS);
}

static void
test_random_games (void)
{
  g_autoptr (ChessSearch) search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  ChessRandom random = { 1 };
  int portable[CHESS_MAX_MOVES];
  Appraisal appraisal;

  for (unsigned number = 0; number < CHESS_N_CHESS960_STARTS; number += 333)
    {
      g_autoptr (ChessHistory) history = NULL;
      ChessPosition start;

      chess_position_init_chess960 (&start, number);
      history = chess_history_new (&start);
      for (int ply = 0; ply < 150 && !chess_history_get_outcome (history).result; ply++)
        {
          appraise (&appraisal, history, chess_random_below (&random, 3000), search);
          if (ply >= 2)
            check_ranges (&appraisal);
          chess_habits_appraise_portably (&appraisal.context, appraisal.traits,
                                          appraisal.moves.count, portable);
          g_assert_cmpmem (portable, appraisal.moves.count * sizeof (int), appraisal.appeals,
                           appraisal.moves.count * sizeof (int));
          chess_history_push (
              history, appraisal.moves.moves[chess_random_below (&random, appraisal.moves.count)]);
        }
    }
}

static void
test_rating_counts (void)
{
  g_assert_cmpfloat (get_chance (START_FEN, "e4 e5", 700, true, "Qh5"), >,
                     2 * get_chance (START_FEN, "e4 e5", 1900, true, "Qh5"));
  g_assert_cmpfloat (get_chance (START_FEN, "e4", 1900, true, "c5"), >,
                     2 * get_chance (START_FEN, "e4", 700, true, "c5"));
}

/* The same board, with the bishop left to be taken just now or a move ago. */
static void
test_history_counts (void)
{
  g_assert_cmpfloat (get_chance (START_FEN, "e4 e5 Nc3 Nc6 Ba6", 1000, true, "bxa6"), >,
                     get_chance (START_FEN, "e4 e5 Ba6 Nc6 Nc3", 1000, true, "bxa6"));
}

/* The same knight is there to be taken: one step ahead of the bishop, or far behind it. */
static void
test_overlooks_long_moves (void)
{
  double near = get_chance ("5rk1/1pp2ppp/p7/8/8/1P2n2P/P2B2P1/R6K w", "", 800, true, "Bxe3");
  double far = get_chance ("5rk1/Bpp2ppp/p7/8/8/1P2n2P/P5P1/R6K w", "", 800, true, "Bxe3");

  g_assert_cmpfloat (1 - far, >, 1.5 * (1 - near));
}

static void
test_carelessness (void)
{
  const char *bait = "e4 e5 Qh5 Nc6";

  g_assert_cmpfloat (get_chance (START_FEN, bait, 800, false, "Qxe5+"), >,
                     2 * get_chance (START_FEN, bait, 800, true, "Qxe5+"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/habits/random-games", test_random_games);
  g_test_add_func ("/habits/rating-counts", test_rating_counts);
  g_test_add_func ("/habits/history-counts", test_history_counts);
  g_test_add_func ("/habits/overlooks-long-moves", test_overlooks_long_moves);
  g_test_add_func ("/habits/carelessness", test_carelessness);
  return g_test_run ();
}
