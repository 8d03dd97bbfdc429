#include "model/game-list.h"
#include "model/games-export.h"
#include "model/library-private.h"
#include "model/live-games.h"

struct _ChessLibrary
{
  GObject parent_instance;

  ChessStore *store;
  ChessProfile *learner;
  gboolean deleted; /* with its learner */

  ChessLiveGames *live;
  GHashTable *trash; /* from an id to its deleted ChessGame; to NULL while that is being read */

  ChessGameList *list;
  gboolean loaded;
  ChessLadder *ladder;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessLibrary,
                               chess_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_LOADED = 1,
  N_PROPS,
};

enum
{
  LADDER_CHANGED,
  DELETED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
results_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLibrary) self = data;
  g_autoptr (GArray) results = chess_store_finish (CHESS_STORE (store), result, NULL);

  if (results == NULL)
    return;

  chess_ladder_free (self->ladder);
  self->ladder = chess_ladder_new ();
  for (guint i = 0; i < results->len; i++)
    chess_ladder_add (self->ladder, &g_array_index (results, ChessGameResult, i));
  g_signal_emit (self, signals[LADDER_CHANGED], 0);
}

static void
read_results (ChessLibrary *self)
{
  chess_store_list_results_async (self->store, self->learner, results_cb, g_object_ref (self));
}

static void
save (const ChessRecord *record, ChessGameWriter *writer, gboolean result_changed, gpointer data)
{
  ChessLibrary *self = data;

  if (self->deleted)
    return;

  chess_store_save_game (self->store, self->learner, record, writer);
  if (result_changed)
    read_results (self);
  if (self->loaded)
    chess_game_list_update (self->list, record);
}

static GType
get_item_type (GListModel *model)
{
  return CHESS_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return chess_game_list_get_length (CHESS_LIBRARY (model)->list);
}

static gpointer
get_item (GListModel *model, guint position)
{
  ChessLibrary *self = CHESS_LIBRARY (model);

  return chess_game_list_dup_item (self->list, position, self->store, self->learner);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
chess_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, CHESS_LIBRARY (object)->loaded);
}

static void
chess_library_finalize (GObject *object)
{
  ChessLibrary *self = CHESS_LIBRARY (object);

  chess_live_games_free (self->live);
  g_hash_table_unref (self->trash);
  chess_game_list_free (self->list);
  chess_ladder_free (self->ladder);
  chess_profile_free (self->learner);
  g_object_unref (self->store);

  G_OBJECT_CLASS (chess_library_parent_class)->finalize (object);
}

static void
chess_library_class_init (ChessLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_library_get_property;
  object_class->finalize = chess_library_finalize;

  properties[PROP_LOADED] =
      g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LADDER_CHANGED] = g_signal_new ("ladder-changed", CHESS_TYPE_LIBRARY, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DELETED] = g_signal_new ("deleted", CHESS_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, CHESS_TYPE_GAME);
}

static void
drop_game (gpointer game)
{
  if (game != NULL)
    g_object_unref (game);
}

static void
chess_library_init (ChessLibrary *self)
{
  self->trash = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_game);
  self->list = chess_game_list_new (G_LIST_MODEL (self));
  self->ladder = chess_ladder_new ();
}

ChessLibrary *
chess_library_new (ChessStore *store, const ChessProfile *learner)
{
  ChessLibrary *self = g_object_new (CHESS_TYPE_LIBRARY, NULL);

  self->store = g_object_ref (store);
  self->learner = chess_profile_copy_head (learner);
  self->live = chess_live_games_new (learner->id, save, self);
  return self;
}

void
chess_library_set_learner (ChessLibrary *self, const ChessProfile *learner)
{
  self->deleted = learner == NULL;
  if (learner == NULL)
    return;

  chess_profile_free (self->learner);
  self->learner = chess_profile_copy_head (learner);
  chess_live_games_set_learner (self->live, learner->id);
}

ChessGame *
chess_library_lookup (ChessLibrary *self, const char *id)
{
  return chess_live_games_lookup (self->live, id);
}

void
chess_library_add (ChessLibrary *self, ChessGame *game)
{
  g_return_if_fail (CHESS_IS_LIBRARY (self));
  g_return_if_fail (chess_library_lookup (self, chess_game_get_record (game)->id) == NULL);

  if (chess_record_count_humans (chess_game_get_record (game)) > 0)
    chess_live_games_add (self->live, game, FALSE);
}

ChessGame *
chess_library_ensure (ChessLibrary *self, ChessRecord *record)
{
  ChessGame *game = chess_library_lookup (self, record->id);

  if (game != NULL)
    {
      chess_record_free (record);
      return g_object_ref (game);
    }

  game = chess_game_new_for_record (record);
  chess_library_add (self, game);
  return game;
}

void
chess_library_save (ChessLibrary *self, ChessGame *game)
{
  chess_live_games_save (self->live, game);
}

void
chess_library_save_notes (ChessLibrary *self, ChessGame *game, const char *pgn)
{
  if (self->deleted || chess_library_lookup (self, chess_game_get_record (game)->id) != game)
    return;

  chess_store_change_notes (self->store, self->learner, chess_game_get_record (game)->id,
                            chess_game_get_record (game)->notes, pgn);
  chess_game_set_notes (game, pgn);
}

void
chess_library_release (ChessLibrary *self, ChessGame *game)
{
  chess_live_games_remove (self->live, game);
}

