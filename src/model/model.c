#include "model/model.h"

#include "model/learner-list.h"
#include "model/learner-private.h"
#include "model/library-private.h"
#include "store/learner-file.h"
#include "store/learner-rows.h"
#include "store/learners.h"
#include "store/rescue.h"

struct _ChessModel
{
  GObject parent_instance;

  ChessStore *store;
  ChessCoach *coach;
  ChessPuzzleSet *puzzles;
  ChessPuzzleAdder *puzzle_adder;
  ChessLearnerList *learners;

  ChessLearner *learner; /* NULL until it is loaded */
  ChessLearner *next;    /* the one whose last game is being fetched, to switch to */
  ChessGame *game;
  gboolean unmasked;   /* the learner has turned out to be someone else, which is yet to be told */
  gboolean has_played; /* whether the learner has had a game */

  gboolean repaired; /* and the notice is not yet taken */
  ChessLoss loss;
  gboolean closed;
};

G_DEFINE_FINAL_TYPE (ChessModel, chess_model, G_TYPE_OBJECT)

enum
{
  PROP_LEARNER = 1,
  PROP_GAME,
  PROP_PROBLEM,
  PROP_NOTICE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint closing_signal;

static void
notify (ChessModel *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static ChessLibrary *
get_library (ChessModel *self)
{
  return chess_learner_get_library (self->learner);
}

static void
finish_task (GTask *task)
{
  g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

/* Pausing is a change, so its library saves the clocks. Does not notify. */
static void
replace_game (ChessModel *self, ChessGame *game)
{
  if (self->game != NULL && self->game != game)
    chess_game_set_paused (self->game, TRUE);
  g_set_object (&self->game, game);
  self->has_played |= game != NULL;
}

static gboolean
has_computer (const ChessRecord *record)
{
  return record->origin == CHESS_ORIGIN_LOCAL && chess_record_count_humans (record) < 2;
}

/* A game with a clock waits for the user. */
static void
go_on_with (ChessModel *self, ChessGame *game)
{
  replace_game (self, game);
  if (game != NULL && chess_game_get_record (game)->control.base == 0)
    chess_game_set_paused (game, FALSE);
}

static void
game_deleted_cb (ChessModel *self, ChessGame *game)
{
  if (game == self->game)
    chess_model_set_game (self, NULL);
}

static void
learners_changed_cb (ChessModel *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    g_signal_connect_object (chess_learner_get_library (chess_learner_list_get (self->learners, i)),
                             "deleted", G_CALLBACK (game_deleted_cb), self, G_CONNECT_SWAPPED);
}

static ChessLearner *
create_learner (ChessModel *self, const char *name)
{
  const char *language = self->learner != NULL ? chess_learner_get_language (self->learner) : "";

  return chess_learner_list_create (self->learners, name, language);
}

static void
last_game_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  GTask *task = data;
  ChessModel *self = g_task_get_source_object (task);
  ChessLearner *learner = g_task_get_task_data (task);
  g_autoptr (ChessGame) game = chess_library_open_finish (CHESS_LIBRARY (library), result, NULL);

  if (learner == self->next && !self->closed)
    {
      g_autoptr (ChessLearner) before = g_steal_pointer (&self->learner);

      self->learner = g_steal_pointer (&self->next);
      if (before != self->learner)
        self->has_played = FALSE;
      if (before != self->learner || self->game == NULL)
        go_on_with (self, game);
      if (before != NULL && before != self->learner)
        chess_learner_set_current (before, FALSE);
      chess_learner_set_current (self->learner, TRUE);
      if (before != self->learner || self->unmasked)
        notify (self, PROP_LEARNER);
      self->unmasked = FALSE;
      notify (self, PROP_GAME);
    }
  finish_task (task);
}

/* Takes @task, which may be NULL, and finishes it once @learner is current. */
static void
switch_to (ChessModel *self, ChessLearner *learner, GTask *task)
{
  if (task == NULL)
    task = g_task_new (self, NULL, NULL, NULL);
  g_set_object (&self->next, learner);
  g_task_set_task_data (task, g_object_ref (learner), g_object_unref);
  chess_library_open_async (chess_learner_get_library (learner), NULL, NULL, last_game_cb, task);
}

/* Reads the game in play again, as the store may have it further on. Takes @task. */
static void
reopen_last_game (ChessModel *self, GTask *task)
{
  if (self->game != NULL && chess_game_get_record (self->game)->origin == CHESS_ORIGIN_LOCAL)
    {
      chess_library_release (get_library (self), self->game);
      chess_model_set_game (self, NULL);
    }
  switch_to (self, self->learner, task);
}

static void
learners_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  GTask *task = data;
  ChessModel *self = g_task_get_source_object (task);
  g_autoptr (GPtrArray) profiles = chess_store_finish (CHESS_STORE (store), result, NULL);
  g_autofree char *latest = NULL;
  ChessLearner *unmasked = NULL;

  if (profiles != NULL && profiles->len > 0 && !self->closed)
    {
      latest = g_strdup (chess_profiles_get_latest (profiles)->identity);
      chess_learner_list_drop_absent (self->learners, profiles, self->learner, self->next);
      unmasked = chess_learner_list_take_in (self->learners, profiles);
    }

  if (self->learner == NULL && self->next == NULL)
    switch_to (self,
               latest != NULL ? chess_learner_list_find_identity (self->learners, latest)
                              : create_learner (self, NULL),
               task);
  else if (unmasked == self->learner && self->next == NULL)
    {
      self->unmasked = TRUE;
      switch_to (self, self->learner, task);
    }
  else
    finish_task (task);
}

static gpointer
read_fair_play (sqlite3 *db, gpointer data, GError **error)
{
  return chess_fair_play_read (db, error);
}

static void
fair_play_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessCoach) coach = data;
  ChessFairPlay *fair_play = chess_store_finish (CHESS_STORE (store), result, NULL);

  if (fair_play != NULL)
    chess_coach_set_fair_play (coach, fair_play);
}

