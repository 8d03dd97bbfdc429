/* Reviews: verdicts, reasons, praise, moments and second tries. */

#include "claims.h"
#include "coach/review.h"
#include "words/advice/advice.h"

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
  ChessCause cause; /* this and the rest are for the last move, which is good if it has none */
  ChessSkill skill;
  const char *reason; /* NULL for any */
} ReasonCase;

#define GOOD(skill) CHESS_CAUSE_NONE, CHESS_SKILL_##skill
#define ERROR(cause, skill) CHESS_CAUSE_##cause, CHESS_SKILL_##skill

static const ReasonCase reasons[] = {
  { "/review/good/centre", NULL, "e4", GOOD (DEVELOPMENT),
    "That puts a pawn in the centre, on e4." },
  { "/review/good/develops", NULL, "d4 Nf6", GOOD (DEVELOPMENT),
    "That brings the knight into play on f6." },
  { "/review/good/castles", NULL, "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O", GOOD (KING_SAFETY),
    "That is castling: the king goes to g1 and the rook comes into play." },
  { "/review/good/rescues", NULL, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4", GOOD (PIECE_SAFETY),
    "That saves the bishop, which was in danger on b5." },
  { "/review/good/stops-mate", NULL, "e4 e5 Bc4 Nc6 Qh5 g6", GOOD (DEFENSIVE_MOVE),
    "That stops the checkmate that was threatened on f7." },
  { "/review/good/en-passant", "7k/8/8/8/1p6/8/P6K/8 w - - 0 1", "a4 bxa3", GOOD (PAWN_RACE) },
  { "/review/good/sacrifice", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "Qb8+",
    GOOD (SACRIFICE), "You give up your queen on purpose. That forces checkmate within 2 moves." },
  { "/review/good/trade-into-a-win", "5rk1/8/8/8/8/Q7/5PPP/1R4K1 w - - 0 1", "Qxf8+", GOOD (NONE) },
  { "/review/good/second-repetition", "7k/8/8/8/8/8/1Q6/K7 b - - 0 1", "Kg8 Qb3+ Kh8 Qb2+",
    GOOD (NONE) },
  { "/review/error/hangs-when-far-ahead", "4k3/5p2/8/8/8/8/PPP2PPP/RNBQKBNR w KQ - 0 20", "Qd7+",
    ERROR (HANGS, PIECE_SAFETY),
    "The king can take your queen on d7. You moved to a square that none of your pieces guards." },
  { "/review/error/allows-mate-when-far-behind",
    "r1b1k2r/ppp2ppp/2n5/3q4/8/8/PPP2PPP/R5K1 w kq - 0 1", "Rd1",
    ERROR (ALLOWS_MATE, BACK_RANK_MATE),
    "The queen can go to d1, and that is checkmate. The king on g1 is shut in by its own pieces." },
  { "/review/error/hangs-with-check-when-far-ahead", "8/7p/5Np1/2k2p2/8/8/PP5P/1K1RR1NB w - - 0 30",
    "Ne4+", ERROR (HANGS, PIECE_SAFETY) },
  { "/review/error/ignores-threat", NULL, "e4 e5 Nf3 Nc6 d4 d6 d5 h6",
    ERROR (IGNORES_THREAT, PIECE_SAFETY),
    "The pawn can take your knight on c6. "
    "Your knight was already in danger, and your move did not save it." },
  { "/review/error/unguards", "3r2k1/5ppp/8/8/8/5B1P/5PP1/3R2K1 w - - 0 1", "Kh2 Kf8 Bb7",
    ERROR (UNGUARDS, GUARDING),
    "The rook can take your rook on d1. Your bishop was guarding the rook before it moved." },
  { "/review/error/bad-trade", NULL, "e4 e5 Qh5 Nc6 Qxe5+", ERROR (BAD_TRADE, PIECE_VALUES),
    "The knight can take your queen on e5. You give a queen and get only a pawn." },
  { "/review/error/allows-promotion", "8/8/8/4k3/P7/8/8/K7 b - - 0 1", "Kf5",
    ERROR (ALLOWS_PROMOTION, PAWN_SQUARE),
    "The pawn on a4 can become a queen. "
    "The king is outside the pawn’s square, so it cannot catch the pawn." },
  { "/review/error/misses-capture", NULL, "e4 e5 Nf3 Qh4 Nc3",
    ERROR (MISSES_CAPTURE, HANGING_PIECE),
    "Your knight could have taken the queen on h4. Nothing can take back there." },
  { "/review/error/misses-fork", "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1", "h3",
    ERROR (MISSES_TACTIC, FORK),
    "You could have won the rook on a8. A knight on c7 attacks two pieces at once: a fork." },
  { "/review/error/misses-mate-in-one", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf2",
    ERROR (MISSES_MATE, MATE_IN_1), "You could have given checkmate by moving your queen to f8." },
  { "/review/error/stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7",
    ERROR (STALEMATE, STALEMATE),
    "That is stalemate, a draw: the king on h8 is not in check, and no move is left." },
  { "/review/error/repetition", "7k/8/8/8/8/8/1Q6/K7 b - - 0 1",
    "Kg8 Qb3+ Kh8 Qb2+ Kg8 Qb3+ Kh8 Qb2+", ERROR (DRAW, DRAWS),
    "The same position comes for the third time, so the game can be called a draw." },
  { "/review/error/fifty-moves", "7k/8/8/8/8/8/P7/K5R1 w - - 99 80", "Rg2", ERROR (DRAW, DRAWS) },
  { "/review/error/king-moves-early", NULL, "e4 e5 Ke2", ERROR (KING_SAFETY, KING_SAFETY) },
};

