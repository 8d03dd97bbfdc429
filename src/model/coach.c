#include "model/coach.h"

#include <glib/gi18n.h>

#include "coach/remarks.h"
#include "coach/threats.h"
#include "coach/warning.h"

#define EXPIRY_INTERVAL 30000 /* milliseconds */

struct _ChessCoach
{
  GObject parent_instance;

  GHashTable *bans; /* the set of their sources */
  ChessFairPlay *fair_play;
  guint expiry_id; /* for when its games with a clock must be over */
};

G_DEFINE_FINAL_TYPE (ChessCoach, chess_coach, G_TYPE_OBJECT)

enum
{
  PROP_BANNED = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* All that a worker thread reads. */
typedef struct
{
  ChessHistory *history;
  ChessMove move;
  int ply;
  const ChessReview *finished;

  ChessReview *review; /* under way; one thread at a time steps it */
  ChessReviewProgressFunc progress;
  gpointer progress_data;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->history, chess_history_free);
  g_clear_pointer (&question->review, chess_review_free);
  g_free (question);
}

static void
chess_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, chess_coach_is_banned (CHESS_COACH (object)));
}

static void
chess_coach_finalize (GObject *object)
{
  ChessCoach *self = CHESS_COACH (object);

  g_clear_handle_id (&self->expiry_id, g_source_remove);
  g_clear_pointer (&self->fair_play, chess_fair_play_free);
  g_hash_table_unref (self->bans);

  G_OBJECT_CLASS (chess_coach_parent_class)->finalize (object);
}

