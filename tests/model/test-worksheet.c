/* What of an assignment goes on paper. */

#include "learn/course.h"
#include "model/worksheet.h"

#define N_PUZZLES 12

static void
test_lesson (void)
{
  const ChessLesson *lesson = chess_course_find_lesson (chess_course_get_default (), "checkmate");
  g_autoptr (ChessAssignment) assignment = chess_assignment_new ();
  g_autoptr (ChessWorksheet) worksheet = NULL;
  guint count = 0;

  chess_assignment_add_task (assignment, chess_homework_task_new_for_lesson ("checkmate"));
  worksheet = chess_worksheet_new (assignment, NULL);
  for (guint i = 0; i < lesson->steps->len; i++)
    if (((ChessStep *) lesson->steps->pdata[i])->kind != CHESS_STEP_SHOW)
      {
        ChessStep *step = chess_worksheet_dup_step (worksheet, count);

        g_assert_true (step == lesson->steps->pdata[i]);
        g_assert_cmpstr (chess_worksheet_get_title (worksheet, count), ==, lesson->title);
        chess_step_unref (step);
        count++;
      }
  g_assert_cmpuint (chess_worksheet_count (worksheet), ==, count);
  g_assert_cmpuint (count, <, lesson->steps->len);
}

static void
test_puzzles (void)
{
  g_autoptr (ChessAssignment) assignment = chess_assignment_new ();
  g_autoptr (ChessPuzzleSet) puzzles = chess_puzzle_set_new (NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (ChessWorksheet) first = NULL, again = NULL;

  chess_assignment_add_task (assignment,
                             chess_homework_task_new_for_puzzles (CHESS_SKILL_FORK, N_PUZZLES));
  first = chess_worksheet_new (assignment, puzzles);
  again = chess_worksheet_new (assignment, puzzles);
  g_assert_cmpuint (chess_worksheet_count (first), ==, N_PUZZLES);
  for (guint i = 0; i < N_PUZZLES; i++)
    {
      ChessStep *step = chess_worksheet_dup_step (first, i);
      ChessStep *same = chess_worksheet_dup_step (again, i);

      g_assert_true (chess_skill_set_has (step->skills, CHESS_SKILL_FORK));
      g_assert_true (g_hash_table_add (keys, g_strdup (step->key)));
      g_assert_cmpstr (same->key, ==, step->key);
      chess_step_unref (step);
      chess_step_unref (same);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/lesson", test_lesson);
  g_test_add_func ("/worksheet/puzzles", test_puzzles);
  return g_test_run ();
}
