/* The story of a review: praise that was earned, and the habit to work on. */

#include "claims.h"
#include "words/advice/story.h"

#define SCHOLARS_MATE "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"

static ChessStory
tell (const char *moves, ChessColor learner, const int *helped, int n_helped)
{
  g_autoptr (ChessHistory) game = claims_play (NULL, moves);
  ChessReview *review = chess_review_new (game);
  ChessStory story;

  while (chess_review_step (review))
    continue;
  story = chess_story_tell (review, learner, helped, n_helped);
  chess_review_free (review);
  return story;
}

static void
test_winner_and_loser (void)
{
  ChessStory white = tell (SCHOLARS_MATE, CHESS_WHITE, NULL, 0);
  ChessStory black = tell (SCHOLARS_MATE, CHESS_BLACK, NULL, 0);

  g_assert_cmpstr (chess_describe_strength (&white), ==, "You found the checkmate.");
  g_assert_cmpint (white.strength_ply, ==, 6);
  g_assert_cmpint (black.weakness, ==, CHESS_CAUSE_ALLOWS_MATE);
  g_assert_cmpint (black.skill, ==, CHESS_SKILL_ATTACKING_F2_F7);
  g_assert_cmpint (black.weakness_ply, ==, 5);
  g_assert_cmpint (black.n_moments, ==, 1);
}

static void
test_help_earns_no_praise (void)
{
  const int helped[] = { 6, 4, 2, 0 };

  g_assert_cmpint (tell (SCHOLARS_MATE, CHESS_WHITE, helped, 1).strength, ==,
                   CHESS_STRENGTH_DEVELOPMENT);
  g_assert_cmpint (tell (SCHOLARS_MATE, CHESS_WHITE, helped, 4).strength, ==, CHESS_STRENGTH_NONE);
}

static void
test_habit (void)
{
  ChessStory story = tell ("e4 e5 Ba6 Nxa6 Nf3 Nf6 Nd4 exd4", CHESS_WHITE, NULL, 0);

  g_assert_cmpint (story.weakness, ==, CHESS_CAUSE_HANGS);
  g_assert_cmpint (story.skill, ==, CHESS_SKILL_PIECE_SAFETY);
  g_assert_cmpint (story.n_errors, >=, 2);
}

static void
test_no_moves (void)
{
  ChessStory story = tell ("e4", CHESS_BLACK, NULL, 0);

  g_assert_null (chess_describe_strength (&story));
  g_assert_null (chess_describe_weakness (&story));
  g_assert_cmpint (story.weakness_ply, ==, -1);
}

static void
test_every_story_has_words (void)
{
  for (int strength = 1; strength < CHESS_N_STRENGTHS; strength++)
    g_assert_nonnull (chess_describe_strength (&(ChessStory){ .strength = strength }));
  for (int cause = 1; cause < CHESS_N_CAUSES; cause++)
    g_assert_nonnull (chess_describe_weakness (&(ChessStory){ .weakness = cause }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/story/winner-and-loser", test_winner_and_loser);
  g_test_add_func ("/story/help-earns-no-praise", test_help_earns_no_praise);
  g_test_add_func ("/story/habit", test_habit);
  g_test_add_func ("/story/no-moves", test_no_moves);
  g_test_add_func ("/story/every-story-has-words", test_every_story_has_words);

  return g_test_run ();
}
