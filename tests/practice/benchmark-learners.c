/* Simulated learners, each weak at one skill, solve the shipped puzzles as the ratings predict. */

#include <math.h>

#include "learn/lesson.h"
#include "model/puzzle-picker.h"

#define N_RUNS 300
#define N_SETTLING 40
#define N_PUZZLES 150
#define WEAKNESS 300

typedef struct
{
  int rated, suited, found, all;
} Passes;

static gboolean
try_next (ChessPuzzleSet *puzzles, ChessAbility *ability, int rating, ChessSkill weak, GRand *rand)
{
  g_autoptr (GHashTable) given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChessSkill theme;
  g_autofree char *skills = NULL;
  ChessPuzzle puzzle;
  gboolean solved;

  g_assert_true (chess_pick_puzzle (&(ChessPuzzlePicker){ puzzles, ability, given, rand }, 0,
                                    CHESS_DIFFICULTY_NORMAL, &puzzle, &theme));
  rating -= chess_skill_set_has (puzzle.skills, weak) ? WEAKNESS : 0;
  solved = g_rand_double (rand) < 1 / (1 + pow (10, (puzzle.rating - rating) / 400.0));
  skills = chess_skill_set_dup_ids (puzzle.skills);
  chess_ability_add (
      ability, &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                .item = puzzle.id,
                                .skills = skills,
                                .rating = puzzle.rating,
                                .result = solved ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED });
  return solved;
}

static void
run (ChessPuzzleSet *puzzles, int rating, ChessSkill weak, GRand *rand, Passes *passes)
{
  g_autoptr (ChessAbility) ability = chess_ability_new (NULL);
  ChessSkill weakest[3];
  gboolean rated, suited, found;
  double solved = 0;

  for (int i = 0; i < N_SETTLING; i++)
    try_next (puzzles, ability, rating, weak, rand);
  rated = fabs (chess_ability_get_rating (ability).rating - rating) <= 150;

  for (int i = N_SETTLING; i < N_PUZZLES; i++)
    solved += try_next (puzzles, ability, rating, weak, rand);
  suited = fabs (solved / (N_PUZZLES - N_SETTLING) - 0.8) <= 0.1001;

  g_assert_cmpint (
      chess_ability_list_weakest (ability, chess_list_puzzle_themes (puzzles), weakest, 3), ==, 3);
  found = weakest[0] == weak || weakest[1] == weak || weakest[2] == weak;
  g_debug ("%d %s: %d %.2f %d", rating, chess_skill_to_string (weak), rated,
           solved / (N_PUZZLES - N_SETTLING), found);

  passes->rated += rated;
  passes->suited += suited;
  passes->found += found;
  passes->all += rated && suited && found;
}

/* Each theme is the weak one in turn. */
static void
benchmark_learner (gconstpointer data)
{
  g_autoptr (ChessPuzzleSet) puzzles = chess_puzzle_set_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ChessSkill themes[CHESS_N_SKILLS];
  int n_themes = chess_sort_puzzle_themes (chess_list_mixed_themes (puzzles), themes);
  Passes passes = { 0 };

  for (int i = 0; i < N_RUNS; i++)
    run (puzzles, GPOINTER_TO_INT (data), themes[i % n_themes], rand, &passes);

  g_test_message (
      "Of %d runs over %d themes: rated within 150 in %d, solved 70 to 90%% in %d, weak skill found in %d, all three in %d",
      N_RUNS, n_themes, passes.rated, passes.suited, passes.found, passes.all);
  if (MIN (passes.rated, MIN (passes.suited, passes.found)) < N_RUNS * 9 / 10)
    g_test_fail_printf ("One measure holds in fewer than nine runs of ten");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/learners/700", GINT_TO_POINTER (700), benchmark_learner);
  g_test_add_data_func ("/learners/1000", GINT_TO_POINTER (1000), benchmark_learner);
  g_test_add_data_func ("/learners/1400", GINT_TO_POINTER (1400), benchmark_learner);
  return g_test_run ();
}
