/* Runs the coach's review of one game off the main loop. */

#include "ui/review/reviewer.h"

struct _ChessReviewer
{
  GObject parent_instance;

  ChessHistory *game;
  ChessReview *review;
  int n_judged;
};

G_DEFINE_FINAL_TYPE (ChessReviewer, chess_reviewer, G_TYPE_OBJECT)

typedef struct
{
  int ply;
  ChessMove move;
} Retry;

static void
chess_reviewer_finalize (GObject *object)
{
  ChessReviewer *self = CHESS_REVIEWER (object);

  chess_review_free (self->review);
  chess_history_free (self->game);

  G_OBJECT_CLASS (chess_reviewer_parent_class)->finalize (object);
}

static void
chess_reviewer_class_init (ChessReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_reviewer_finalize;
}

static void
chess_reviewer_init (ChessReviewer *self)
{
}

ChessReviewer *
chess_reviewer_new (const ChessHistory *game)
{
  ChessReviewer *self = g_object_new (CHESS_TYPE_REVIEWER, NULL);

  self->game = chess_history_dup (game);
  self->review = chess_review_new (game);
  return self;
}

const ChessHistory *
chess_reviewer_get_game (ChessReviewer *self)
{
  return self->game;
}

const ChessReview *
chess_reviewer_get_review (ChessReviewer *self)
{
  return self->review;
}

static void
step_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ChessReviewer *self = source;

  self->n_judged += chess_review_step (self->review);
  g_task_return_int (task, self->n_judged);
}

void
chess_reviewer_step_async (ChessReviewer *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, chess_reviewer_step_async);
  g_task_run_in_thread (task, step_worker);
}

int
chess_reviewer_step_finish (ChessReviewer *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), -1);

  return (int) g_task_propagate_int (G_TASK (result), NULL);
}

static void
retry_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Retry *retry = data;
  ChessReviewedMove move =
      chess_review_retry (CHESS_REVIEWER (source)->review, retry->ply, retry->move);

  g_task_return_pointer (task, g_memdup2 (&move, sizeof move), g_free);
}

void
chess_reviewer_retry_async (ChessReviewer *self,
                            int ply,
                            ChessMove move,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Retry retry = { ply, move };

  g_task_set_source_tag (task, chess_reviewer_retry_async);
  g_task_set_task_data (task, g_memdup2 (&retry, sizeof retry), g_free);
  g_task_run_in_thread (task, retry_worker);
}

ChessReviewedMove *
chess_reviewer_retry_finish (ChessReviewer *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
