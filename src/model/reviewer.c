#include "model/reviewer.h"

#include "model/game-review.h"

/* Errors in older games are no longer the learner's. */
#define LATEST_GAMES 5

struct _ChessReviewer
{
  GObject parent_instance;

  ChessModel *model; /* NULL once it closes */
  GSignalGroup *library;
  guint delay;

  guint timer;
  GCancellable *working;
  GPtrArray *waiting; /* the ids of games, the latest last */
};

G_DEFINE_FINAL_TYPE (ChessReviewer, chess_reviewer, G_TYPE_OBJECT)

static void review_next (ChessReviewer *self);

static ChessLibrary *
get_library (ChessReviewer *self)
{
  return chess_learner_get_library (chess_model_get_learner (self->model));
}

static void
stop (ChessReviewer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);
}

/* The reviewer may be gone by then. */
static gboolean
was_stopped (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

static void
reviewed_cb (GObject *review, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (was_stopped (result))
    return;
  if (!chess_game_review_load_finish (CHESS_GAME_REVIEW (review), result, &error))
    g_debug ("No background review: %s", error->message);
  review_next (self);
}

static void
opened_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  ChessReviewer *self = data;
  g_autoptr (ChessGame) game = chess_library_open_finish (CHESS_LIBRARY (library), result, NULL);
  g_autoptr (ChessGameReview) review = NULL;

  if (was_stopped (result))
    return;
  if (game == NULL || !chess_game_is_over (game))
    {
      review_next (self);
      return;
    }

  g_debug ("Reviewing game %s in the background", chess_game_get_record (game)->id);
  review = chess_game_review_new (self->model, game);
  chess_game_review_load_async (review, self->working, reviewed_cb, self);
}

static gboolean
would_disturb (ChessReviewer *self)
{
  ChessGame *game = chess_model_get_game (self->model);

  return chess_coach_is_banned (chess_model_get_coach (self->model)) ||
         (game != NULL && !chess_game_is_over (game) && !chess_game_is_paused (game) &&
          chess_game_get_record (game)->control.base > 0);
}

static void
review_next (ChessReviewer *self)
{
  g_autofree char *id = NULL;

  if (self->waiting == NULL || self->waiting->len == 0 || would_disturb (self))
    {
      stop (self);
      return;
    }

  id = g_ptr_array_steal_index (self->waiting, self->waiting->len - 1);
  chess_library_open_async (get_library (self), id, self->working, opened_cb, self);
}

static void
listed_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  ChessReviewer *self = data;

  if (was_stopped (result))
    return;

  self->waiting = chess_library_list_unreviewed_finish (CHESS_LIBRARY (library), result, NULL);
  review_next (self);
}

static void
look_for_work (gpointer data)
{
  ChessReviewer *self = data;

  self->timer = 0;
  self->working = g_cancellable_new ();
  chess_library_list_unreviewed_async (get_library (self), LATEST_GAMES, self->working, listed_cb,
                                       self);
}

static void
start_over (ChessReviewer *self)
{
  stop (self);
  if (self->model == NULL)
    return;

  g_signal_group_set_target (self->library, get_library (self));
  self->timer = g_timeout_add_once (self->delay, look_for_work, self);
}

static void
let_go (ChessReviewer *self)
{
  stop (self);
  g_signal_group_set_target (self->library, NULL);
  g_clear_weak_pointer (&self->model);
}

static void
chess_reviewer_finalize (GObject *object)
{
  ChessReviewer *self = CHESS_REVIEWER (object);

  let_go (self);
  g_object_unref (self->library);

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
  self->library = g_signal_group_new (CHESS_TYPE_LIBRARY);
  g_signal_group_connect_swapped (self->library, "ladder-changed", G_CALLBACK (start_over), self);
}

ChessReviewer *
chess_reviewer_new (ChessModel *model, guint delay)
{
  ChessReviewer *self = g_object_new (CHESS_TYPE_REVIEWER, NULL);

  g_set_weak_pointer (&self->model, model);
  self->delay = delay;
  g_signal_connect_object (model, "notify::learner", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::game", G_CALLBACK (start_over), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_coach (model), "notify::banned", G_CALLBACK (start_over),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "closing", G_CALLBACK (let_go), self, G_CONNECT_SWAPPED);
  start_over (self);
  return self;
}

gboolean
chess_reviewer_is_idle (ChessReviewer *self)
{
  return self->timer == 0 && self->working == NULL;
}
