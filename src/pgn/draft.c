#include "pgn/draft.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define SUFFIX ".pgn"

typedef struct _Job Job;

struct _Job
{
  void (*run) (GTask *task, const Job *job);
  GFile *file;
  char *text;
};

static GThreadPool *worker;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->file);
  g_free (job->text);
  g_free (job);
}

static void
run_job (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  const Job *job = g_task_get_task_data (task);

  job->run (task, job);
}

static void
finish_jobs (void)
{
  g_thread_pool_free (worker, FALSE, TRUE);
}

/* Takes what @job holds. */
static void
queue (Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  if (worker == NULL)
    {
      worker = g_thread_pool_new (run_job, NULL, 1, FALSE, NULL);
      atexit (finish_jobs);
    }
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_thread_pool_push (worker, task, NULL);
}

static GFile *
dup_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "ficheall", "unsaved", NULL);
}

GFile *
chess_pgn_draft_new (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F-%H%M%S-%f" SUFFIX);
  g_autoptr (GFile) folder = dup_folder ();

  return g_file_get_child (folder, name);
}

gboolean
chess_pgn_is_draft (GFile *file)
{
  g_autoptr (GFile) folder = dup_folder ();

  return g_file_has_parent (file, folder);
}

static void
write_draft (GTask *task, const Job *job)
{
  const char *path = g_file_peek_path (job->file);
  g_autofree char *folder = g_path_get_dirname (path);
  GError *error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (g_file_set_contents (path, job->text, -1, &error))
    g_task_return_pointer (task, g_object_ref (job->file), g_object_unref);
  else
    {
      g_debug ("Cannot write a draft: %s", error->message);
      g_task_return_error (task, error);
    }
}

void
chess_pgn_draft_write_async (GFile *draft,
                             char *text,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  queue ((Job){ write_draft, g_object_ref (draft), text }, callback, user_data);
}

GFile *
chess_pgn_draft_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
remove_draft (GTask *task, const Job *job)
{
  g_task_return_boolean (task, g_file_delete (job->file, NULL, NULL));
}

void
chess_pgn_draft_remove (GFile *draft)
{
  queue ((Job){ remove_draft, g_object_ref (draft) }, NULL, NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (g_file_peek_path (*(GFile **) a), g_file_peek_path (*(GFile **) b));
}

/* Names begin with the time, so they sort by age. */
static void
list_drafts (GTask *task, const Job *job)
{
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (job->file), 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (drafts, g_file_get_child (job->file, name));
  g_ptr_array_sort (drafts, compare_paths);
  g_task_return_pointer (task, drafts, (GDestroyNotify) g_ptr_array_unref);
}

void
chess_pgn_draft_list_async (GAsyncReadyCallback callback, gpointer user_data)
{
  queue ((Job){ list_drafts, dup_folder () }, callback, user_data);
}

GPtrArray *
chess_pgn_draft_list_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
