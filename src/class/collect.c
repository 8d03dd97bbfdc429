#include "class/collect.h"

#include <glib/gi18n.h>

#include "chat/text.h"
#include "class/entry.h"
#include "store/learner-file.h"
#include "store/learner-rows.h"

#define SUFFIX "." CHESS_LEARNER_FILE_SUFFIX

/* Things are dealt with one at a time, so that the main loop runs between them. */
typedef struct
{
  ChessClass *class;
  GFile *folder;
  GPtrArray *things; /* the ChessLearners or GFiles that are left; the first is in hand */
  void (*begin) (GTask *task, gpointer thing);

  guint count;
  GString *faults;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->class);
  g_clear_object (&job->folder);
  g_ptr_array_unref (job->things);
  g_string_free (job->faults, TRUE);
  g_free (job);
}

static GTask *
create_task (ChessClass *class,
             GFile *folder,
             void (*begin) (GTask *task, gpointer thing),
             GAsyncReadyCallback callback,
             gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);
  Job job = { .things = g_ptr_array_new_with_free_func (g_object_unref),
              .begin = begin,
              .faults = g_string_new (NULL) };

  g_set_object (&job.class, class);
  g_set_object (&job.folder, folder);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  return task;
}

/* Takes @task. */
static void
go_on (GTask *task)
{
  Job *job = g_task_get_task_data (task);
  gboolean deleted =
      job->class != NULL && chess_saver_group_is_closed (chess_class_get_savers (job->class));

  if (job->things->len > 0 && !deleted)
    {
      job->begin (task, job->things->pdata[0]);
      return;
    }

  g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

static void
add_fault (Job *job, gpointer thing, const char *fault)
{
  g_autofree char *file = G_IS_FILE (thing) ? g_file_get_basename (thing) : NULL;
  g_autofree char *name = file != NULL ? g_filename_display_name (file)
                                       : g_strdup (chess_learner_get_display_name (thing));

  g_string_append_printf (job->faults, "%s%s: %s", job->faults->len > 0 ? "\n" : "", name, fault);
}

static void
end_thing (GTask *task, const GError *error)
{
  Job *job = g_task_get_task_data (task);

  if (error != NULL)
    add_fault (job, job->things->pdata[0], error->message);
  job->count += error == NULL;
  g_ptr_array_remove_index (job->things, 0);
  go_on (task);
}

static void
go_through_learners (GTask *task, ChessModel *model, ChessLearner *except)
{
  Job *job = g_task_get_task_data (task);
  GListModel *learners = chess_model_get_learners (model);

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    g_ptr_array_add (job->things, g_list_model_get_item (learners, i));
  g_ptr_array_remove (job->things, except);
  go_on (task);
}

static void
saved_cb (GObject *learner, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;

  chess_learner_export_finish (CHESS_LEARNER (learner), result, &error);
  end_thing (task, error);
}

/* The identity keeps apart two learners of one name, from any computers. */
static void
save_learner (GTask *task, gpointer learner)
{
  Job *job = g_task_get_task_data (task);
  g_autofree char *name =
      g_strdup_printf ("%s %08x" SUFFIX, chess_learner_get_display_name (learner),
                       g_str_hash (chess_learner_get_profile (learner)->identity));

  /* What a memory stick's file system refuses. */
  g_autoptr (GFile) file = g_file_get_child (job->folder, g_strdelimit (name, "/\\:*?\"<>|", '-'));

  chess_learner_export_async (learner, file, saved_cb, task);
}

void
chess_collect_save_async (ChessModel *model,
                          GFile *folder,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  go_through_learners (create_task (NULL, folder, save_learner, callback, user_data), model, NULL);
}

static void
add_work (ChessClass *class, const ChessProfile *learner, GPtrArray *entries, GError **error)
{
  g_autofree char *identity = g_utf8_make_valid (learner->identity, -1);
  ChessPupil *pupil = chess_class_add_learner (class, identity, learner->name, learner->language);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append_c (g_string_append (lines, entries->pdata[i]), '\n');
  if (pupil != NULL)
    chess_pupil_add_entries (pupil, lines->str);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("This class is full."));
}

