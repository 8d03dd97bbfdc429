#include "store/rescue.h"

#include <glib/gi18n.h>

#include "store/learner-file.h"
#include "store/learners.h"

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
chess_store_rescue_async (ChessStore *self,
                          GFile *folder,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  Rescue rescue = { g_object_ref (folder) };

  g_task_set_task_data (task, g_memdup2 (&rescue, sizeof rescue), rescue_free);
  chess_store_flush_async (self, unsaved_listed_cb, task);
}

gboolean
chess_store_rescue_finish (ChessStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