void
chess_model_reload_fair_play (ChessModel *self)
{
  static const ChessStoreRequest request = { read_fair_play,
                                             (GDestroyNotify) chess_fair_play_free };

  chess_store_read_async (self->store, &request, NULL, NULL, fair_play_cb,
                          g_object_ref (self->coach));
}

/* Reads the learners again, and then finishes @task, which it takes and which may be NULL. */
static void
reload (ChessModel *self, GTask *task)
{
  chess_store_list_learners_async (self->store, learners_cb,
                                   task != NULL ? task : g_task_new (self, NULL, NULL, NULL));
  chess_model_reload_fair_play (self);
}

static void
replaced_cb (ChessModel *self, const char *stand_in, const char *heir)
{
  chess_learner_list_set_heir (self->learners, stand_in, heir);
  if (!self->closed)
    reload (self, NULL);
}

static void
repaired_cb (ChessModel *self, const ChessLoss *loss)
{
  self->loss.games += loss->games;
  self->loss.others |= loss->others;
  self->repaired = TRUE;
  notify (self, PROP_NOTICE);
}

static void
problem_changed_cb (ChessModel *self)
{
  notify (self, PROP_PROBLEM);
}

static void
chess_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessModel *self = CHESS_MODEL (object);

  switch (id)
    {
    case PROP_LEARNER:
      g_value_set_object (value, self->learner);
      break;
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_PROBLEM:
      g_value_take_string (value, chess_model_dup_problem (self));
      break;
    case PROP_NOTICE:
      g_value_take_string (value, self->repaired ? chess_loss_describe (&self->loss) : NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_model_dispose (GObject *object)
{
  ChessModel *self = CHESS_MODEL (object);

  chess_model_close (self);
  g_clear_object (&self->game);
  g_clear_object (&self->next);
  g_clear_object (&self->learner);
  g_clear_pointer (&self->learners, chess_learner_list_free);
  g_clear_object (&self->coach);
  g_clear_object (&self->puzzle_adder);
  g_clear_object (&self->puzzles);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (chess_model_parent_class)->dispose (object);
}

static void
chess_model_class_init (ChessModelClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_model_get_property;
  object_class->dispose = chess_model_dispose;

  properties[PROP_LEARNER] = g_param_spec_object ("learner", NULL, NULL, CHESS_TYPE_LEARNER, flags);
  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, CHESS_TYPE_GAME, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  closing_signal = g_signal_new ("closing", CHESS_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_model_init (ChessModel *self)
{
  self->coach = chess_coach_new ();
}

ChessModel *
chess_model_new (const char *path)
{
  ChessModel *self = g_object_new (CHESS_TYPE_MODEL, NULL);
  g_autofree char *default_path = chess_store_dup_default_path ();
  g_autofree char *directory = g_path_get_dirname (path != NULL ? path : default_path);

  self->puzzles = chess_puzzle_set_new (directory);
  self->puzzle_adder = chess_puzzle_adder_new (self->puzzles);
  self->store = chess_store_new (path != NULL ? path : default_path);
  self->learners = chess_learner_list_new (self->store);
  g_signal_connect_object (chess_model_get_learners (self), "items-changed",
                           G_CALLBACK (learners_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "replaced", G_CALLBACK (replaced_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "repaired", G_CALLBACK (repaired_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "notify::problem", G_CALLBACK (problem_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
chess_model_load_async (ChessModel *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (CHESS_IS_MODEL (self));

  reload (self, g_task_new (self, NULL, callback, user_data));
}

void
chess_model_load_finish (ChessModel *self, GAsyncResult *result)
{
  g_return_if_fail (g_task_is_valid (result, self));

  g_task_propagate_boolean (G_TASK (result), NULL);
}

void
chess_model_refresh (ChessModel *self)
{
  chess_store_check (self->store);
}

ChessCoach *
chess_model_get_coach (ChessModel *self)
{
  return self->coach;
}

ChessPuzzleSet *
chess_model_get_puzzles (ChessModel *self)
{
  return self->puzzles;
}

ChessPuzzleAdder *
chess_model_get_puzzle_adder (ChessModel *self)
{
  return self->puzzle_adder;
}

gboolean
chess_model_is_new (ChessModel *self)
{
  const ChessProfile *profile = chess_learner_get_profile (self->learner);

  return !chess_store_is_unread (self->store) && !self->has_played &&
         chess_learner_list_count (self->learners) == 1 && profile->name == NULL &&
         profile->place == NULL && profile->n_games == 0 && profile->n_attempts == 0 &&
         g_hash_table_size (profile->progress) == 0;
}

GListModel *
chess_model_get_learners (ChessModel *self)
{
  return chess_learner_list_get_model (self->learners);
}

ChessLearner *
chess_model_get_learner (ChessModel *self)
{
  return self->learner;
}

const char *
chess_model_get_player_name (ChessModel *self)
{
  return chess_learner_list_count (self->learners) > 1
             ? chess_learner_get_display_name (self->learner)
             : NULL;
}

ChessLearner *
chess_model_find_learner (ChessModel *self, const char *id)
{
  return chess_learner_list_find_id (self->learners, id);
}

void
chess_model_switch_learner (ChessModel *self, ChessLearner *learner)
{
  g_return_if_fail (CHESS_IS_MODEL (self));
  g_return_if_fail (chess_learner_list_contains (self->learners, learner));

  if (learner == (self->next != NULL ? self->next : self->learner))
    return;

  chess_store_choose_learner (self->store, chess_learner_get_profile (learner));
  switch_to (self, learner, NULL);
}

ChessLearner *
chess_model_add_learner (ChessModel *self, const char *name)
{
  if (!chess_model_is_new (self))
    return create_learner (self, name);

  chess_learner_set_name (self->learner, name);
  return self->learner;
}

void
chess_model_delete_learner (ChessModel *self, ChessLearner *learner)
{
  if (!chess_learner_list_contains (self->learners, learner))
    return;

  if (chess_learner_list_count (self->learners) == 1)
    create_learner (self, NULL);
  if (learner == (self->next != NULL ? self->next : self->learner))
    {
      guint other = chess_learner_list_get (self->learners, 0) == learner ? 1 : 0;

      chess_model_switch_learner (self, chess_learner_list_get (self->learners, other));
    }
  chess_learner_list_delete (self->learners, learner);
}

typedef struct
{
  GTask *task;
  char *identity;
  ChessLearner *nameless; /* who makes way, if nothing had been done here */
} Import;

static void
merged_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  ChessModel *self = CHESS_MODEL (model);
  g_autofree Import *import = data;
  g_autofree char *identity = import->identity;
  g_autoptr (ChessLearner) nameless = import->nameless;
  g_autoptr (GTask) task = import->task;
  ChessLearner *learner = chess_learner_list_find_identity (self->learners, identity);

  if (learner == self->learner && self->next == NULL)
    {
      reopen_last_game (self, g_steal_pointer (&task));
      return;
    }

  if (nameless != NULL && learner != NULL && learner != nameless)
    chess_model_delete_learner (self, nameless);
  g_task_return_boolean (task, TRUE);
}

static void
file_read_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessModel *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (sqlite3) db = chess_learner_file_read_finish (G_FILE (file), result, &error);
  g_autoptr (GPtrArray) learners = db != NULL ? chess_db_list_learners (db, &error) : NULL;
  Import import;

  if (learners == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  import =
      (Import){ g_steal_pointer (&task), g_strdup (((ChessProfile *) learners->pdata[0])->identity),
                chess_model_is_new (self) ? g_object_ref (self->learner) : NULL };
  chess_store_merge (self->store, g_steal_pointer (&db));
  reload (self, g_task_new (self, NULL, merged_cb, g_memdup2 (&import, sizeof import)));
}

void
chess_model_import_async (ChessModel *self,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  chess_learner_file_read_async (file, file_read_cb, g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_model_import_finish (ChessModel *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
flushed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GPtrArray) unsaved = chess_store_finish (CHESS_STORE (store), result, NULL);

  g_task_return_boolean (task, unsaved == NULL);
}

void
chess_model_flush_async (ChessModel *self, GAsyncReadyCallback callback, gpointer user_data)
{
  chess_store_flush_async (self->store, flushed_cb, g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_model_flush_finish (ChessModel *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

ChessGame *
chess_model_get_game (ChessModel *self)
{
  return self->game;
}

void
chess_model_set_game (ChessModel *self, ChessGame *game)
{
  const char *owner = game != NULL ? chess_game_get_record (game)->learner : NULL;

  g_return_if_fail (CHESS_IS_MODEL (self));

  if (owner != NULL && !g_str_equal (owner, chess_learner_get_id (self->learner)))
    return;

  replace_game (self, game);
  if (game != NULL)
    chess_library_save (get_library (self), game);
  notify (self, PROP_GAME);
}

gboolean
chess_model_start_game (ChessModel *self, ChessRecord *record, GError **error)
{
  g_autoptr (ChessGame) game = NULL;

  if (has_computer (record) &&
      !chess_coach_check_history (self->coach, NULL, record->history, error))
    {
      chess_record_free (record);
      return FALSE;
    }

  record->rated = chess_ladder_rates (record);
  game = chess_library_ensure (get_library (self), record);
  chess_game_set_paused (game, FALSE);
  chess_model_set_game (self, game);
  return TRUE;
}

static void
resumed_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessModel *self = g_task_get_source_object (task);
  GError *error = NULL;
  g_autoptr (ChessGame) game = chess_library_open_finish (CHESS_LIBRARY (library), result, &error);

  if (game == NULL || (has_computer (chess_game_get_record (game)) &&
                       !chess_coach_check (self->coach, NULL, &error)))
    {
      g_task_return_error (task, error);
      return;
    }

  if (CHESS_LIBRARY (library) == get_library (self))
    {
      go_on_with (self, game);
      chess_model_set_game (self, game);
    }
  g_task_return_boolean (task, TRUE);
}

void
chess_model_resume_game_async (ChessModel *self,
                               const char *id,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  chess_library_open_async (get_library (self), id, NULL, resumed_cb,
                            g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_model_resume_game_finish (ChessModel *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

char *
chess_model_dup_problem (ChessModel *self)
{
  return chess_store_dup_problem (self->store);
}

char *
chess_model_take_notice (ChessModel *self)
{
  char *notice = self->repaired ? chess_loss_describe (&self->loss) : NULL;

  self->repaired = FALSE;
  self->loss = (ChessLoss){ 0 };
  return notice;
}

static void
rescued_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (chess_store_rescue_finish (CHESS_STORE (store), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
chess_model_save_elsewhere_async (ChessModel *self,
                                  GFile *folder,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  chess_store_rescue_async (self->store, folder, rescued_cb,
                            g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_model_save_elsewhere_finish (ChessModel *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
chess_model_close (ChessModel *self)
{
  g_return_if_fail (CHESS_IS_MODEL (self));

  if (self->closed)
    return;

  self->closed = TRUE;
  g_signal_emit (self, closing_signal, 0);
  if (self->game != NULL && chess_game_get_record (self->game)->control.base > 0 &&
      !chess_game_is_paused (self->game))
    chess_library_save (get_library (self), self->game);
  if (self->game != NULL)
    chess_game_set_paused (self->game, TRUE);
  chess_store_close (self->store);
}
