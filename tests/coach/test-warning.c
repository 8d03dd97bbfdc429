/* Warnings: given for a piece, a mate or a win thrown away, and for nothing else. */

#include "claims.h"
#include "coach/warning.h"
#include "words/advice/advice.h"

typedef struct
{
  const char *path, *fen, *moves, *move;
  const char *text; /* how it begins, or NULL for no warning */
} WarningCase;

static const WarningCase cases[] = {
  { "/warning/hangs-queen", NULL, "e4 e5 Nf3", "Qh4",
    "Careful! The knight can take your queen on h4. "
    "You moved to a square that none of your pieces guards." },
  { "/warning/allows-mate", NULL, "f3 e5", "g4",
    "Careful! The queen can go to h4, and that is checkmate." },
  { "/warning/allows-fork", "r4k2/7p/8/3N4/8/8/6PP/6K1 b - - 0 1", "", "Ke8",
    "Careful! You can lose your rook. A knight on c7 attacks two pieces at once: a fork." },
  { "/warning/stalemate", "7k/8/5K2/8/8/8/8/1Q6 w - - 0 60", "", "Qg6",
    "Careful! That is stalemate, a draw: the king on h8 is not in check, and no move is left." },
  { "/warning/third-repetition", "7k/8/8/8/8/8/1Q6/K7 b - - 0 1", "Kg8 Qb3+ Kh8 Qb2+ Kg8 Qb3+ Kh8",
    "Qb2+",
    "Careful! The same position comes for the third time, so the game can be called a draw." },
  { "/warning/far-behind", "rnbqkbnr/pppppppp/8/8/8/5N2/5PPP/6K1 w kq - 0 20", "Ne5 e6", "Nxd7",
    "Careful! The " },
  { "/warning/second-repetition", "7k/8/8/8/8/8/1Q6/K7 b - - 0 1", "Kg8 Qb3+ Kh8", "Qb2+", NULL },
  { "/warning/repetition-that-saves", "7k/8/8/8/8/8/Q7/K7 w - - 0 1", "Qb1 Kg7 Qa2 Kh8 Qb1 Kg7 Qa2",
    "Kh8", NULL },
  { "/warning/ordinary-move", NULL, "e4 e5", "Nf3", NULL },
  { "/warning/gambit", NULL, "e4 e5", "f4", NULL },
  { "/warning/even-trade", NULL, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6", NULL },
  { "/warning/sound-sacrifice", NULL, "e4 e5 Nf3 d6 Bc4 Nc6 Nc3 Bg4 h3 Bh5", "Nxe5", NULL },
  { "/warning/mating-sacrifice", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "",
    "Qb8+", NULL },
  { "/warning/already-forked", "r3k3/2N4p/8/8/8/8/6PP/6K1 b - - 0 1", "", "Kd7", NULL },
  { "/warning/mated-anyway", "7k/8/6K1/8/8/8/8/R7 b - - 0 1", "", "Kg8", NULL },
};

static void
test_case (gconstpointer data)
{
  const WarningCase *row = data;
  g_autoptr (ChessHistory) history = claims_play (row->fen, row->moves);
  ChessWarning warning;
  bool warned = chess_warning_find (&warning, history, claims_parse_move (history, row->move));

  g_assert_true (warned == (row->text != NULL));
  if (warned)
    {
      g_autofree char *text = chess_describe_advice (&warning.advice);

      g_assert_true (g_str_has_prefix (text, row->text));
      claims_check (&warning.advice, history);
    }
}

static void
test_seeded (void)
{
  int n_warnings = 0;

  for (int seed = 0; seed < 3; seed++)
    {
      g_autoptr (ChessHistory) game = claims_random_game (seed, 50);

      for (int ply = chess_history_get_length (game) - 1; ply >= 0; ply--)
        {
          ChessMove move = chess_history_get_move (game, ply);
          ChessWarning warning;

          chess_history_truncate (game, ply);
          if (!chess_warning_find (&warning, game, move))
            continue;
          n_warnings++;
          g_assert_cmpint (warning.advice.line[0], ==, move);
          g_assert_cmpint (warning.advice.n_facts, >=, 2);
          claims_check (&warning.advice, game);
        }
    }
  g_assert_cmpint (n_warnings, >=, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/warning/seeded", test_seeded);

  return g_test_run ();
}
