/* The three-piece tables, against the move generator and the known longest mates. */

#include "core/fen.h"
#include "learn/endgame.h"

typedef struct
{
  const char *path;
  ChessRole role;
  int longest; /* in moves */
} Ending;

static const Ending endings[] = {
  { "/endgame/queen", CHESS_QUEEN, 10 },
  { "/endgame/rook", CHESS_ROOK, 16 },
  { "/endgame/pawn", CHESS_PAWN, 28 },
};

/* 1000 less the plies for a win, its negative for a loss, and 0 for a draw. */
static int
score (const ChessSetup *setup)
{
  int plies = 0;
  ChessEndgameValue value = chess_endgame_probe (setup, &plies);

  if (value == CHESS_ENDGAME_DRAW)
    return 0;
  return value == CHESS_ENDGAME_WIN ? 1000 - plies : plies - 1000;
}

static int
score_move (const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  int theirs = score (&after);

  return -theirs + (theirs > 0) - (theirs < 0);
}

/* A table is right if each entry follows from the entries one move on. */
static void
assert_consistent (const ChessSetup *setup)
{
  int best = chess_setup_checkers (setup) ? -1000 : 0;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      int value = score_move (setup, list.moves[i]);

      best = i == 0 ? value : MAX (best, value);
    }
  g_assert_cmpint (score (setup), ==, best);
}

static void
test_ending (gconstpointer data)
{
  const Ending *ending = data;
  int longest = 0;

  for (int i = 0; i < 1 << 19; i++)
    {
      ChessColor strong = i % 3 == 0 ? CHESS_BLACK : CHESS_WHITE;
      ChessSetup setup;
      int plies = 0;

      chess_setup_init (&setup);
      chess_setup_put (&setup, i & 63, strong, CHESS_KING);
      chess_setup_put (&setup, i >> 6 & 63, chess_color_other (strong), CHESS_KING);
      chess_setup_put (&setup, i >> 12 & 63, strong, ending->role);
      setup.turn = i >> 18;
      if (chess_bitboard_count (chess_setup_occupied (&setup)) < 3 ||
          chess_endgame_probe (&setup, &plies) == CHESS_ENDGAME_UNKNOWN)
        continue;

      longest = MAX (longest, (plies + 1) / 2);
      if (g_test_thorough () || i % 7 == 0)
        assert_consistent (&setup);
      if (i % 101 == 0 && chess_setup_count_moves (&setup) > 0)
        g_assert_cmpint (score_move (&setup, chess_endgame_choose (&setup, FALSE)), ==,
                         score (&setup));
    }
  g_assert_cmpint (longest, ==, ending->longest);
}

static ChessEndgameValue
probe (const char *fen)
{
  ChessSetup setup;

  g_assert_true (chess_setup_parse_fen (&setup, fen, FALSE, NULL));
  return chess_endgame_probe (&setup, NULL);
}

static void
test_known (void)
{
  g_assert_cmpint (probe ("8/4k3/8/4K3/4P3/8/8/8 w"), ==, CHESS_ENDGAME_DRAW);
  g_assert_cmpint (probe ("8/4k3/8/4K3/4P3/8/8/8 b"), ==, CHESS_ENDGAME_LOSS);
  g_assert_cmpint (probe ("k7/8/1K6/P7/8/8/8/8 w"), ==, CHESS_ENDGAME_DRAW);
  g_assert_cmpint (probe ("k7/8/1K6/B7/8/8/8/8 w"), ==, CHESS_ENDGAME_DRAW);
  g_assert_cmpint (probe ("k7/8/1K6/PP6/8/8/8/8 w"), ==, CHESS_ENDGAME_UNKNOWN);
  g_assert_cmpint (probe ("8/8/8/P7/8/8/8/8 w"), ==, CHESS_ENDGAME_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    g_test_add_data_func (endings[i].path, &endings[i], test_ending);
  g_test_add_func ("/endgame/known", test_known);

  return g_test_run ();
}
