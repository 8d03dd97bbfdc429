#include "model/step-source.h"

#include <glib/gi18n.h>

#include "learn/drill.h"

struct _ChessStepSource
{
  GObject parent_instance;

  ChessCourseProgress *course; /* NULL for a drill or a game's errors */
  const ChessLesson *lesson;
  ChessLesson *drill; /* the lesson, if it is one */
  GQueue waiting;     /* of ChessExercise */
  guint count;
};

static void source_init (ChessExerciseSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessStepSource,
                               chess_step_source,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_EXERCISE_SOURCE, source_init))

static const char *
get_title (ChessExerciseSource *source)
{
  const ChessLesson *lesson = CHESS_STEP_SOURCE (source)->lesson;

  return lesson != NULL ? chess_lesson_translate (lesson->title) : _ ("Practise");
}

static guint
get_count (ChessExerciseSource *source)
{
  return CHESS_STEP_SOURCE (source)->count;
}

static ChessExercise *
create (ChessExerciseSource *source, guint index)
{
  return g_queue_pop_head (&CHESS_STEP_SOURCE (source)->waiting);
}

static void
started (ChessExerciseSource *source, const ChessExercise *exercise)
{
  ChessStepSource *self = CHESS_STEP_SOURCE (source);

  if (self->course != NULL)
    chess_course_progress_set_place (self->course, self->lesson != NULL ? exercise->step->key
                                                                        : CHESS_PLACE_PRACTICE);
}

static void
source_init (ChessExerciseSourceInterface *iface)
{
  iface->get_title = get_title;
  iface->count = get_count;
  iface->create = create;
  iface->started = started;
}

static void
chess_step_source_finalize (GObject *object)
{
  ChessStepSource *self = CHESS_STEP_SOURCE (object);

  g_queue_clear_full (&self->waiting, (GDestroyNotify) chess_exercise_free);
  g_clear_pointer (&self->drill, chess_lesson_free);
  g_clear_object (&self->course);

  G_OBJECT_CLASS (chess_step_source_parent_class)->finalize (object);
}

static void
chess_step_source_class_init (ChessStepSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_step_source_finalize;
}

static void
chess_step_source_init (ChessStepSource *self)
{
}

ChessExercise *
chess_exercise_new_for_step (ChessCourseProgress *course, const ChessStep *step)
{
  ChessExercise *exercise = chess_exercise_new (chess_step_ref (step), CHESS_ATTEMPT_STEP,
                                                chess_course_progress_dup_item (course, step));

  exercise->progress = *chess_course_progress_get_step (course, step);
  return exercise;
}

ChessExerciseSource *
chess_step_source_new (ChessCourseProgress *course,
                       const ChessLesson *lesson,
                       const GPtrArray *steps)
{
  ChessStepSource *self = g_object_new (CHESS_TYPE_STEP_SOURCE, NULL);

  self->course = g_object_ref (course);
  self->lesson = lesson;
  self->count = steps->len;
  for (guint i = 0; i < steps->len; i++)
    {
      ChessExercise *exercise = chess_exercise_new_for_step (course, steps->pdata[i]);

      exercise->done = lesson != NULL && exercise->progress.stars > 0;
      g_queue_push_tail (&self->waiting, exercise);
    }
  return CHESS_EXERCISE_SOURCE (self);
}

ChessExerciseSource *
chess_step_source_new_for_review (ChessGameReview *review, const int *plies, int count)
{
  ChessStepSource *self = g_object_new (CHESS_TYPE_STEP_SOURCE, NULL);

  self->count = count;
  for (int i = 0; i < count; i++)
    g_queue_push_tail (&self->waiting, chess_exercise_new_for_error (review, plies[i]));
  return CHESS_EXERCISE_SOURCE (self);
}

ChessExerciseSource *
chess_step_source_new_for_drill (ChessMethod method)
{
  ChessStepSource *self = g_object_new (CHESS_TYPE_STEP_SOURCE, NULL);

  self->lesson = self->drill = chess_lesson_new_drill (method, g_random_int ());
  self->count = self->drill->steps->len;
  for (guint i = 0; i < self->count; i++)
    {
      const ChessStep *step = self->drill->steps->pdata[i];

      g_queue_push_tail (
          &self->waiting,
          chess_exercise_new (chess_step_ref (step), CHESS_ATTEMPT_STEP, g_strdup (step->key)));
    }
  return CHESS_EXERCISE_SOURCE (self);
}

const ChessLesson *
chess_step_source_get_lesson (ChessStepSource *self)
{
  return self->lesson;
}