static void
listed_cb (GObject *store, GAsyncResult *result, gpointer task)
{
  Job *job = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = chess_store_finish (CHESS_STORE (store), result, &error);

  if (entries != NULL)
    add_work (job->class, chess_learner_get_profile (job->things->pdata[0]), entries, &error);
  end_thing (task, error);
}

static void
add_learner (GTask *task, gpointer learner)
{
  chess_learner_list_entries_async (learner, listed_cb, task);
}

void
chess_collect_learners_async (ChessClass *class,
                              ChessModel *model,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  go_through_learners (create_task (class, NULL, add_learner, callback, user_data), model,
                       chess_model_get_learner (model));
}

/* Gives the entries, and leaves the list of the file's one learner as the task's data. */
static void
read_file (GTask *task, gpointer file, gpointer unused, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (sqlite3) db = chess_learner_file_read (file, &error);
  GPtrArray *learners = db != NULL ? chess_db_list_learners (db, &error) : NULL;
  GPtrArray *entries = NULL;

  if (learners != NULL)
    {
      g_task_set_task_data (task, learners, (GDestroyNotify) g_ptr_array_unref);
      entries = chess_db_list_entries (db, ((ChessProfile *) learners->pdata[0])->identity, &error);
    }
  if (entries != NULL)
    g_task_return_pointer (task, entries, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
file_read_cb (GObject *file, GAsyncResult *result, gpointer task)
{
  Job *job = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = g_task_propagate_pointer (G_TASK (result), &error);
  GPtrArray *learners = g_task_get_task_data (G_TASK (result));

  if (entries != NULL)
    add_work (job->class, learners->pdata[0], entries, &error);
  end_thing (task, error);
}

static void
add_file (GTask *task, gpointer file)
{
  g_autoptr (GTask) reading = g_task_new (file, NULL, file_read_cb, task);

  g_task_run_in_thread (reading, read_file);
}

static void
list_folder (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, &error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, &error) &&
         info != NULL)
    {
      g_autofree char *name = g_ascii_strdown (g_file_info_get_name (info), -1);

      /* A Mac leaves a "._" file beside each on a memory stick. */
      if (g_str_has_suffix (name, SUFFIX) && !g_str_has_prefix (name, "._"))
        g_ptr_array_add (job->things, g_object_ref (child));
    }
  if (error != NULL)
    add_fault (job, folder, error->message);
  g_task_return_boolean (task, TRUE);
}

static void
folder_listed_cb (GObject *folder, GAsyncResult *result, gpointer task)
{
  go_on (task);
}

void
chess_collect_folder_async (ChessClass *class,
                            GFile *folder,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  GTask *task = create_task (class, folder, add_file, callback, user_data);
  g_autoptr (GTask) listing = g_task_new (folder, NULL, folder_listed_cb, task);

  g_task_set_task_data (listing, g_task_get_task_data (task), NULL);
  g_task_run_in_thread (listing, list_folder);
}

guint
chess_collect_finish (GAsyncResult *result, char **faults)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  *faults = job->faults->len > 0 ? g_strdup (job->faults->str) : NULL;
  return job->count;
}

static gboolean
has_learner (ChessModel *model, const char *name)
{
  GListModel *learners = chess_model_get_learners (model);

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    {
      g_autoptr (ChessLearner) learner = g_list_model_get_item (learners, i);

      if (g_strcmp0 (chess_learner_get_name (learner), name) == 0)
        return TRUE;
    }
  return FALSE;
}

guint
chess_add_learners_by_name (ChessModel *model, const char *names)
{
  g_auto (GStrv) lines = g_strsplit_set (names, "\r\n", -1);
  guint count = 0;

  for (char **line = lines; *line != NULL && count < CHESS_CLASS_MAX_PUPILS; line++)
    {
      g_autofree char *name = chess_text_dup_clean (*line, CHESS_LEARNER_MAX_NAME);

      count += *name != '\0' && !has_learner (model, name) &&
               chess_model_add_learner (model, name) != NULL;
    }
  return count;
}
