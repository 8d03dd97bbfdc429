/* Hints: the move, its motifs and the three steps. */

#include "claims.h"
#include "coach/hint.h"

#define MOTIF(name) (1U << CHESS_MOTIF_##name)

typedef struct
{
  const char *path, *fen, *moves;
  ChessMotifs motifs;
  const char *reason, *idea, *answer;
} HintCase;

static const HintCase cases[] = {
  { "/hint/back-rank", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "",
    MOTIF (MATE_IN_1) | MOTIF (BACK_RANK_MATE), "mate", "You can give checkmate now.",
    "Move your rook from a1 to a8. That checkmates the king on g8. "
    "The king on g8 is shut in by its own pieces." },
  { "/hint/mate-in-two", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "",
    MOTIF (MATE_IN_2) | MOTIF (BACK_RANK_MATE), "mate", "You can force checkmate within 2 moves.",
    "Move your rook from e2 to e8. That forces checkmate within 2 moves." },
  { "/hint/mate-by-promotion", "6nb/5Ppk/7p/5K1N/8/8/8/8 w - - 0 1", "",
    MOTIF (MATE_IN_1) | MOTIF (PROMOTION), "mate", "You can give checkmate now.",
    "Move your pawn from f7 to f8. The pawn becomes a knight on f8. "
    "That checkmates the king on h7." },
  { "/hint/fork", "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1", "", MOTIF (FORK), "fork",
    "Look for a fork: one piece that attacks two.",
    "Move your knight from d5 to c7. That can win the rook on a8. "
    "A knight on c7 attacks two pieces at once: a fork." },
  { "/hint/pin", "4k3/pp6/8/4q3/8/8/PP1N1K1P/7R w - - 0 1", "", MOTIF (PIN), "pin",
    "Look for a pin: attack a piece that shields a bigger one." },
  { "/hint/skewer", "8/8/8/3k3r/8/8/1P6/R5K1 w - - 0 1", "", MOTIF (SKEWER), "skewer",
    "Look for a skewer: attack a big piece that has another behind it." },
  { "/hint/discovery", "6k1/pp3ppp/8/3q4/8/3B4/PP3PPP/3R2K1 w - - 0 1", "",
    MOTIF (DISCOVERED_ATTACK), "discovered-attack",
    "Look for a discovered attack: move one piece out of the way of another." },
  { "/hint/hanging-piece", NULL, "e4 e5 Nf3 Qh4", MOTIF (HANGING_PIECE), "free-piece",
    "Look for a piece that you can take for free.",
    "Move your knight from f3 to h4. That takes the queen on h4 for free." },
  { "/hint/recapture-is-not-free", NULL, "e4 e6 d4 d5 Nd2 Bb4 c3 Be7 Bb5+ Bd7 Bxd7+", 0,
    "takes-back",
    "Your king on e8 is in check. One of your pieces was just taken. Can you take back?" },
  { "/hint/danger-first", NULL, "e4 d5 exd5 Qxd5 Nc3", 0, "saves-piece",
    "Your queen on d5 is attacked and nothing guards it. Move it, guard it or deal with the attacker." },
  { "/hint/only-move", "7k/8/5K2/8/8/8/8/6R1 b - - 0 1", "", 0, "only-move",
    "There is only one legal move here." },
  { "/hint/pawn-that-strolls-home", "8/8/8/8/P6k/8/8/K7 w - - 0 1", "", 0, "promotion",
    "Push a pawn towards promotion.",
    "Move your pawn from a4 to a5. Your pawn on a5 is on its way to becoming a queen. "
    "The king is outside the pawn’s square, so it cannot catch the pawn." },
};

static void
check_steps (const ChessHint *hint, const ChessHistory *history)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;

  g_assert_true (chess_setup_is_legal (setup, hint->move));
  for (int step = 0; step < CHESS_N_HINT_STEPS; step++)
    {
      g_assert_cmpint (hint->steps[step].n_facts, >, 0);
      claims_check (&hint->steps[step], history);
    }
  g_assert_cmpint (hint->steps[CHESS_HINT_MOVE].line[0], ==, hint->move);
  g_assert_cmphex (hint->steps[CHESS_HINT_PIECE].rings, ==,
                   chess_bit (chess_move_from (hint->move)));
}

static void
test_case (gconstpointer data)
{
  const HintCase *row = data;
  g_autoptr (ChessHistory) history = claims_play (row->fen, row->moves);
  ChessHint hint;

  g_assert_true (chess_hint_find (&hint, history));
  check_steps (&hint, history);
  if (row->answer)
    claims_assert_text (&hint.steps[CHESS_HINT_MOVE], row->answer);
  claims_assert_text (&hint.steps[CHESS_HINT_IDEA], row->idea);
  g_assert_cmpstr (hint.reason, ==, row->reason);
  g_assert_cmphex (hint.motifs, ==, row->motifs);
}

static void
test_seeded (void)
{
  for (int seed = 0; seed < 16; seed++)
    {
      g_autoptr (ChessHistory) history = claims_random_game (seed, 7 * seed);
      ChessHint hint;
      bool found = chess_hint_find (&hint, history);

      g_assert_true (found == (chess_history_get_outcome (history).ending == CHESS_ENDING_NONE));
      if (found)
        check_steps (&hint, history);
    }
}

/* A learner who only follows the hints mates, is told the method, and hears of no long mate. */
static void
test_basic_mate (gconstpointer fen)
{
  g_autoptr (ChessHistory) history = claims_play (fen, "");
  int n_method = 0;
  ChessHint hint;

  while (chess_hint_find (&hint, history))
    {
      if (chess_history_get_current (history)->setup.turn == CHESS_WHITE)
        {
          check_steps (&hint, history);
          g_assert_cmpint (hint.steps[CHESS_HINT_IDEA].facts[0].number, <=, 3);
          n_method +=
              g_str_equal (hint.reason, "shrinks-box") || g_str_equal (hint.reason, "brings-king");
        }
      chess_history_push (history, hint.move);
    }
  g_assert_cmpint (chess_history_get_outcome (history).ending, ==, CHESS_ENDING_CHECKMATE);
  g_assert_cmpint (n_method, >=, 3);
}

static void
test_crowded_board (void)
{
  g_autoptr (ChessHistory) history =
      claims_play ("krb5/rn6/b1qQqQ2/2QqQq2/2qQqQ2/2QqQq1B/6NR/5BRK w - - 0 1", "");
  ChessHint hint;

  g_assert_true (chess_hint_find (&hint, history));
  check_steps (&hint, history);
}

static void
test_game_over (void)
{
  g_autoptr (ChessHistory) mate = claims_play (NULL, "f3 e5 g4 Qh4#");
  g_autoptr (ChessHistory) draw = claims_play ("4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "");
  ChessHint hint;

  g_assert_false (chess_hint_find (&hint, mate));
  g_assert_false (chess_hint_find (&hint, draw));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/hint/seeded", test_seeded);
  g_test_add_data_func ("/hint/queen-mate", "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", test_basic_mate);
  g_test_add_data_func ("/hint/rook-mate", "8/8/4k3/8/8/2K5/8/R7 w - - 0 1", test_basic_mate);
  g_test_add_func ("/hint/crowded-board", test_crowded_board);
  g_test_add_func ("/hint/game-over", test_game_over);

  return g_test_run ();
}
