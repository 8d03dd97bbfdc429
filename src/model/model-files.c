/* The model's dealings with files: adding a learner from one, and saving work that is stuck. */

#include <glib/gi18n.h>

#include "model/model-private.h"
#include "store/learner-file.h"
#include "store/learner-rows.h"
#include "store/learners.h"

static void
read_learner_file (GTask *task, gpointer self, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  sqlite3 *db = chess_learner_file_read (file, &error);

  if (db != NULL)
    g_task_return_pointer (task, db, chess_db_close);
  else
    g_task_return_error (task, error);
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
  ChessLearner *learner = chess_model_find_identity (self, identity);

  if (learner == self->learner && self->next == NULL)
    {
      chess_model_reopen_last_game (self, g_steal_pointer (&task));
      return;
    }

  if (nameless != NULL && learner != NULL && learner != nameless)
    chess_model_delete_learner (self, nameless);
  g_task_return_boolean (task, TRUE);
}

static void
file_read_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  ChessModel *self = CHESS_MODEL (model);
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (sqlite3) db = g_task_propagate_pointer (G_TASK (result), &error);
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
  chess_model_reload (self, g_task_new (self, NULL, merged_cb, g_memdup2 (&import, sizeof import)));
}

void
chess_model_import_async (ChessModel *self,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) reading =
      g_task_new (self, NULL, file_read_cb, g_task_new (self, NULL, callback, user_data));

  g_task_set_task_data (reading, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (reading, read_learner_file);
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

typedef struct
{
  GFile *folder;
  GPtrArray *unsaved; /* the ChessProfiles still to write */
} Rescue;

static void
rescue_free (gpointer data)
{
  Rescue *rescue = data;

  g_object_unref (rescue->folder);
  g_clear_pointer (&rescue->unsaved, g_ptr_array_unref);
  g_free (rescue);
}

/* The time and the identity keep it from replacing any file that is there. */
static GFile *
name_file (GFile *folder, const ChessProfile *learner)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d %H-%M-%S");
  g_autofree char *name = g_strdup_printf ("%s %s %04x." CHESS_LEARNER_FILE_SUFFIX,
                                           learner->name != NULL ? learner->name : _ ("Learner"),
                                           time, g_str_hash (learner->identity) & 0xffff);

  /* What a memory stick's file system refuses. */
  return g_file_get_child (folder, g_strdelimit (name, "/\\:*?\"<>|", '-'));
}

static void rescued_one_cb (GObject *store, GAsyncResult *result, gpointer data);

/* Takes @task. */
static void
rescue_next (ChessStore *store, GTask *task)
{
  Rescue *rescue = g_task_get_task_data (task);
  g_autoptr (ChessProfile) learner = NULL;
  g_autoptr (GFile) file = NULL;

  if (rescue->unsaved == NULL || rescue->unsaved->len == 0)
    {
      g_task_return_boolean (task, TRUE);
      g_object_unref (task);
      return;
    }

  learner = g_ptr_array_steal_index (rescue->unsaved, 0);
  file = name_file (rescue->folder, learner);
  chess_store_export_learner_async (store, learner, file, rescued_one_cb, task);
}

static void
rescued_one_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GFile) file = chess_store_finish (CHESS_STORE (store), result, &error);

  if (file != NULL)
    rescue_next (CHESS_STORE (store), g_steal_pointer (&task));
  else
    g_task_return_error (task, error);
}

static void
unsaved_listed_cb (GObject *store, GAsyncResult *result, gpointer task)
{
  Rescue *rescue = g_task_get_task_data (task);

  rescue->unsaved = chess_store_finish (CHESS_STORE (store), result, NULL);
  rescue_next (CHESS_STORE (store), task);
}

void
chess_model_save_elsewhere_async (ChessModel *self,
                                  GFile *folder,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  Rescue rescue = { g_object_ref (folder) };

  g_task_set_task_data (task, g_memdup2 (&rescue, sizeof rescue), rescue_free);
  chess_store_flush_async (self->store, unsaved_listed_cb, task);
}

gboolean
chess_model_save_elsewhere_finish (ChessModel *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
