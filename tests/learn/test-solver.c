/* Proves every exercise of the course: it can earn three stars, and each answer gets its due. */

#include "answers.h"
#include "core/outcome.h"
#include "core/random.h"
#include "learn/course.h"
#include "learn/endgame.h"
#include "learn/solution.h"
#include "oracle.h"

/* A runner that has played the first @turns of @solution. */
static ChessRunner *
start_at (const ChessStep *step, GStrv solution, int turns)
{
  ChessRunner *runner = chess_runner_new (step);
  int stride = step->kind == CHESS_STEP_STARS ? 1 : 2;

  for (int i = 0; i < turns; i++)
    g_assert_cmpint (kind_of (type_answer (runner, solution[i * stride])), <=,
                     CHESS_FEEDBACK_GO_ON);
  return runner;
}

static gboolean
is_right (const ChessStep *step,
          const ChessGoal *goal,
          int turn,
          const ChessSetup *setup,
          ChessBitboard stars,
          ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  gboolean safe = chess_goal_has (goal, CHESS_GOAL_SAFE);
  gboolean listed = FALSE;

  if (!oracle_may_move (&step->goal, setup, move))
    return FALSE;
  if (step->kind == CHESS_STEP_STARS)
    {
      if (safe && oracle_can_capture (&after))
        return FALSE;
      chess_setup_pass (&after);
      return oracle_count_star_moves (&after, stars & ~after.by_color[after.turn], goal) >= 0;
    }
  if (step->moves->len == 0)
    return oracle_accepts (goal, setup, move);

  for (guint i = 0; i < step->moves->len; i++)
    listed |= g_array_index (step->moves, ChessMove, i) == move &&
              (step->kind == CHESS_STEP_MOVE || (int) i == 2 * turn);
  return listed || chess_setup_is_checkmate (&after);
}

static void
assert_verdict (ChessRunner *runner, ChessMove move, gboolean right)
{
  ChessSetup before = chess_runner_get_scene (runner)->setup;
  g_autoptr (ChessFeedback) feedback = make_move (runner, move);
  char san[CHESS_MOVE_TEXT_SIZE];

  if (right != (feedback->kind <= CHESS_FEEDBACK_GO_ON))
    g_error ("%s should be %s", chess_setup_write_san (&before, move, san),
             right ? "right" : "wrong");
  if (right)
    return;

  g_assert_cmpint (feedback->kind, ==, CHESS_FEEDBACK_WRONG);
  g_assert_nonnull (feedback->text);
  g_assert_true (chess_setup_same (&before, &chess_runner_get_scene (runner)->setup));
  if (feedback->n_scenes == 2)
    g_assert_true (
        chess_setup_is_legal (&feedback->scenes[0].setup, feedback->scenes[1].last_move));
}

/* Tries every legal move at each of the solution's first @turns. */
static void
try_every_move (const ChessStep *step, GStrv solution, int turns)
{
  for (int turn = 0; turn < turns; turn++)
    {
      g_autoptr (ChessRunner) here = start_at (step, solution, turn);
      const ChessSetup *setup = &chess_runner_get_scene (here)->setup;
      ChessGoal goal =
          turn == 0 ? step->goal : oracle_rest_of (&step->goal, &step->start.setup, setup);
      ChessMoveList list;

      goal.within = step->goal.within - turn;
      chess_setup_list_moves (setup, &list);
      for (int i = 0; i < list.count; i++)
        {
          g_autoptr (ChessRunner) runner = start_at (step, solution, turn);

          assert_verdict (runner, list.moves[i],
                          is_right (step, &goal, turn, setup, step->squares, list.moves[i]));
        }
    }
}

/* With three pieces, a move is right just when it keeps the result. test-endgame proves the tables.
 */
