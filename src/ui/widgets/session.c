#include "ui/widgets/session.h"

#include <glib/gi18n.h>

#include "store/games.h"
#include "store/learners.h"
#include "store/transfer.h"
#include "ui/widgets/settings.h"

/* How much of a running clock a crash can give back. */
#define CLOCK_SAVE_INTERVAL (1500 * G_TIME_SPAN_MILLISECOND)

struct _ChessSession
{
  GObject parent_instance;

  ChessStore *store;
  ChessGame *game;
  gint64 saved_at;
  gboolean has_played; /* whether the current learner has had a game */

  GPtrArray *learners;
  ChessProfile *learner; /* one of them */
};

G_DEFINE_FINAL_TYPE (ChessSession, chess_session, G_TYPE_OBJECT)

static ChessSession *instance;
static guint game_replaced_signal, game_changed_signal;
static guint learner_changed_signal, learners_changed_signal;

/* A game that is only watched is not kept. */
static void
save (ChessSession *self, ChessGame *game)
{
  self->saved_at = g_get_monotonic_time ();
  if (chess_record_count_humans (chess_game_get_record (game)) > 0)
    chess_store_save_game (self->store, chess_game_get_record (game));
}

static void
game_changed_cb (ChessSession *self, ChessGameEvent event)
{
  if (event != CHESS_GAME_TICKED || g_get_monotonic_time () - self->saved_at >= CLOCK_SAVE_INTERVAL)
    save (self, self->game);
  g_signal_emit (self, game_changed_signal, 0, (int) event);
}

static void
drop_game (ChessSession *self)
{
  g_autoptr (ChessGame) game = g_steal_pointer (&self->game);

  if (game == NULL)
    return;

  g_signal_handlers_disconnect_by_data (game, self);
  chess_game_set_paused (game, TRUE);
}

static void
put_game_aside (ChessSession *self)
{
  g_autoptr (ChessGame) game = self->game != NULL ? g_object_ref (self->game) : NULL;

  drop_game (self);
  if (game != NULL && chess_game_get_record (game)->control.base > 0)
    save (self, game);
}