static void
opened_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessLibrary *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (ChessRecord) record = chess_store_finish (CHESS_STORE (store), result, &error);
  ChessGame *game;

  if (record == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  game = chess_library_lookup (self, record->id);
  if (game != NULL)
    g_object_ref (game);
  else
    {
      game = chess_game_new_for_record (g_steal_pointer (&record));
      chess_live_games_add (self->live, game, TRUE);
    }
  g_task_return_pointer (task, game, g_object_unref);
}

void
chess_library_open_async (ChessLibrary *self,
                          const char *id,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  ChessGame *game = id != NULL ? chess_library_lookup (self, id) : NULL;

  if (game != NULL)
    g_task_return_pointer (task, g_object_ref (game), g_object_unref);
  else
    chess_store_load_game_async (self->store, self->learner, id, cancellable, opened_cb,
                                 g_steal_pointer (&task));
}

ChessGame *
chess_library_open_finish (ChessLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Finishes @data, a task, as the store did. The task's data is the way to free the result. */
static void
pass_on_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  gpointer value = chess_store_finish (CHESS_STORE (store), result, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, value, value != NULL ? g_task_get_task_data (task) : NULL);
}

static GTask *
pass_on (ChessLibrary *self,
         gpointer free_result,
         GCancellable *cancellable,
         GAsyncReadyCallback callback,
         gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, free_result, NULL);
  return task;
}

void
chess_library_list_unfinished_async (ChessLibrary *self,
                                     ChessOrigin origin,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  chess_store_list_unfinished_async (
      self->store, self->learner, origin, cancellable, pass_on_cb,
      pass_on (self, g_ptr_array_unref, cancellable, callback, user_data));
}

GPtrArray *
chess_library_list_unfinished_finish (ChessLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_library_list_unreviewed_async (ChessLibrary *self,
                                     guint latest,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  chess_store_list_unreviewed_async (
      self->store, self->learner, latest, cancellable, pass_on_cb,
      pass_on (self, g_ptr_array_unref, cancellable, callback, user_data));
}

GPtrArray *
chess_library_list_unreviewed_finish (ChessLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
listed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLibrary) self = data;
  GPtrArray *summaries = chess_store_finish (CHESS_STORE (store), result, NULL);

  if (summaries == NULL)
    return;

  chess_game_list_replace (self->list, summaries);
  chess_live_games_follow_forks (self->live, self->list);
  if (!self->loaded)
    {
      self->loaded = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADED]);
    }
}

void
chess_library_load (ChessLibrary *self)
{
  chess_store_list_games_async (self->store, self->learner, listed_cb, g_object_ref (self));
}

gboolean
chess_library_is_loaded (ChessLibrary *self)
{
  return self->loaded;
}

void
chess_library_refresh (ChessLibrary *self)
{
  read_results (self);
  if (self->loaded)
    chess_library_load (self);
}

const ChessLadder *
chess_library_get_ladder (ChessLibrary *self)
{
  return self->ladder;
}

/* @game is NULL if it could not be read. */
static void
move_to_trash (ChessLibrary *self, const char *id, ChessGame *game)
{
  g_hash_table_insert (self->trash, g_strdup (id), game != NULL ? g_object_ref (game) : NULL);
  if (game != NULL)
    {
      chess_library_release (self, game);
      g_signal_emit (self, signals[DELETED], 0, game);
    }
  chess_store_delete_game (self->store, self->learner, id);
  chess_game_list_remove (self->list, id);
  read_results (self);
}

static void
read_for_trash_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  ChessLibrary *self = CHESS_LIBRARY (library);
  g_autofree char *id = data;
  g_autoptr (ChessGame) game = chess_library_open_finish (self, result, NULL);

  if (g_hash_table_contains (self->trash, id))
    move_to_trash (self, id, game);
}

void
chess_library_delete (ChessLibrary *self, const char *id)
{
  g_autofree char *copy = g_strdup (id);
  ChessGame *game = chess_library_lookup (self, id);

  if (game != NULL)
    {
      move_to_trash (self, copy, game);
      return;
    }

  g_hash_table_insert (self->trash, g_strdup (id), NULL);
  chess_library_open_async (self, id, NULL, read_for_trash_cb, g_steal_pointer (&copy));
}

void
chess_library_restore (ChessLibrary *self, const char *id)
{
  ChessGame *game = g_hash_table_lookup (self->trash, id);

  if (game != NULL && chess_library_lookup (self, id) == NULL)
    chess_library_add (self, game);
  g_hash_table_remove (self->trash, id);
}

void
chess_library_export_async (ChessLibrary *self,
                            const char *id,
                            const char *name,
                            GFile *file,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  chess_games_export_async (self->store, self->learner, id, name, file, pass_on_cb,
                            pass_on (self, g_object_unref, NULL, callback, user_data));
}

gboolean
chess_library_export_finish (ChessLibrary *self, GAsyncResult *result, GError **error)
{
  g_autoptr (GFile) file = g_task_propagate_pointer (G_TASK (result), error);

  return file != NULL;
}

void
chess_library_save_review (ChessLibrary *self, const char *id, GBytes *review)
{
  chess_store_save_review (self->store, id, review);
}

void
chess_library_load_review_async (ChessLibrary *self,
                                 const char *id,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  chess_store_load_review_async (self->store, self->learner, id, cancellable, pass_on_cb,
                                 pass_on (self, g_bytes_unref, cancellable, callback, user_data));
}

GBytes *
chess_library_load_review_finish (ChessLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
