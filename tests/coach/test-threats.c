/* Threats: what is in danger, and what the opponent is about to do. */

#include "claims.h"
#include "coach/threats.h"

#define NO_THREAT "The coach sees no threat right now."

typedef struct
{
  const char *path, *fen, *moves, *text;
} ThreatCase;

static const ThreatCase cases[] = {
  { "/threats/none", NULL, "", NO_THREAT },
  { "/threats/check", NULL, "e4 f6 Qh5+", "Your king on e8 is in check." },
  { "/threats/unguarded", NULL, "e4 e5 Nf3", "Your pawn on e5 is attacked and nothing guards it." },
  { "/threats/cheaper-attacker", NULL, "e4 e5 Nf3 Nc6 d4 d6 d5",
    "Your knight on c6 is attacked from d5 by a piece worth less." },
  { "/threats/mate", NULL, "e4 e5 Bc4 Nc6 Qf3", "The queen can go to f7, and that is checkmate." },
  { "/threats/pinned-attacker", "4k3/4n3/8/3B4/8/8/8/4R1K1 w - - 0 1", "", NO_THREAT },
  { "/threats/pinned-guard", "k3r3/1b6/8/3P4/8/4N3/8/4K3 w - - 0 1", "Kf2 Rf8+ Ke1 Re8",
    "Your knight on e3 is attacked and nothing guards it. The bishop can take your pawn on d5." },
  { "/threats/fork", "r3k3/8/8/3N4/8/8/8/6K1 b - - 0 1", "",
    "The knight can go to c7 and attack two of your pieces at once." },
  { "/threats/promotion", "8/P7/8/7k/8/8/8/6K1 b - - 0 1", "",
    "The pawn on a7 can become a queen." },
};

static void
test_case (gconstpointer data)
{
  const ThreatCase *row = data;
  g_autoptr (ChessHistory) history = claims_play (row->fen, row->moves);
  ChessAdvice advice = chess_threats_find (chess_history_get_current (history));

  claims_assert_text (&advice, row->text);
}

/* Whatever can be taken with no guard in sight is ringed, even if there is no room to name it. */
static void
assert_complete (const ChessAdvice *advice, ChessSetup setup)
{
  ChessMoveList captures;

  chess_setup_pass (&setup);
  chess_setup_list_captures (&setup, &captures);
  for (int i = 0; i < captures.count; i++)
    {
      ChessSquare to = chess_move_to (captures.moves[i]);
      ChessBitboard own = setup.by_color[chess_color_other (setup.turn)];

      if (own & chess_bit (to) && !(chess_setup_attackers (&setup, to, own) & own))
        g_assert_true (advice->danger_rings & chess_bit (to));
    }
}

static void
test_seeded (void)
{
  for (int seed = 0; seed < 200; seed++)
    {
      g_autoptr (ChessHistory) game = claims_random_game (seed, 120);

      for (int ply = chess_history_get_length (game) - 1; ply >= 0; ply--)
        {
          const ChessPosition *position = chess_history_get_position (game, ply);
          ChessAdvice advice = chess_threats_find (position);

          chess_history_truncate (game, ply);
          claims_check (&advice, game);
          if (!chess_setup_checkers (&position->setup))
            assert_complete (&advice, position->setup);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/threats/seeded", test_seeded);

  return g_test_run ();
}
