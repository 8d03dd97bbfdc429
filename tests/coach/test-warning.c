/* Warnings: given for a piece or a mate thrown away, and for nothing else. */

#include "claims.h"
#include "coach/warning.h"

typedef struct
{
  const char *path, *fen, *moves, *move;
  const char *text; /* NULL for no warning */
} WarningCase;

static const WarningCase cases[] = {
  { "/warning/hangs-queen", NULL, "e4 e5 Nf3", "Qh4",
    "Your queen on h4 is attacked and nothing guards it. "
    "The other side could move the knight from f3 to h4." },
  { "/warning/allows-mate", NULL, "f3 e5", "g4",
    "The other side could move the queen from d8 to h4. That checkmates the king on e1." },
  { "/warning/allows-fork", "r4k2/7p/8/3N4/8/8/6PP/6K1 b - - 0 1", "", "Ke8",
    "The other side could move the knight from d5 to c7. That is a fork: the knight on c7 attacks "
    "both e8 and a8. That can win the rook on a8." },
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
    claims_assert_text (&warning.advice, row->text);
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
          ChessSetup before = chess_history_get_position (game, ply)->setup;
          ChessSetup after = chess_history_get_current (game)->setup;
          ChessWarning warning;

          chess_history_truncate (game, ply);
          if (!chess_warning_find (&warning, game, move))
            continue;
          n_warnings++;
          g_assert_true (chess_setup_is_legal (&after, warning.reply));
          g_assert_cmpint (warning.advice.n_facts, >=, 2);
          claims_check (&warning.advice, &before, before.turn, move);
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