static void
try_every_ending_move (const ChessStep *step)
{
  ChessEndgameValue wanted =
      chess_goal_has (&step->goal, CHESS_GOAL_DRAW) ? CHESS_ENDGAME_DRAW : CHESS_ENDGAME_LOSS;
  ChessMoveList list;

  chess_setup_list_moves (&step->start.setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      g_autoptr (ChessRunner) runner = chess_runner_new (step);
      ChessSetup after = chess_setup_after (&step->start.setup, list.moves[i]);

      assert_verdict (runner, list.moves[i], chess_endgame_probe (&after, NULL) == wanted);
    }
}

static void
assert_played_out (const ChessStep *step, const ChessStepScene *end)
{
  gboolean promoted = chess_move_kind (end->last_move) == CHESS_MOVE_PROMOTION;

  if (chess_goal_has (&step->goal, CHESS_GOAL_DRAW))
    {
      g_assert_cmpint (chess_endgame_probe (&end->setup, NULL), ==, CHESS_ENDGAME_DRAW);
      return;
    }
  g_assert_cmpint (end->setup.turn, !=, step->start.setup.turn);
  if (chess_goal_has (&step->goal, CHESS_GOAL_MATE))
    g_assert_true (chess_setup_is_checkmate (&end->setup));
  else if (chess_goal_has (&step->goal, CHESS_GOAL_PROMOTE))
    g_assert_true (promoted && !oracle_can_capture (&end->setup));
  else
    g_assert_true (promoted || chess_setup_count_moves (&end->setup) == 0);
}

static void
prove_moves (const ChessStep *step)
{
  int budget = G_MAXINT;
  g_auto (GStrv) solution = chess_step_solve (step, &budget);
  g_autoptr (ChessRunner) runner = NULL;
  int turns;

  g_assert_nonnull (solution);
  turns = (int) g_strv_length (solution);
  if (step->kind != CHESS_STEP_STARS)
    turns = (turns + 1) / 2;
  runner = start_at (step, solution, turns);
  g_assert_cmpint (chess_runner_get_stars (runner), ==, 3);

  if (step->kind == CHESS_STEP_STARS)
    {
      /* No promotion gives a short cut, even where the step does not count on one. */
      ChessGoal freely = { step->goal.parts | 1U << CHESS_GOAL_PROMOTE, .roles = step->goal.roles };

      g_assert_cmpint (turns, ==,
                       oracle_count_star_moves (&step->start.setup, step->squares, &freely));
      try_every_move (step, solution, 1);
    }
  else if (step->kind != CHESS_STEP_PLAY_OUT)
    try_every_move (step, solution, turns);
  else
    {
      assert_played_out (step, chess_runner_get_scene (runner));
      if (chess_endgame_probe (&step->start.setup, NULL) != CHESS_ENDGAME_UNKNOWN)
        try_every_ending_move (step);
    }
}

static int
find_right_choice (const ChessStep *step)
{
  const ChessSetup *setup = &step->start.setup;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  if (step->question == CHESS_ASK_NOTHING)
    return g_bit_nth_lsf (step->right_choices, -1);
  if (step->question == CHESS_ASK_ENDING)
    return list.count > 0 ? 0 : 2 - (chess_setup_checkers (setup) != 0);

  for (int i = 0; i < list.count; i++)
    if (chess_move_from (list.moves[i]) == step->asked.from &&
        chess_move_landing (list.moves[i]) == step->asked.to)
      return 0;
  return 1;
}

static void
prove_choose (const ChessStep *step)
{
  g_autoptr (ChessRunner) fresh = chess_runner_new (step);
  int n_choices = chess_runner_count_choices (fresh);
  int n_right = 0;

  for (int i = 0; i < (n_choices ? n_choices : CHESS_N_SQUARES); i++)
    {
      g_autoptr (ChessRunner) runner = chess_runner_new (step);
      g_autoptr (ChessFeedback) feedback =
          n_choices ? make_choice (runner, i) : pick_square (runner, i);
      gboolean right =
          n_choices ? i == find_right_choice (step) : (step->squares & chess_bit (i)) != 0;

      g_assert_cmpint (feedback->kind, ==, right ? CHESS_FEEDBACK_RIGHT : CHESS_FEEDBACK_WRONG);
      g_assert_cmpint (chess_runner_get_stars (runner), ==, right ? 3 : 0);
      g_assert_nonnull (feedback->text);
      n_right += right;
    }
  g_assert_cmpint (n_right, ==, 1);
}

