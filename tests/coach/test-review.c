/* Reviews: verdicts, reasons, praise, moments and second tries. */

#include "claims.h"
#include "coach/review.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessReview, chess_review_free)

static ChessReview *
review_all (const ChessHistory *game)
{
  ChessReview *review = chess_review_new (game);
  int n_steps = 0;

  while (chess_review_step (review))
    n_steps++;
  g_assert_cmpint (n_steps, ==, chess_history_get_length (game));
  return review;
}

typedef struct
{
  const char *path, *fen, *moves;
  const char *reason; /* for the last move */
} ReasonCase;

static const ReasonCase reasons[] = {
  { "/review/reason/centre", NULL, "e4", "That puts a pawn in the centre, on e4." },
  { "/review/reason/develops", NULL, "d4 Nf6", "That brings the knight into play on f6." },
  { "/review/reason/castles", NULL, "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O",
    "That is castling: the king goes to g1 and the rook comes into play." },
  { "/review/reason/rescues", NULL, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4",
    "That saves the bishop, which was in danger on b5." },
  { "/review/reason/stops-mate", NULL, "e4 e5 Bc4 Nc6 Qh5 g6",
    "That stops the checkmate that was threatened on f7." },
  { "/review/reason/en-passant", "7k/8/8/8/1p6/8/P6K/8 w - - 0 1", "a4 bxa3",
    "That takes the pawn on a4. No piece can capture in return." },
  { "/review/reason/loss-after-a-trade",
    "r1b1k1nr/pp4pp/1qp1pp2/3pN3/8/1N1QP3/PP3PPP/R3KB1R w KQkq - 2 12", "Qd4",
    "The other side could move the queen from b6 to d4. That takes the queen on d4. "
    "That can win the knight on e5." },
  { "/review/reason/attacked-is-not-won", "8/2k5/3nK3/8/8/5B2/8/8 w - - 0 1", "Ke5", "" },
};

static void
test_reason (gconstpointer data)
{
  const ReasonCase *row = data;
  g_autoptr (ChessHistory) game = claims_play (row->fen, row->moves);
  g_autoptr (ChessReview) review = review_all (game);

  claims_assert_text (&chess_review_get_move (review, chess_history_get_length (game) - 1)->reason,
                      row->reason);
}

static void
test_scholars_mate (void)
{
  g_autoptr (ChessHistory) game = claims_play (NULL, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
  g_autoptr (ChessReview) review = review_all (game);
  const ChessReviewedMove *blunder = chess_review_get_move (review, 5);
  int plies[CHESS_REVIEW_MAX_MOMENTS];

  g_assert_cmpint (chess_review_get_move (review, 0)->verdict, ==, CHESS_VERDICT_GOOD);
  g_assert_cmpint (blunder->verdict, ==, CHESS_VERDICT_BLUNDER);
  g_assert_cmpfloat (chess_review_get_chance (review, 6), >, 99);
  claims_assert_text (&blunder->reason, "The other side could move the queen from h5 to f7. "
                                        "That checkmates the king on e8.");
  g_assert_true (chess_review_get_move (review, 6)->praised);
  g_assert_cmpint (chess_review_list_moments (review, CHESS_BLACK, false, plies), ==, 1);
  g_assert_cmpint (plies[0], ==, 5);

  chess_history_truncate (game, 5);
  g_assert_cmpint (chess_review_retry (review, 5, claims_parse_move (game, "g6")).verdict, ==,
                   CHESS_VERDICT_GOOD);
  g_assert_cmpint (chess_review_retry (review, 5, claims_parse_move (game, "a6")).verdict, ==,
                   CHESS_VERDICT_BLUNDER);
}

static void
test_stalemate (void)
{
  g_autoptr (ChessHistory) game = claims_play ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7");
  g_autoptr (ChessReview) review = review_all (game);
  const ChessReviewedMove *move = chess_review_get_move (review, 0);

  g_assert_cmpfloat_with_epsilon (chess_review_get_chance (review, 1), 50, 0.1);
  claims_assert_text (&move->reason, "That is stalemate, a draw: the king on h8 is not in check, "
                                     "and no move is left.");
  claims_assert_text (&move->better, "It was better to move the queen from f1 to f8. "
                                     "That checkmates the king on h8.");
}

static void
test_nothing_to_judge (void)
{
  g_autoptr (ChessHistory) empty = claims_play (NULL, "");
  g_autoptr (ChessHistory) drawn = claims_play ("4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "Be2 Ke7");
  g_autoptr (ChessReview) first = review_all (empty);
  g_autoptr (ChessReview) second = review_all (drawn);
  int plies[CHESS_REVIEW_MAX_MOMENTS];

  g_assert_cmpint (chess_review_list_moments (first, CHESS_WHITE, true, plies), ==, 0);
  g_assert_cmpint (chess_review_list_moments (second, CHESS_WHITE, true, plies), ==, 0);
}

static void
assert_costliest (const ChessReview *review, int length)
{
  int plies[CHESS_REVIEW_MAX_MOMENTS];

  g_assert_cmpint (chess_review_list_moments (review, CHESS_WHITE, true, plies), ==, 3);
  g_assert_true (plies[0] < plies[1] && plies[1] < plies[2]);
  for (int i = 0; i < CHESS_REVIEW_MAX_MOMENTS; i++)
    {
      const ChessReviewedMove *moment = chess_review_get_move (review, plies[i]);
      int n_costlier = 0;

      for (int ply = 0; ply < length; ply++)
        n_costlier += chess_review_get_move (review, ply)->loss > moment->loss;
      g_assert_cmpint (n_costlier, <, CHESS_REVIEW_MAX_MOMENTS);
      g_assert_cmpint (chess_review_retry (review, plies[i], moment->best).verdict, ==,
                       CHESS_VERDICT_GOOD);
    }
}

static void
test_seeded (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 30 : 2); seed++)
    {
      g_autoptr (ChessHistory) game = claims_random_game (seed, 60);
      g_autoptr (ChessReview) review = review_all (game);

      for (int ply = 0; ply < chess_history_get_length (game); ply++)
        {
          const ChessReviewedMove *move = chess_review_get_move (review, ply);
          const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;

          g_assert_true (chess_setup_is_legal (setup, move->best));
          g_assert_true ((move->better.n_facts > 0) == (move->verdict != CHESS_VERDICT_GOOD));
          claims_check (&move->reason, setup, setup->turn, chess_history_get_move (game, ply));
          claims_check (&move->better, setup, setup->turn, CHESS_NO_MOVE);
        }
      if (chess_history_get_length (game) > 30)
        assert_costliest (review, chess_history_get_length (game));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    g_test_add_data_func (reasons[i].path, &reasons[i], test_reason);
  g_test_add_func ("/review/scholars-mate", test_scholars_mate);
  g_test_add_func ("/review/stalemate", test_stalemate);
  g_test_add_func ("/review/nothing-to-judge", test_nothing_to_judge);
  g_test_add_func ("/review/seeded", test_seeded);

  return g_test_run ();
}
