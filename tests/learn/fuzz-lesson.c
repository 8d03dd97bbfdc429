/* A libFuzzer target: reads any bytes as a lesson file, then errs and takes hints in its steps. */

#include "answers.h"
#include "learn/course.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
run_step (const ChessStep *step, size_t seed)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);

  for (int turn = 0; turn < 4; turn++)
    {
      ChessMoveList list;

      chess_setup_list_moves (&chess_runner_get_scene (runner)->setup, &list);
      if (list.count > 0)
        chess_feedback_free (make_move (runner, list.moves[(seed + turn) % list.count]));
      chess_feedback_free (make_choice (runner, turn));
      chess_feedback_free (pick_square (runner, turn));
      chess_feedback_free (ask_hint (runner));
      chess_feedback_free (ask_hint (runner));
      g_free (chess_runner_dup_text (runner));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessCourse) course = chess_course_new_from_data ((const char *) data, size, &error);
  const ChessLesson *lesson;

  if (!course)
    {
      g_assert (error && g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  lesson = course->lessons->pdata[0];
  for (guint i = 0; i < lesson->steps->len; i++)
    run_step (lesson->steps->pdata[i], size);
  return 0;
}
