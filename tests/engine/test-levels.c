/* The ladder's opponents. */

#include "boards.h"

#define STRONGEST_NODES 3000

typedef struct
{
  const char *path, *fen;
  int level;
} Ending;

static const Ending endings[] = {
  { "/levels/mates/3-with-queen", "8/8/8/4k3/8/8/8/3QK3 w", 3 },
  { "/levels/mates/3-with-rook", "8/8/8/4k3/8/8/8/R3K3 w", 3 },
  { "/levels/mates/6-with-pawns", "8/8/4k3/8/8/8/PPP5/4K3 w", 6 },
  { "/levels/mates/10-with-rook", "r3k3/8/8/8/3K4/8/8/8 b", 10 },
};

static int
get_rating (int level)
{
  return chess_opponents[chess_opponents_find_level (level)].rating;
}

static ChessMove
choose (ChessOpponent *opponent, const ChessHistory *history, int level, bool variety)
{
  const ChessMoveRequest request = { get_rating (level),
                                     variety,
                                     level == CHESS_LEVEL_STRONGEST ? 1000 : 20,
                                     { .nodes =
                                           level == CHESS_LEVEL_STRONGEST ? STRONGEST_NODES : 0 } };
  ChessMove move = chess_opponent_choose (opponent, history, &request);

  g_assert_true (chess_setup_is_legal (get_board (history), move));
  return move;
}

/* Plays until the game ends or has @plies, with @level to move first. */
static ChessOutcome
play (ChessHistory *history, int level, int other_level, int plies, uint64_t seed)
{
  g_autoptr (ChessOpponent) opponent = chess_opponent_new (seed);

  for (int ply = 0; ply < plies && !chess_history_get_outcome (history).result; ply++)
    chess_history_push (history, choose (opponent, history, ply % 2 ? other_level : level, true));
  return chess_history_get_outcome (history);
}

static void
test_ending (gconstpointer data)
{
  const Ending *row = data;
  g_autoptr (ChessHistory) history = read_history (row->fen, "");
  ChessColor winner = get_board (history)->turn;

  g_assert_cmpint (play (history, row->level, CHESS_LEVEL_STRONGEST, 100, 1).result, ==,
                   chess_result_win_for (winner));
}

/* Those between the levels too, as a rook's mate takes a plan. */
static void
test_all_finish (void)
{
  for (int i = chess_opponents_find_level (3); i <= chess_opponents_find_level (9); i++)
    {
      g_autoptr (ChessHistory) history = read_history ("8/8/3k4/8/8/8/8/4K2R w", "");
      g_autoptr (ChessOpponent) opponent = chess_opponent_new (i);
      const ChessMoveRequest requests[] = {
        { chess_opponents[i].rating, true },
        { CHESS_RATING_STRONGEST, .limits.depth = 2 },
      };

      while (!chess_history_get_outcome (history).result && !chess_history_get_claims (history))
        chess_history_push (history, chess_opponent_choose (opponent, history,
                                                            &requests[get_board (history)->turn]));
      g_assert_cmpint (chess_history_get_outcome (history).result, ==, CHESS_RESULT_WHITE_WINS);
    }
}

static void
test_seeds (void)
{
  for (int level = 0; level < CHESS_N_LEVELS; level++)
    {
      g_autoptr (ChessHistory) first = read_history (START_FEN, "");
      g_autoptr (ChessHistory) again = read_history (START_FEN, "");

      play (first, level, level, 6, 1);
      play (again, level, level, 6, 1);
      g_assert_true (chess_setup_same (get_board (first), get_board (again)));
    }
}

static void
test_without_variety (void)
{
  g_autoptr (ChessHistory) history = read_history (START_FEN, "e4 e5 Nf3 Nc6 Bc4 Bc5");
  g_autoptr (ChessOpponent) first = chess_opponent_new (1);
  g_autoptr (ChessOpponent) second = chess_opponent_new (2);

  for (int level = 1; level < CHESS_N_LEVELS; level++)
    g_assert_cmpint (choose (first, history, level, false), ==,
                     choose (second, history, level, false));
}

static int
count_choices (const ChessHistory *history, int level, const char *move)
{
  g_autoptr (ChessOpponent) opponent = chess_opponent_new (1);
  int count = 0;

  for (int i = 0; i < 40; i++)
    count += choose (opponent, history, level, true) == read_move (get_board (history), move);
  return count;
}