static void
set_game (ChessSession *self, ChessGame *game, gboolean paused)
{
  put_game_aside (self);
  self->game = game;
  self->has_played = TRUE;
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
  g_clear_pointer (&self->learners, g_ptr_array_unref);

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
  learner_changed_signal = g_signal_new ("learner-changed", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  learners_changed_signal = g_signal_new ("learners-changed", CHESS_TYPE_SESSION, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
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

static void
record_language (ChessSession *self)
{
  g_autofree char *language = g_settings_get_string (chess_settings_get (), "language");

  if (g_str_equal (language, self->learner->language))
    return;

  g_free (self->learner->language);
  self->learner->language = g_steal_pointer (&language);
  chess_store_save_learner (self->store, self->learner);
}

static ChessProfile *
add_learner (ChessSession *self, const char *name)
{
  g_autofree char *language = g_settings_get_string (chess_settings_get (), "language");
  ChessProfile *learner = chess_profile_new (NULL, NULL, name, language);

  g_ptr_array_add (self->learners, learner);
  chess_store_save_learner (self->store, learner);
  return learner;
}

/* Takes @task, which finishes once the learner's last game is back. */
static void
choose_learner (ChessSession *self, ChessProfile *learner, GTask *task)
{
  self->learner = learner;
  chess_store_choose_learner (self->store, learner->id);
  chess_store_list_games_async (self->store, 1, NULL, last_game_cb, task);
}

static void
learners_cb (GObject *store, GAsyncResult *result, gpointer task)
{
  ChessSession *self = g_task_get_source_object (task);
  ChessProfile *latest = NULL;

  self->learners = chess_store_read_finish (CHESS_STORE (store), result, NULL);
  if (self->learners == NULL)
    self->learners = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_profile_free);

  for (guint i = 0; i < self->learners->len; i++)
    {
      ChessProfile *learner = self->learners->pdata[i];

      if (latest == NULL || learner->sequence > latest->sequence)
        latest = learner;
    }
  choose_learner (self, latest != NULL ? latest : add_learner (self, NULL), task);

  g_signal_connect_object (chess_settings_get (), "changed::language", G_CALLBACK (record_language),
                           self, G_CONNECT_SWAPPED);
  record_language (self);
}

void
chess_session_restore_async (ChessSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  chess_store_list_learners_async (self->store, NULL, learners_cb,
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

void
chess_session_start_afresh (ChessSession *self)
{
  chess_store_start_afresh (self->store);
  for (guint i = 0; i < self->learners->len; i++)
    {
      ChessProfile *learner = self->learners->pdata[i];
      GHashTableIter steps;
      gpointer key;

      chess_store_save_learner (self->store, learner);
      g_hash_table_iter_init (&steps, learner->progress);
      while (g_hash_table_iter_next (&steps, &key, NULL))
        chess_store_save_progress (self->store, learner, key);
    }
  chess_store_choose_learner (self->store, self->learner->id);
  if (self->game != NULL)
    save (self, self->game);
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
  save (self, self->game);
}

void
chess_session_reopen (ChessSession *self, ChessRecord *record)
{
  set_game (self, chess_game_new_for_record (record), record->control.base > 0);
  save (self, self->game);
}

void
chess_session_adopt (ChessSession *self, ChessGame *game)
{
  set_game (self, g_object_ref (game), FALSE);
  save (self, self->game);
}

void
chess_session_close_game (ChessSession *self)
{
  put_game_aside (self);
  g_signal_emit (self, game_replaced_signal, 0);
}

GPtrArray *
chess_session_get_learners (ChessSession *self)
{
  return self->learners;
}

const ChessProfile *
chess_session_get_learner (ChessSession *self)
{
  return self->learner;
}

const char *
chess_session_get_learner_id (ChessSession *self)
{
  return self->learner->id;
}

const char *
chess_session_get_learner_name (ChessSession *self)
{
  return self->learners->len > 1 ? chess_name_learner (self->learner) : NULL;
}

const char *
chess_name_learner (const ChessProfile *learner)
{
  /* Translators: stands in for the name of someone who has not given one. */
  return learner->name != NULL ? learner->name : _ ("Learner");
}

gboolean
chess_session_is_new (ChessSession *self)
{
  return !self->has_played && self->learners->len == 1 && self->learner->name == NULL &&
         self->learner->place == NULL && g_hash_table_size (self->learner->progress) == 0;
}

void
chess_session_set_place (ChessSession *self, const char *uri, const char *place)
{
  ChessProfile *learner = self->learner;
  g_autofree char *old_uri = learner->place_uri, *old_place = learner->place;

  learner->place_uri = g_strdup (uri);
  learner->place = g_strdup (place);
  if (g_strcmp0 (uri, old_uri) != 0 || g_strcmp0 (place, old_place) != 0)
    chess_store_save_learner (self->store, learner);
}

void
chess_session_record_step (ChessSession *self, const char *key, int stars, int slips)
{
  ChessProgress progress = *chess_profile_get_progress (self->learner, key);

  chess_progress_record (&progress, stars, slips, g_get_real_time () / G_USEC_PER_SEC);
  chess_profile_set_progress (self->learner, key, progress);
  chess_store_save_progress (self->store, self->learner, key);
}

static ChessProfile *
find_learner (ChessSession *self, const char *id)
{
  for (guint i = 0; i < self->learners->len; i++)
    if (g_str_equal (((ChessProfile *) self->learners->pdata[i])->id, id))
      return self->learners->pdata[i];
  return NULL;
}

static void
switched_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  ChessSession *self = CHESS_SESSION (session);

  g_settings_set_string (chess_settings_get (), "language", self->learner->language);
  g_signal_emit (self, learner_changed_signal, 0);
}

static void
switch_to (ChessSession *self, ChessProfile *learner)
{
  chess_session_close_game (self);
  self->has_played = FALSE;
  choose_learner (self, learner, g_task_new (self, NULL, switched_cb, NULL));
}

void
chess_session_switch_learner (ChessSession *self, const char *id)
{
  ChessProfile *learner = find_learner (self, id);

  if (learner != NULL && learner != self->learner)
    switch_to (self, learner);
}

void
chess_session_rename_learner (ChessSession *self, const char *id, const char *name)
{
  ChessProfile *learner = find_learner (self, id);

  if (learner == NULL)
    return;

  g_free (learner->name);
  learner->name = g_strdup (name);
  chess_store_save_learner (self->store, learner);
  g_signal_emit (self, learners_changed_signal, 0);
}

void
chess_session_delete_learner (ChessSession *self, const char *id)
{
  ChessProfile *learner = find_learner (self, id);

  if (learner == NULL)
    return;

  if (self->learners->len == 1)
    add_learner (self, NULL);
  if (learner == self->learner)
    switch_to (self, self->learners->pdata[self->learners->pdata[0] == learner ? 1 : 0]);
  chess_store_delete_learner (self->store, id);
  g_ptr_array_remove (self->learners, learner);
  g_signal_emit (self, learners_changed_signal, 0);
}

void
chess_session_add_learner (ChessSession *self, const char *name)
{
  if (chess_session_is_new (self))
    {
      chess_session_rename_learner (self, self->learner->id, name);
      return;
    }

  add_learner (self, name);
  g_signal_emit (self, learners_changed_signal, 0);
}

/* Takes @learner, as an import left them. */
static void
take_in (ChessSession *self, ChessProfile *learner)
{
  ChessProfile *known = find_learner (self, learner->id);
  gboolean was_new = chess_session_is_new (self);
  guint index;

  if (g_ptr_array_find (self->learners, known, &index))
    {
      self->learners->pdata[index] = learner;
      if (known == self->learner)
        {
          /* The file may have carried the game in play further: read it again, and save nothing. */
          drop_game (self);
          switch_to (self, learner);
        }
      chess_profile_free (known);
    }
  else
    {
      g_ptr_array_add (self->learners, learner);
      if (was_new)
        chess_session_delete_learner (self, self->learner->id);
    }
  g_signal_emit (self, learners_changed_signal, 0);
}

static void
imported_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessSession *self = g_task_get_source_object (task);
  GError *error = NULL;
  ChessProfile *learner = chess_store_read_finish (CHESS_STORE (store), result, &error);

  if (learner == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  take_in (self, learner);
  g_task_return_boolean (task, TRUE);
}

void
chess_session_import_learner_async (ChessSession *self,
                                    GFile *file,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  /* A clock that ran on would save the game in play over what the file brings. */
  if (self->game != NULL && chess_game_get_record (self->game)->control.base > 0)
    chess_game_set_paused (self->game, TRUE);
  chess_store_import_learner_async (self->store, file, imported_cb,
                                    g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_session_import_learner_finish (ChessSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
