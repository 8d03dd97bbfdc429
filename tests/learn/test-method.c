/* The methods win, their hints fit their moves, and fresh positions are what they claim to be.
 * With -m thorough, on a hundred times as many positions. */

#include "answers.h"
#include "core/random.h"
#include "learn/course.h"
#include "learn/drill.h"
#include "learn/endgame.h"
#include "learn/solution.h"
#include "learn/two-rooks.h"

static int
count_samples (int quick)
{
  return g_test_thorough () ? 100 * quick : quick;
}

/* Any legal position with the pieces of @model. */
static ChessSetup
scatter (const ChessSetup *model, ChessRandom *random)
{
  ChessPosition position;
  ChessSetup setup;

  do
    {
      chess_setup_init (&setup);
      for (ChessBitboard left = chess_setup_occupied (model); left;)
        {
          ChessSquare square = chess_bitboard_pop (&left);

          chess_setup_put (&setup, chess_random_below (random, CHESS_N_SQUARES),
                           chess_setup_color_at (model, square),
                           chess_setup_role_at (model, square));
        }
    }
  while (chess_bitboard_count (chess_setup_occupied (&setup)) !=
             chess_bitboard_count (chess_setup_occupied (model)) ||
         !chess_position_from_setup (&position, &setup, NULL));
  return setup;
}

static void
test_drill (gconstpointer data)
{
  ChessMethod method = GPOINTER_TO_INT (data);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int seed = 0; seed < count_samples (15); seed++)
    {
      g_autoptr (ChessLesson) lesson = chess_lesson_new_drill (method, seed);
      g_autoptr (ChessLesson) again = chess_lesson_new_drill (method, seed);

      g_assert_cmpuint (chess_lesson_get_drills (lesson), ==, 1U << method);
      for (guint i = 0; i < CHESS_DRILL_LENGTH; i++)
        {
          const ChessStep *step = lesson->steps->pdata[i];
          int budget = G_MAXINT;
          g_auto (GStrv) solution = chess_step_solve (step, &budget);

          if (!solution)
            g_test_fail_printf ("%s is not solved within par", step->key);
          g_assert_nonnull (chess_lesson_find_step (again, step->id));
          g_hash_table_add (seen, g_strdup (step->key));
        }
    }
  g_assert_cmpuint (g_hash_table_size (seen), >, 30);
}

/* Wherever a learner has wandered with the result still in hand, the hints lead to the end. */
static void
test_rescue (gconstpointer data)
{
  ChessMethod method = GPOINTER_TO_INT (data);
  g_autoptr (ChessLesson) lesson = chess_lesson_new_drill (method, 0);
  ChessStep *step = lesson->steps->pdata[0];
  ChessSetup model = step->start.setup;
  ChessRandom random = { 1 };

  step->par = 0;
  for (int i = 0; i < count_samples (100); i++)
    {
      g_auto (GStrv) solution = NULL;
      int budget = G_MAXINT;
      ChessEndgameValue value;

      step->start.setup = scatter (&model, &random);
      value = chess_endgame_probe (&step->start.setup, NULL);
      if (value == (method == CHESS_METHOD_BLOCKADE ? CHESS_ENDGAME_LOSS : CHESS_ENDGAME_DRAW) ||
          chess_setup_count_moves (&step->start.setup) == 0)
        continue;
      solution = chess_step_solve (step, &budget);
      if (!solution)
        g_test_fail_printf ("The hints do not finish position %d", i);
    }
}

/* Each entry is one more than the best that the move generator can reach. */
static void
test_two_rooks_table (void)
{
  g_autoptr (ChessLesson) lesson = chess_lesson_new_drill (CHESS_METHOD_LADDER, 0);
  const ChessStep *model = lesson->steps->pdata[0];
  ChessRandom random = { 2 };
  int longest = 0;

  for (int sample = 0; sample < count_samples (5000); sample++)
    {
      ChessSetup setup = scatter (&model->start.setup, &random);
      int best = CHESS_TWO_ROOKS_NO_MATE;
      ChessMoveList list;

      chess_setup_list_moves (&setup, &list);
      for (int i = 0; i < list.count; i++)
        {
          ChessSetup after = chess_setup_after (&setup, list.moves[i]);
          int moves = chess_setup_checkers (&after) ? 1 : CHESS_TWO_ROOKS_NO_MATE;

          if (chess_setup_count_moves (&after) > 0)
            {
              chess_setup_play (&after, chess_two_rooks_defend (&after));
              moves = 1 + chess_two_rooks_count (&after);
            }
          best = MIN (best, moves);
        }
      g_assert_cmpint (chess_two_rooks_count (&setup), ==, best);
      longest = MAX (longest, best);
    }
  g_assert_cmpint (longest, ==, 7);
}

/* The queen drives the king to the edge before her own king stirs, as the lesson says. */
static void
test_hints_fit_moves (void)
{
  const ChessStep *step = chess_course_find_step (chess_course_get_default (), "queen-mate/middle");
  g_autoptr (ChessRunner) runner = chess_runner_new (step);

  while (chess_runner_get_stars (runner) == 0)
    {
      ChessSetup setup = chess_runner_get_scene (runner)->setup;
      g_autoptr (ChessFeedback) idea = ask_hint (runner);
      g_autoptr (ChessFeedback) piece = ask_hint (runner);
      g_autoptr (ChessFeedback) last = ask_hint (runner);
      gboolean walks = chess_setup_role_at (&setup, chess_move_from (last->answer)) == CHESS_KING;

      g_test_message ("%s %s", idea->text, last->text);
      g_assert_cmpint (piece->kind, ==, CHESS_FEEDBACK_HINT);
      g_assert_cmpint (walks, ==, g_str_has_prefix (idea->text, "The king is stuck at the edge"));
      g_assert_cmpint (kind_of (make_move (runner, last->answer)), <=, CHESS_FEEDBACK_GO_ON);
    }
}

/* Here the ladder gets stuck, as the rooks' own king is in their way. */
static void
test_ladder_gives_way (void)
{
  static const char text[] = "[lesson a]\ntitle: A\n[play-out b]\ntext: B\ngoal: mate\n"
                             "method: ladder\nwhite: Kc7 Ra3 Re8\nblack: Kd5\npar: 12\n";
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessCourse) course = chess_course_new_from_data (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_nonnull (course);
}

static void
test_ladder_uses_rooks (void)
{
  const ChessStep *step = chess_course_find_step (chess_course_get_default (), "two-rooks/middle");
  int budget = G_MAXINT;
  g_auto (GStrv) solution = chess_step_solve (step, &budget);

  for (char **move = solution; *move; move++)
    {
      g_test_message ("%s", *move);
      g_assert_false (g_str_has_prefix (*move, "e1"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (ChessMethod method = 1; method < CHESS_N_METHODS; method++)
    {
      g_autofree char *drill =
          g_strconcat ("/method/drill/", chess_method_to_string (method), NULL);
      g_autofree char *rescue =
          g_strconcat ("/method/rescue/", chess_method_to_string (method), NULL);

      g_test_add_data_func (drill, GINT_TO_POINTER (method), test_drill);
      g_test_add_data_func (rescue, GINT_TO_POINTER (method), test_rescue);
    }
  g_test_add_func ("/method/two-rooks-table", test_two_rooks_table);
  g_test_add_func ("/method/hints-fit-moves", test_hints_fit_moves);
  g_test_add_func ("/method/ladder-gives-way", test_ladder_gives_way);
  g_test_add_func ("/method/ladder-uses-rooks", test_ladder_uses_rooks);

  return g_test_run ();
}