static void
test_errs_as_people_do (void)
{
  g_autoptr (ChessHistory) bait = read_history (START_FEN, "e4 e5 Qh5 Nc6");
  g_autoptr (ChessHistory) gift = read_history (START_FEN, "e4 e5 Nf3 Qh4");

  g_assert_cmpint (count_choices (bait, 2, "Qxe5+") + count_choices (bait, 2, "Qxf7+"), >, 4);
  g_assert_cmpint (count_choices (bait, 8, "Qxe5+"), ==, 0);
  g_assert_cmpint (count_choices (gift, 1, "Nxh4"), <, 25);
  g_assert_cmpint (count_choices (gift, 7, "Nxh4"), >, 30);
}

static void
test_varies_openings (void)
{
  for (int level = 0; level < CHESS_N_LEVELS; level++)
    {
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

      for (int seed = 0; seed < 10; seed++)
        {
          g_autoptr (ChessHistory) history = read_history (START_FEN, "");
          uint64_t key;

          play (history, level, level, 4, seed);
          key = chess_setup_hash (get_board (history));
          g_hash_table_add (seen, g_memdup2 (&key, sizeof key));
        }
      g_assert_cmpuint (g_hash_table_size (seen), >=, 4);
    }
}

static bool
stop_at_once (void *data)
{
  return true;
}

static void
test_limits (void)
{
  g_autoptr (ChessOpponent) opponent = chess_opponent_new (1);
  g_autoptr (ChessHistory) history = read_history (START_FEN, "e4 e5");
  g_autoptr (ChessHistory) mated = read_history (START_FEN, "f3 e5 g4 Qh4");
  ChessMoveList only = { 1, { read_move (get_board (history), "Ba6") } };

  for (int rating = 0; rating <= CHESS_RATING_STRONGEST + 100; rating += 70)
    {
      ChessMoveRequest request = { rating, true, 0, { .stop = stop_at_once } };

      g_assert_true (chess_setup_is_legal (get_board (history),
                                           chess_opponent_choose (opponent, history, &request)));
      g_assert_cmpint (chess_opponent_choose (opponent, mated, &request), ==, CHESS_NO_MOVE);
      request.limits = (ChessSearchLimits){ .depth = 2, .only = &only };
      g_assert_cmpint (chess_opponent_choose (opponent, history, &request), ==, only.moves[0]);
    }
}

static void
test_draws (void)
{
  const char *shuffle = "Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8";
  g_autoptr (ChessHistory) start = read_history (START_FEN, "");
  g_autoptr (ChessHistory) unequal = read_history ("4k3/p7/8/8/8/8/P7/4K2R w", "");
  g_autoptr (ChessHistory) repeated = read_history ("4k3/p7/8/8/8/8/P7/4K2R w", shuffle);
  g_autoptr (ChessHistory) equal = read_history ("r3k3/p4p2/8/8/8/8/P4P2/R3K3 w - - 0 50", "");

  for (int level = 0; level < CHESS_N_LEVELS; level++)
    {
      g_assert_false (chess_opponent_accepts_draw (get_rating (level), start, CHESS_BLACK));
      g_assert_false (chess_opponent_accepts_draw (get_rating (level), unequal, CHESS_WHITE));
      g_assert_true (chess_opponent_accepts_draw (get_rating (level), unequal, CHESS_BLACK));
      g_assert_true (chess_opponent_accepts_draw (get_rating (level), equal, CHESS_WHITE));
      g_assert_false (chess_opponent_claims_draw (get_rating (level), unequal, CHESS_BLACK));
      g_assert_true (chess_opponent_claims_draw (get_rating (level), repeated, CHESS_BLACK));
      g_assert_false (chess_opponent_claims_draw (get_rating (level), repeated, CHESS_WHITE));
    }
}

static void
test_time (void)
{
  g_assert_cmpint (chess_time_for_move (0, 0, 0), ==, 1);
  g_assert_cmpint (chess_time_for_move (60030, 0, 0), ==, 2400);
  g_assert_cmpint (chess_time_for_move (100, 10000, 0), <, 50);
  g_assert_cmpint (chess_time_for_move (1000, 0, 1), <, 500);
  g_assert_cmpint (chess_time_for_move (INT64_MAX, INT64_MAX, 1), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    g_test_add_data_func (endings[i].path, &endings[i], test_ending);
  g_test_add_func ("/levels/all-finish", test_all_finish);
  g_test_add_func ("/levels/seeds", test_seeds);
  g_test_add_func ("/levels/without-variety", test_without_variety);
  g_test_add_func ("/levels/errs-as-people-do", test_errs_as_people_do);
  g_test_add_func ("/levels/varies-openings", test_varies_openings);
  g_test_add_func ("/levels/limits", test_limits);
  g_test_add_func ("/levels/draws", test_draws);
  g_test_add_func ("/levels/time", test_time);
  return g_test_run ();
}
