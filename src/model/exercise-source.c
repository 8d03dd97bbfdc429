#include "model/exercise-source.h"

#include "learn/retry.h"

G_DEFINE_INTERFACE (ChessExerciseSource, chess_exercise_source, G_TYPE_OBJECT)

static void
chess_exercise_source_default_init (ChessExerciseSourceInterface *iface)
{
}

void
chess_exercise_source_prepare_at_once (ChessExerciseSource *self, guint index, GTask *task)
{
  g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

ChessExercise *
chess_exercise_new (ChessStep *step, ChessAttemptKind kind, char *item)
{
  ChessExercise *self = g_new0 (ChessExercise, 1);

  self->step = step;
  self->kind = kind;
  self->item = item;
  return self;
}

ChessExercise *
chess_exercise_new_for_error (ChessGameReview *review, int ply)
{
  ChessExercise *self =
      chess_exercise_new (chess_step_new_retry (chess_game_review_get_findings (review), ply),
                          CHESS_ATTEMPT_PRACTICE, chess_game_review_dup_item (review, ply));

  self->progress = *chess_game_review_get_tries (review, ply);
  self->review = g_object_ref (review);
  self->ply = ply;
  return self;
}

void
chess_exercise_free (ChessExercise *self)
{
  chess_step_unref (self->step);
  g_free (self->item);
  g_clear_object (&self->review);
  g_free (self);
}
