#include "model/lesson-end.h"

#include <glib/gi18n.h>

#include "model/stop-names.h"

static void
grade_lesson (ChessLessonEnd *self, ChessCourseProgress *progress, const ChessStop *stop)
{
  const ChessProfile *profile =
      chess_learner_get_profile (chess_course_progress_get_learner (progress));
  ChessStanding standing = chess_course_progress_get_standing (progress, stop);

  self->stars = standing.stars;
  self->asks_name = chess_dossier_get_taught (&(ChessDossier){ profile }) == stop->lesson->skills;
  if (standing.stars == 0)
    {
      self->text = g_strdup_printf (_ ("Steps that you skipped: %u"),
                                    stop->lesson->steps->len - standing.steps_done);
      return;
    }

  self->text = g_strdup (chess_name_stop (stop));
  self->lesson = stop->lesson;

  /* Our own path has a stop for that game. */
  self->first_game = stop->lesson->leads_to_game &&
                     chess_course_progress_get_course (progress) != chess_course_get_default ();
}

static void
grade_puzzles (ChessLessonEnd *self, const ChessExerciseSummary *summary)
{
  self->stars = chess_standing_grade (summary->solved, summary->count);
  self->text =
      g_strdup_printf (_ ("Solved with no help: %u of %u"), summary->solved, summary->count);
}

static void
offer_again (ChessLessonEnd *self, const ChessCourse *course, const ChessStop *stop)
{
  guint place = 0;

  g_ptr_array_find (course->stops, stop, &place);
  self->heading = _ ("Not finished yet");
  self->next = stop;
  self->again = TRUE;
  self->way_round = place + 1 < course->stops->len ? course->stops->pdata[place + 1] : NULL;
}

ChessLessonEnd *
chess_lesson_end_reach (ChessCourseProgress *progress,
                        const ChessStop *stop,
                        const ChessExerciseSummary *summary)
{
  ChessLessonEnd *self = g_new0 (ChessLessonEnd, 1);

  if (stop == NULL)
    self->text = g_strdup (_ ("Practise"));
  else if (stop->lesson != NULL)
    grade_lesson (self, progress, stop);
  else
    grade_puzzles (self, summary);

  if (stop != NULL)
    chess_course_progress_finish (progress, stop, self->stars);
  self->heading = _ ("Well done!");
  self->next = chess_course_progress_get_next (progress);
  if (stop != NULL && self->stars == 0)
    offer_again (self, chess_course_progress_get_course (progress), stop);
  return self;
}

void
chess_lesson_end_free (ChessLessonEnd *self)
{
  g_free (self->text);
  g_free (self);
}

/* A file may have several lessons, which lead to each other until all are done. */
static gboolean
ends_task (const ChessStop *stop, ChessCourseProgress *progress, const ChessTask *task)
{
  if (task->homework == NULL || task->homework->file == NULL)
    return task->stop == stop;

  return chess_task_is_done (task) &&
         g_strcmp0 (chess_course_progress_get_track (progress).file_name,
                    chess_lesson_file_get_name (task->homework->file)) == 0;
}

gboolean
chess_stop_ends_task (const ChessStop *stop, ChessCourseProgress *progress, const ChessPlan *plan)
{
  for (guint i = 0; i < plan->tasks->len; i++)
    if (ends_task (stop, progress, chess_plan_get_task (plan, i)))
      return TRUE;
  return FALSE;
}