/* Ours all build the starting position. The last right square is used first, to vary the order. */
static void
prove_place (const ChessStep *step)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_autoptr (ChessRunner) clumsy = chess_runner_new (step);
  ChessPosition standard;
  ChessColor color;
  ChessRole role;

  chess_position_init_standard (&standard);
  while (chess_runner_get_piece (runner, &color, &role))
    {
      ChessBitboard homes = chess_setup_pieces (&standard.setup, color, role) &
                            ~chess_setup_occupied (&chess_runner_get_scene (runner)->setup);
      ChessSquare last = CHESS_NO_SQUARE;

      for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
        if (homes & chess_bit (square))
          last = square;
        else
          g_assert_cmpint (kind_of (pick_square (clumsy, square)), ==, CHESS_FEEDBACK_WRONG);
      g_assert_cmpint (kind_of (pick_square (runner, last)), <=, CHESS_FEEDBACK_GO_ON);
      g_assert_cmpint (kind_of (pick_square (clumsy, last)), <=, CHESS_FEEDBACK_GO_ON);
    }
  g_assert_cmpint (chess_runner_get_stars (runner), ==, 3);
  g_assert_cmpint (chess_runner_get_stars (clumsy), ==, 1);
}

static void
prove_hints (const ChessStep *step)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  int n_hints = chess_runner_get_wants (runner) == CHESS_WANTS_MOVE ? 3 : 2;

  for (int i = 1; i <= n_hints; i++)
    {
      g_autoptr (ChessFeedback) hint = ask_hint (runner);

      g_assert_cmpint (hint->kind, ==, CHESS_FEEDBACK_HINT);
      g_assert_nonnull (hint->text);
      g_assert_cmpint (hint->gives_answer, ==, i == n_hints);
    }
}

/* Plays the move that the last hint shows. */
static void
follow_hint (ChessRunner *runner)
{
  g_autoptr (ChessFeedback) hint = ask_hint (runner);

  while (!hint->gives_answer)
    {
      chess_feedback_free (hint);
      hint = ask_hint (runner);
    }
  chess_feedback_free (make_move (runner, hint->answer));
}

/* A learner who flounders and then follows the hints always gets to the end. */
static void
prove_rescue (const ChessStep *step)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  ChessRandom random = { g_str_hash (step->key) };

  for (int turn = 0; turn < 100 && chess_runner_get_stars (runner) == 0; turn++)
    {
      ChessMoveList list;

      chess_setup_list_moves (&chess_runner_get_scene (runner)->setup, &list);
      if (turn < 5)
        chess_feedback_free (
            make_move (runner, list.moves[chess_random_below (&random, list.count)]));
      else
        follow_hint (runner);
    }
  g_assert_cmpint (chess_runner_get_stars (runner), >, 0);
}

static void
test_step (gconstpointer data)
{
  const ChessStep *step = data;

  if (step->kind == CHESS_STEP_CHOOSE)
    prove_choose (step);
  else if (step->kind == CHESS_STEP_PLACE)
    prove_place (step);
  else
    {
      prove_moves (step);
      prove_rescue (step);
    }
  prove_hints (step);
}

static void
add_lesson (const ChessLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      g_autofree char *path = g_strconcat ("/solver/", step->key, NULL);

      if (step->kind != CHESS_STEP_SHOW)
        g_test_add_data_func (path, step, test_step);
    }
}

int
main (int argc, char **argv)
{
  const ChessCourse *course;

  g_test_init (&argc, &argv, NULL);

  course = chess_course_get_default ();
  add_lesson (course->placement);
  for (guint i = 0; i < course->lessons->len; i++)
    add_lesson (course->lessons->pdata[i]);

  return g_test_run ();
}
