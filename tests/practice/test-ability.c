#include "practice/ability.h"

#define DAY ((gint64) 86400)

static void
add_puzzle (ChessAbility *ability,
            const char *id,
            const char *skills,
            int rating,
            gboolean solved,
            gint64 time)
{
  chess_ability_add (
      ability, &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                .item = id,
                                .skills = skills,
                                .rating = rating,
                                .result = solved ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_HELPED,
                                .time = time });
}

static double
rate_one (ChessAttemptResult result, ChessAttemptMode mode, int slips)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);

  chess_ability_add (ability, &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                               .item = "a",
                                               .rating = 800,
                                               .result = result,
                                               .mode = mode,
                                               .slips = slips });
  return chess_ability_get_rating (ability).rating - 800;
}

static void
test_what_counts (void)
{
  double gain = rate_one (CHESS_ATTEMPT_SOLVED, CHESS_ATTEMPT_MODE_MIXED, 0);

  g_assert_cmpfloat_with_epsilon (gain, 199, 1);
  g_assert_cmpfloat_with_epsilon (rate_one (CHESS_ATTEMPT_HELPED, CHESS_ATTEMPT_MODE_MIXED, 1),
                                  -gain, 0.01);
  g_assert_cmpfloat_with_epsilon (rate_one (CHESS_ATTEMPT_LEFT, CHESS_ATTEMPT_MODE_MIXED, 1), -gain,
                                  0.01);
  g_assert_cmpfloat_with_epsilon (rate_one (CHESS_ATTEMPT_SOLVED, CHESS_ATTEMPT_MODE_THEME, 0), 72,
                                  1);
  g_assert_cmpfloat (rate_one (CHESS_ATTEMPT_LEFT, CHESS_ATTEMPT_MODE_MIXED, 0), ==, 0);
  g_assert_cmpfloat (rate_one (CHESS_ATTEMPT_FAILED, CHESS_ATTEMPT_MODE_CHALLENGE, 1), ==, 0);
}

static void
test_first_try (void)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);
  double rating;

  add_puzzle (ability, "a", "fork", 600, FALSE, 1);
  rating = chess_ability_get_rating (ability).rating;
  add_puzzle (ability, "a", "fork", 600, TRUE, DAY);
  g_assert_cmpfloat (chess_ability_get_rating (ability).rating, ==, rating);
  g_assert_cmpint (chess_ability_count_rated (ability), ==, 1);
  g_assert_cmpint (chess_ability_get_skill (ability, CHESS_SKILL_FORK).tries, ==, 2);
  g_assert_true (chess_ability_has_tried_puzzle (ability, "a"));
  g_assert_false (chess_ability_has_tried_puzzle (ability, "b"));
}

/* A file may hold any rating, and a learner may miss everything. */
static void
test_extremes (void)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);

  for (int i = 0; i < 2000; i++)
    {
      g_autofree char *id = g_strdup_printf ("%d", i);
      double rating;

      add_puzzle (ability, id, "pin", i < 1000 ? 200 : 1000000, i >= 1000, i);
      rating = chess_ability_get_rating (ability).rating;
      g_assert_true (rating >= 100 && rating <= 3500);
      rating = chess_ability_get_skill (ability, CHESS_SKILL_PIN).rating;
      g_assert_true (rating >= 100 && rating <= 3500);
    }
}

static void
test_mastery (void)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);
  static const struct
  {
    int count, day;
    gboolean solved;
    ChessMastery mastery;
  } sittings[] = {
    { 0, 0, TRUE, CHESS_MASTERY_NEW },        { 2, 0, TRUE, CHESS_MASTERY_LEARNING },
    { 20, 0, TRUE, CHESS_MASTERY_CONFIDENT }, { 2, 1, TRUE, CHESS_MASTERY_CONFIDENT },
    { 2, 2, TRUE, CHESS_MASTERY_MASTERED },   { 5, 3, FALSE, CHESS_MASTERY_LEARNING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sittings); i++)
    {
      for (int j = 0; j < sittings[i].count; j++)
        {
          g_autofree char *id = g_strdup_printf ("%zu/%d", i, j);

          add_puzzle (ability, id, "fork", 700, sittings[i].solved, sittings[i].day * DAY + j);
        }
      g_assert_cmpint (chess_ability_get_skill (ability, CHESS_SKILL_FORK).mastery, ==,
                       sittings[i].mastery);
      g_assert_cmpint (chess_ability_get_skill (ability, CHESS_SKILL_FORK).stuck, ==,
                       !sittings[i].solved);
    }
}

static void
test_weakest (void)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);
  ChessSkill skills[4];

  add_puzzle (ability, "a", "fork", 600, TRUE, 1);
  add_puzzle (ability, "b", "pin", 600, FALSE, 2);
  chess_ability_add (ability, &(ChessAttempt){ .kind = CHESS_ATTEMPT_MISTAKE,
                                               .item = "game/3",
                                               .skills = "unknown skewer",
                                               .result = CHESS_ATTEMPT_FAILED });

  g_assert_cmpint (chess_ability_list_weakest (ability, ~(ChessSkillSet) 0, skills, 4), ==, 3);
  g_assert_cmpint (skills[2], ==, CHESS_SKILL_FORK);
  g_assert_cmpint (
      chess_ability_list_weakest (ability, chess_skill_set_parse ("fork  pin mate"), skills, 1), ==,
      1);
  g_assert_cmpint (skills[0], ==, CHESS_SKILL_PIN);
}

static void
test_main_skill (void)
{
  static const char *const cases[][2] = {
    { "mate mateIn2 backRankMate", "backRankMate" }, { "mate mateIn1", "mateIn1" },
    { "fork rookEndgame sacrifice", "fork" },        { "mate", "mate" },
    { "defensiveMove pieceSafety", "pieceSafety" },  { "mateIn", "none" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (
        chess_skill_to_string (chess_skill_set_get_main (chess_skill_set_parse (cases[i][0]))), ==,
        cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ability/what-counts", test_what_counts);
  g_test_add_func ("/ability/first-try", test_first_try);
  g_test_add_func ("/ability/extremes", test_extremes);
  g_test_add_func ("/ability/mastery", test_mastery);
  g_test_add_func ("/ability/weakest", test_weakest);
  g_test_add_func ("/ability/main-skill", test_main_skill);
  return g_test_run ();
}
