/* The themes that the miner gives, its first sieve, and the order of difficulty. */

#include "engine/traits.h"
#include "forcing.h"
#include "puzzle/difficulty.h"
#include "puzzle/row.h"
#include "samples.h"
#include "themes.h"

#define GUARDED_ROOK "4k3/r7/8/8/8/8/7P/3RK3 b - - 0 40,a7d7 d1d7"
#define FREE_KNIGHT "7k/8/8/1n6/8/8/7P/3R3K b - - 0 40,b5d6 d1d6"
#define SMOTHERED "3r3k/6pp/7N/8/8/1Q6/8/6K1 b - - 0 30,d8e8 b3g8 e8g8 h6f7"

typedef struct
{
  const char *path, *play, *themes;
} Case;

static const Case cases[] = {
  { "/themes/free-piece", FREE_KNIGHT, "hangingPiece" },
  { "/themes/even-trade", GUARDED_ROOK, "" },
  { "/themes/fork", FORK_PLAY, "fork" },
  { "/themes/unfinished-fork", FORK_FEN ",a6a8 d5c7", "" },
  { "/themes/back-rank", MATE_PLAY, "mate mateIn1 backRankMate" },
  { "/themes/smothered", SMOTHERED, "mate mateIn2 smotheredMate sacrifice" },
  { "/themes/pin-is-no-sacrifice", "5Q2/p1pk2K1/1p6/1P2r3/P7/8/8/8 w - - 1 60,f8f7 e5e7 f7e7 d7e7",
    "pin" },
  { "/themes/stopping-mate", "r5k1/5ppp/8/8/8/8/1R3PPP/6K1 b - - 0 30,a8e8 h2h3",
    "defensiveMove threats stoppingMate rookEndgame" },
  { "/themes/rescue", "7k/8/2p5/8/3N4/8/8/7K b - - 0 40,c6c5 d4e6", "defensiveMove pieceSafety" },
  { "/themes/opposition", "8/8/2k5/2P5/3K4/8/8/8 b - - 4 66,c6b5 d4d5", "opposition pawnEndgame" },
};

static ChessPuzzle
parse (const char *play)
{
  g_autofree char *line = g_strconcat ("a,", play, ",1000", NULL);
  ChessPuzzleRow row = chess_puzzle_row_split (line);
  ChessPuzzle puzzle;

  g_assert_cmpint (chess_puzzle_row_parse (&row, &puzzle), ==, CHESS_PUZZLE_FAULT_NONE);
  return puzzle;
}

static void
test_themes (gconstpointer data)
{
  const Case *row = data;
  ChessPuzzle puzzle = parse (row->play);

  g_assert_cmphex (themes_find (&puzzle, false), ==, chess_skill_set_parse (row->themes));
}

static void
test_forcing (void)
{
  ChessPuzzle fork = parse (FORK_PLAY), mate = parse (SMOTHERED);
  ChessPosition forking = chess_puzzle_get_position (&fork, 1);
  ChessPosition mating = chess_puzzle_get_position (&mate, 1);

  g_assert_cmpint (forcing_find_gain (&forking.setup), ==, fork.moves[1]);
  g_assert_cmpint (forcing_find_mate (&forking.setup, 3), ==, CHESS_NO_MOVE);
  g_assert_cmpint (forcing_find_mate (&mating.setup, 1), ==, CHESS_NO_MOVE);
  g_assert_cmpint (forcing_find_mate (&mating.setup, 2), ==, mate.moves[1]);
}

static void
test_difficulty (void)
{
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  ChessPuzzle capture = parse (FREE_KNIGHT), fork = parse (FORK_PLAY), mate = parse (SMOTHERED);
  int rating = chess_difficulty_estimate (&fork, search);

  g_assert_cmpint (chess_difficulty_estimate (&capture, search), <, MIN (rating, 400));
  g_assert_cmpint (chess_difficulty_estimate (&mate, search), >, rating);

  /* Only the position and the moves count. */
  fork.rating = 3000;
  fork.skills = chess_skill_set_of (CHESS_SKILL_SACRIFICE);
  g_assert_cmpint (chess_difficulty_estimate (&fork, search), ==, rating);
  chess_search_free (search);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_themes);
  g_test_add_func ("/forcing/finds", test_forcing);
  g_test_add_func ("/difficulty/order", test_difficulty);
  return g_test_run ();
}
