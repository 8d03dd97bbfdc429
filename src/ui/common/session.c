#include "ui/common/session.h"

#include "store/games.h"

/* How much of a running clock a crash can give back. */
#define CLOCK_SAVE_INTERVAL (1500 * G_TIME_SPAN_MILLISECOND)

struct _ChessSession
{
  GObject parent_instance;

  ChessStore *store;
  ChessGame *game;
  gint64 saved_at;
};

G_DEFINE_FINAL_TYPE (ChessSession, chess_session, G_TYPE_OBJECT)

static ChessSession *instance;
static guint game_replaced_signal, game_changed_signal;

static void
save (ChessSession *self)
{
  self->saved_at = g_get_monotonic_time ();
  chess_store_save_game (self->store, chess_game_get_record (self->game));
}

static void
game_changed_cb (ChessSession *self, ChessGameEvent event)
{
  if (event != CHESS_GAME_TICKED || g_get_monotonic_time () - self->saved_at >= CLOCK_SAVE_INTERVAL)
    save (self);
  g_signal_emit (self, game_changed_signal, 0, (int) event);
}

static void
put_game_aside (ChessSession *self)
{
  if (self->game == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->game, self);
  chess_game_set_paused (self->game, TRUE);
  if (chess_game_get_record (self->game)->control.base > 0)
    save (self);
  g_clear_object (&self->game);
}

static void
set_game (ChessSession *self, ChessGame *game, gboolean paused)
{
  put_game_aside (self);
  self->game = game;
  chess_game_set_paused (game, paused);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed_cb), self);
  g_signal_emit (self, game_replaced_signal, 0);
}

static void
chess_session_dispose (GObject *object)
{
  ChessSession *self = CHESS_SESSION (object);

  put_game_aside (self);
  if (self->store != NULL)
    chess_store_close (self->store);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (chess_session_parent_class)->dispose (object);
}

static void
chess_session_class_init (ChessSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_session_dispose;

  game_replaced_signal = g_signal_new ("game-replaced", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  game_changed_signal = g_signal_new ("game-changed", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
chess_session_init (ChessSession *self)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "ficheall", "ficheall.db", NULL);

  self->store = chess_store_new (path);
}

ChessSession *
chess_session_new (void)
{
  g_return_val_if_fail (instance == NULL, NULL);

  g_set_weak_pointer (&instance, g_object_new (CHESS_TYPE_SESSION, NULL));
  return instance;
}

ChessSession *
chess_session_get (void)
{
  return instance;
}

static void
last_game_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GPtrArray) records = chess_store_read_finish (CHESS_STORE (store), result, NULL);
  ChessSession *self = g_task_get_source_object (task);
  gboolean found = records != NULL && records->len > 0 && self->game == NULL;

  if (found)
    {
      ChessRecord *record = g_ptr_array_steal_index (records, 0);

      set_game (self, chess_game_new_for_record (record), record->control.base > 0);
    }
  g_task_return_boolean (task, found);
}

void
chess_session_restore_async (ChessSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  chess_store_list_games_async (self->store, 1, NULL, last_game_cb,
                                g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_session_restore_finish (ChessSession *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

ChessStore *
chess_session_get_store (ChessSession *self)
{
  return self->store;
}

ChessGame *
chess_session_get_game (ChessSession *self)
{
  return self->game;
}

void
chess_session_start (ChessSession *self, ChessRecord *record)
{
  set_game (self, chess_game_new_for_record (record), FALSE);
  save (self);
}

void
chess_session_reopen (ChessSession *self, ChessRecord *record)
{
  set_game (self, chess_game_new_for_record (record), record->control.base > 0);
  save (self);
}

void
chess_session_close_game (ChessSession *self)
{
  put_game_aside (self);
  g_signal_emit (self, game_replaced_signal, 0);
}
