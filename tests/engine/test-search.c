/* The search and the evaluation. */

#include "boards.h"
#include "core/random.h"
#include "engine/evaluate.h"

#define TABLE_SIZE (1 << 20)
#define QUEENS_FEN "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"

typedef struct
{
  const char *path, *fen, *best;
  int mate_in;
} Puzzle;

static const Puzzle puzzles[] = {
  { "/search/mate-in-one", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", 1 },
  { "/search/mate-on-the-fiftieth-move", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra8#", 1 },
  { "/search/queen-sacrifice", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", "Qb8+", 2 },
  { "/search/zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", 2 },
  { "/search/smothered-mate", "r6k/6pp/8/6N1/2Q5/8/5PPP/6K1 w", "Nf7+", 4 },
  { "/search/being-mated", "k7/8/1K6/8/8/8/8/7R b", "Kb8", -1 },
  { "/search/fork", "r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+", 0 },
  { "/search/knight-promotion", "8/2q1P1k1/8/8/8/8/PP6/1K6 w", "e8=N+", 0 },
};

static ChessSearchResult
run (const char *fen, const char *moves, ChessSearchLimits limits)
{
  g_autoptr (ChessSearch) search = chess_search_new (TABLE_SIZE);
  g_autoptr (ChessHistory) history = read_history (fen, moves);

  return chess_search_run (search, history, &limits);
}

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *row = data;
  ChessSetup setup = read_position (row->fen).setup;
  ChessSearchResult result = run (row->fen, "", (ChessSearchLimits){ .nodes = 50000 });

  g_assert_cmpint (result.move, ==, read_move (&setup, row->best));
  g_assert_cmpint (chess_score_mate_in (result.score), ==, row->mate_in);
}

static void
test_game_over (void)
{
  ChessSearchResult mated = run ("R5k1/5ppp/8/8/8/8/8/4K3 b", "", (ChessSearchLimits){ 0 });
  ChessSearchResult stalemated = run ("k7/2Q5/8/8/8/8/8/4K3 b", "", (ChessSearchLimits){ 0 });

  g_assert_cmpint (mated.move, ==, CHESS_NO_MOVE);
  g_assert_cmpint (mated.score, ==, -CHESS_SCORE_MATE);
  g_assert_cmpint (stalemated.move, ==, CHESS_NO_MOVE);
  g_assert_cmpint (stalemated.score, ==, 0);
}

static void
test_draws (void)
{
  const ChessSearchLimits limits = { .depth = 5 };
  const char *lost = "1n2k3/8/8/8/8/8/8/3QK2R w";

  g_assert_cmpint (run (lost, "Rg1 Nc6 Rh1", limits).score, <, -500);
  g_assert_cmpint (run (lost, "Rg1 Nc6 Rh1 Nb8 Rg1 Nc6 Rh1", limits).score, ==, 0);
  g_assert_cmpint (run ("4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "", limits).score, ==, 0);
  g_assert_cmpint (run ("4k3/8/8/8/8/8/8/1N2K3 w", "", limits).score, ==, 0);
}

static void
test_root_moves (void)
{
  ChessSetup setup = read_position (puzzles[0].fen).setup;
  ChessMoveList mate = { 1, { read_move (&setup, "Ra8") } };
  ChessMoveList step = { 1, { read_move (&setup, "Kd1") } };
  ChessSearchResult other = run (puzzles[0].fen, "", (ChessSearchLimits){ 3, .except = &mate });

  g_assert_cmpint (other.move, !=, mate.moves[0]);
  g_assert_false (chess_score_is_mate (other.score));
  g_assert_cmpint (run (puzzles[0].fen, "", (ChessSearchLimits){ 3, .only = &step }).move, ==,
                   step.moves[0]);
}

static bool
stop_at_tenth_poll (void *polls)
{
  return ++*(int *) polls >= 10;
}

static bool
end_at_third_depth (const ChessSearchResult *result, void *data)
{
  return result->depth < 3;
}

static void
test_limits (void)
{
  ChessPosition queens = read_position (QUEENS_FEN);
  int polls = 0;
  ChessSearchResult stopped =
      run (QUEENS_FEN, "", (ChessSearchLimits){ .stop = stop_at_tenth_poll, .data = &polls });

  g_assert_cmpuint (stopped.nodes, <, 2000);
  g_assert_true (chess_setup_is_legal (&queens.setup, stopped.move));
  g_assert_cmpint (run (START_FEN, "", (ChessSearchLimits){ .depth = 4 }).depth, ==, 4);
  g_assert_cmpuint (run (START_FEN, "", (ChessSearchLimits){ .nodes = 777 }).nodes, ==, 777);
  g_assert_cmpint (run (START_FEN, "", (ChessSearchLimits){ .progress = end_at_third_depth }).depth,
                   ==, 3);
}

/* The same position with the colours changed. */
static ChessSetup
flip (ChessSetup setup)
{
  ChessBitboard white = setup.by_color[CHESS_WHITE];

  for (ChessRole role = CHESS_PAWN; role < CHESS_NO_ROLE; role++)
    setup.by_role[role] = GUINT64_SWAP_LE_BE (setup.by_role[role]);
  setup.by_color[CHESS_WHITE] = GUINT64_SWAP_LE_BE (setup.by_color[CHESS_BLACK]);
  setup.by_color[CHESS_BLACK] = GUINT64_SWAP_LE_BE (white);
  setup.castling = GUINT64_SWAP_LE_BE (setup.castling);
  setup.turn = chess_color_other (setup.turn);
  return setup;
}

static void
check_position (ChessSearch *search,
                ChessNetwork *network,
                const ChessPosition *position,
                uint64_t nodes)
{
  ChessSearchResult result =
      chess_search_run_position (search, position, &(ChessSearchLimits){ .nodes = nodes });
  ChessSetup setup = position->setup, flipped = flip (setup);

  g_assert_cmpint (chess_evaluate (&setup), ==, chess_evaluate (&flipped));
  g_assert_cmpint (chess_evaluate (&setup), ==, chess_evaluate_with (&setup, network));
  g_assert_cmpint (result.line_length, >, 0);
  g_assert_cmpint (result.line[0], ==, result.move);
  for (int i = 0; i < result.line_length; i++)
    {
      g_assert_true (chess_setup_is_legal (&setup, result.line[i]));
      chess_setup_play (&setup, result.line[i]);
    }
}

/* Wherever a search is cut off, its line is legal. The evaluation is fair to both colours, and the
 * same whatever the network saw before. */
static void
test_random_games (void)
{
  g_autoptr (ChessSearch) search = chess_search_new (0);
  ChessRandom random = { 1 };
  ChessNetwork network = { 0 };

  for (int game = 0; game < 8; game++)
    {
      ChessPosition position;
      ChessMoveList moves;

      chess_position_init_chess960 (&position, chess_random_below (&random, 960));
      for (int ply = 0; ply < 160 && chess_setup_count_moves (&position.setup); ply++)
        {
          check_position (search, &network, &position, 1 + chess_random_below (&random, 600));
          chess_setup_list_moves (&position.setup, &moves);
          chess_position_play (&position, moves.moves[chess_random_below (&random, moves.count)]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    g_test_add_data_func (puzzles[i].path, &puzzles[i], test_puzzle);
  g_test_add_func ("/search/game-over", test_game_over);
  g_test_add_func ("/search/draws", test_draws);
  g_test_add_func ("/search/root-moves", test_root_moves);
  g_test_add_func ("/search/limits", test_limits);
  g_test_add_func ("/search/random-games", test_random_games);
  return g_test_run ();
}