static void
test_reason (gconstpointer data)
{
  const ReasonCase *row = data;
  g_autoptr (ChessHistory) game = claims_play (row->fen, row->moves);
  g_autoptr (ChessReview) review = review_all (game);
  int last = chess_history_get_length (game) - 1;
  const ChessReviewedMove *move = chess_review_get_move (review, last);

  if (row->reason)
    claims_assert_text (&move->reason, row->reason);
  g_assert_cmpstr (chess_cause_to_string (move->reason.cause), ==,
                   chess_cause_to_string (row->cause));
  g_assert_true ((move->verdict == CHESS_VERDICT_GOOD) == (row->cause == CHESS_CAUSE_NONE));
  if (row->skill != CHESS_SKILL_NONE)
    g_assert_cmpstr (chess_skill_to_string (move->reason.skill), ==,
                     chess_skill_to_string (row->skill));
  chess_history_truncate (game, last);
  claims_check (&move->reason, game);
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
  claims_assert_text (&blunder->reason,
                      "The queen can go to f7, and that is checkmate. "
                      "The threat was already there, and your move did not stop it.");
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
test_retry_keeps_the_secret (void)
{
  g_autoptr (ChessHistory) game = claims_play (NULL, "e4 e5 Nf3 Qh4 Nc3");
  g_autoptr (ChessReview) review = review_all (game);
  ChessReviewedMove retry;

  chess_history_truncate (game, 4);
  retry = chess_review_retry (review, 4, claims_parse_move (game, "d3"));
  g_assert_cmpint (retry.verdict, ==, CHESS_VERDICT_BLUNDER);
  g_assert_false (chess_advice_is_missed (&retry.reason));
  g_assert_cmpint (retry.reason.line[0], !=, retry.best);
}

/* Some lose nothing, though the engine likes them a verdict less than developing. */
static void
test_retry_takes_quiet_moves (void)
{
  static const char *const quiet[] = { "a3", "h3", "a4", "b3", "g3", "Be2", "Qe2", "Rg1", "h4" };
  g_autoptr (ChessHistory) game = claims_play (NULL, "e4 e5 Nf3 Nc6 Ng5");
  g_autoptr (ChessReview) review = review_all (game);
  int n_forgiven = 0;

  chess_history_truncate (game, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (quiet); i++)
    {
      ChessReviewedMove retry = chess_review_retry (review, 4, claims_parse_move (game, quiet[i]));

      n_forgiven += retry.verdict == CHESS_VERDICT_GOOD && retry.loss >= 5;
    }
  g_assert_cmpint (n_forgiven, >, 0);
  g_assert_cmpint (chess_review_retry (review, 4, claims_parse_move (game, "Ba6")).verdict, !=,
                   CHESS_VERDICT_GOOD);
}

static void
test_no_praise_for_the_rim (void)
{
  g_autoptr (ChessHistory) game = claims_play (NULL, "e4 e5 Na3");
  g_autoptr (ChessReview) review = review_all (game);

  g_assert_cmpint (chess_review_get_move (review, 2)->reason.facts[0].kind, !=,
                   CHESS_FACT_DEVELOPS);
}

static void
test_stored (void)
{
  g_autoptr (ChessHistory) game = claims_random_game (4, 16);
  g_autoptr (ChessHistory) other = claims_random_game (8, 16);
  g_autoptr (ChessReview) review = review_all (game);
  g_autofree char *text = chess_review_write (review);
  g_autoptr (ChessReview) read = chess_review_read (game, text);

  g_assert_nonnull (read);
  g_assert_false (chess_review_step (read));
  for (int ply = 0; ply < chess_history_get_length (game); ply++)
    {
      const ChessReviewedMove *move = chess_review_get_move (review, ply);
      g_autofree char *reason = chess_describe_advice (&move->reason);

      g_assert_cmpint (chess_review_get_move (read, ply)->verdict, ==, move->verdict);
      claims_assert_text (&chess_review_get_move (read, ply)->reason, reason);
      g_assert_cmpfloat (chess_review_get_chance (read, ply), ==,
                         chess_review_get_chance (review, ply));
    }

  g_assert_null (chess_review_read (other, text));
  for (size_t length = 0; text[length]; length++)
    {
      g_autofree char *cut = g_strndup (text, length);
      g_autofree char *spoilt = g_strdup (text);

      spoilt[length] = '\xff';
      g_assert_null (chess_review_read (game, cut));
      g_assert_null (chess_review_read (game, spoilt));
    }
  chess_history_truncate (game, 15);
  g_assert_null (chess_review_read (game, text));
}

static void
test_released_format (void)
{
  g_autoptr (ChessHistory) game = claims_play ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7");
  g_autoptr (ChessReview) review = chess_review_read (
      game, "ficheall-review 1\n7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\n0 f1f7;31999 f1f8;\n");

  g_assert_cmpfloat_with_epsilon (chess_review_get_chance (review, 1), 50, 0.1);
  claims_assert_text (
      &chess_review_get_move (review, 0)->better,
      "It was better to move the queen from f1 to f8. That checkmates the king on h8.");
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
assert_weightiest (const ChessReview *review, int length)
{
  int plies[CHESS_REVIEW_MAX_MOMENTS];

  g_assert_cmpint (chess_review_list_moments (review, CHESS_WHITE, true, plies), ==, 3);
  g_assert_true (plies[0] < plies[1] && plies[1] < plies[2]);
  for (int i = 0; i < CHESS_REVIEW_MAX_MOMENTS; i++)
    {
      const ChessReviewedMove *moment = chess_review_get_move (review, plies[i]);
      int n_weightier = 0;

      for (int ply = 0; ply < length; ply++)
        n_weightier += chess_review_weigh (review, ply) > chess_review_weigh (review, plies[i]);
      g_assert_cmpint (n_weightier, <, CHESS_REVIEW_MAX_MOMENTS);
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

      if (chess_history_get_length (game) > 30)
        assert_weightiest (review, chess_history_get_length (game));
      for (int ply = chess_history_get_length (game) - 1; ply >= 0; ply--)
        {
          const ChessReviewedMove *move = chess_review_get_move (review, ply);
          const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;

          g_assert_true (chess_setup_is_legal (setup, move->best));
          g_assert_true ((move->better.n_facts > 0) == (move->verdict != CHESS_VERDICT_GOOD));
          chess_history_truncate (game, ply);
          claims_check (&move->reason, game);
          claims_check (&move->better, game);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    g_test_add_data_func (reasons[i].path, &reasons[i], test_reason);
  g_test_add_func ("/review/scholars-mate", test_scholars_mate);
  g_test_add_func ("/review/retry-keeps-the-secret", test_retry_keeps_the_secret);
  g_test_add_func ("/review/retry-takes-quiet-moves", test_retry_takes_quiet_moves);
  g_test_add_func ("/review/no-praise-for-the-rim", test_no_praise_for_the_rim);
  g_test_add_func ("/review/stored", test_stored);
  g_test_add_func ("/review/released-format", test_released_format);
  g_test_add_func ("/review/nothing-to-judge", test_nothing_to_judge);
  g_test_add_func ("/review/seeded", test_seeded);

  return g_test_run ();
}