static void
chess_coach_class_init (ChessCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_coach_get_property;
  object_class->finalize = chess_coach_finalize;

  properties[PROP_BANNED] =
      g_param_spec_boolean ("banned", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_coach_init (ChessCoach *self)
{
  self->bans = g_hash_table_new (NULL, NULL);
}

ChessCoach *
chess_coach_new (void)
{
  return g_object_new (CHESS_TYPE_COACH, NULL);
}

void
chess_coach_set_banned (ChessCoach *self, gconstpointer source, gboolean banned)
{
  gboolean before = chess_coach_is_banned (self);

  if (banned)
    g_hash_table_add (self->bans, (gpointer) source);
  else
    g_hash_table_remove (self->bans, source);
  if (before != chess_coach_is_banned (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BANNED]);
}

gboolean
chess_coach_is_banned (ChessCoach *self)
{
  return g_hash_table_size (self->bans) > 0;
}

static void
follow_fair_play (gpointer data)
{
  ChessCoach *self = data;
  gboolean live = chess_fair_play_is_live (self->fair_play);

  self->expiry_id = live ? g_timeout_add_once (EXPIRY_INTERVAL, follow_fair_play, self) : 0;
  chess_coach_set_banned (self, &self->fair_play, live);
}

void
chess_coach_set_fair_play (ChessCoach *self, ChessFairPlay *fair_play)
{
  g_clear_handle_id (&self->expiry_id, g_source_remove);
  g_clear_pointer (&self->fair_play, chess_fair_play_free);
  self->fair_play = fair_play;
  follow_fair_play (self);
}

gboolean
chess_coach_check (ChessCoach *self, ChessGame *game, GError **error)
{
  return chess_coach_check_history (
      self, game,
      game != NULL && !chess_game_is_over (game) ? chess_game_get_record (game)->history : NULL,
      error);
}

gboolean
chess_coach_check_history (ChessCoach *self,
                           ChessGame *game,
                           const ChessHistory *history,
                           GError **error)
{
  g_return_val_if_fail (CHESS_IS_COACH (self), FALSE);

  if (chess_coach_is_banned (self))
    return chess_refuse_help (CHESS_COACH_ERROR_BANNED, error);
  if (game != NULL && !chess_game_allows_help (game))
    return chess_refuse_help (CHESS_COACH_ERROR_GAME_RUNNING, error);

  /* A server's own word on its game is newer than the store's. */
  return history == NULL || (game != NULL && chess_game_is_remote (game)) ||
         chess_fair_play_check (self->fair_play, history, error);
}

/* Takes what @question holds. NULL if it is refused, which @callback is then told. */
static GTask *
ask (ChessCoach *self,
     ChessGame *game,
     Question question,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  GError *error = NULL;

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  if (chess_coach_check_history (self, game, question.history, &error))
    return g_steal_pointer (&task);

  g_task_return_error (task, error);
  return NULL;
}

/* An answer that comes after a ban began stays in its task, and is freed with it. */
static gpointer
answer (ChessCoach *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (!g_task_had_error (G_TASK (result)) && !chess_coach_check (self, NULL, error))
    return NULL;
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
chess_coach_find_threats (ChessCoach *self, ChessGame *game, ChessAdvice *threats, GError **error)
{
  if (!chess_coach_check (self, game, error))
    return FALSE;

  *threats = chess_threats_find (chess_history_get_current (chess_game_get_record (game)->history));
  return TRUE;
}

static void
hint_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  ChessHint hint;

  if (chess_hint_find (&hint, question->history))
    g_task_return_pointer (task, g_memdup2 (&hint, sizeof hint), g_free);
  else
    g_task_return_new_error (task, CHESS_COACH_ERROR, CHESS_COACH_ERROR_NO_MOVE, "%s",
                             _ ("The game is over."));
}

void
chess_coach_hint_async (ChessCoach *self,
                        ChessGame *game,
                        const ChessHistory *history,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = ask (self, game, (Question){ .history = chess_history_dup (history) },
                                cancellable, callback, user_data);

  if (task != NULL)
    g_task_run_in_thread (task, hint_worker);
}

ChessHint *
chess_coach_hint_finish (ChessCoach *self, GAsyncResult *result, GError **error)
{
  return answer (self, result, error);
}

static void
remark_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  ChessWarning warning;
  ChessRemark remark = { .warns =
                             chess_warning_find (&warning, question->history, question->move) };

  if (remark.warns)
    remark.advice = warning.advice;
  if (remark.warns || chess_praise_find (&remark.advice, question->history, question->move))
    g_task_return_pointer (task, g_memdup2 (&remark, sizeof remark), g_free);
  else
    g_task_return_pointer (task, NULL, NULL);
}

void
chess_coach_remark_async (ChessCoach *self,
                          ChessGame *game,
                          ChessMove move,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  Question question = { .history = chess_history_dup (chess_game_get_record (game)->history),
                        .move = move };
  g_autoptr (GTask) task = ask (self, game, question, cancellable, callback, user_data);

  if (task != NULL)
    g_task_run_in_thread (task, remark_worker);
}

ChessRemark *
chess_coach_remark_finish (ChessCoach *self, GAsyncResult *result, GError **error)
{
  return answer (self, result, error);
}

static void
step_worker (GTask *step, gpointer self, gpointer review, GCancellable *cancellable)
{
  g_task_return_boolean (step, chess_review_step (review));
}

static void stepped_cb (GObject *self, GAsyncResult *step, gpointer data);

/* A move at a time, so that it can show progress and stop. Takes @task. */
static void
step_review (GTask *task)
{
  Question *question = g_task_get_task_data (task);
  g_autoptr (GTask) step = g_task_new (g_task_get_source_object (task), NULL, stepped_cb, task);

  g_task_set_task_data (step, question->review, NULL);
  g_task_run_in_thread (step, step_worker);
}

static void
stepped_cb (GObject *self, GAsyncResult *step, gpointer data)
{
  g_autoptr (GTask) task = data;
  Question *question = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  if (!chess_coach_check (CHESS_COACH (self), NULL, &error))
    g_task_return_error (task, error);
  else if (!g_task_propagate_boolean (G_TASK (step), NULL))
    g_task_return_pointer (task, g_steal_pointer (&question->review),
                           (GDestroyNotify) chess_review_free);
  else
    {
      question->ply++;
      if (question->progress != NULL)
        question->progress ((double) question->ply / chess_history_get_length (question->history),
                            question->progress_data);
      step_review (g_steal_pointer (&task));
    }
}

void
chess_coach_review_async (ChessCoach *self,
                          ChessGame *game,
                          const ChessHistory *history,
                          GCancellable *cancellable,
                          ChessReviewProgressFunc progress,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  Question question = { .history = chess_history_dup (history),
                        .review = chess_review_new (history),
                        .progress = progress,
                        .progress_data = user_data };
  GTask *task = ask (self, game, question, cancellable, callback, user_data);

  if (task != NULL)
    step_review (task);
}

ChessReview *
chess_coach_review_finish (ChessCoach *self, GAsyncResult *result, GError **error)
{
  return answer (self, result, error);
}

static void
retry_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  ChessReviewedMove move = chess_review_retry (question->finished, question->ply, question->move);

  g_task_return_pointer (task, g_memdup2 (&move, sizeof move), g_free);
}

void
chess_coach_retry_async (ChessCoach *self,
                         const ChessReview *review,
                         int ply,
                         ChessMove move,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task =
      ask (self, NULL, (Question){ .move = move, .ply = ply, .finished = review }, cancellable,
           callback, user_data);

  if (task != NULL)
    g_task_run_in_thread (task, retry_worker);
}

ChessReviewedMove *
chess_coach_retry_finish (ChessCoach *self, GAsyncResult *result, GError **error)
{
  return answer (self, result, error);
}
