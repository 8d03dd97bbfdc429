#include "room/saver.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* With neither, it sets the file aside. */
typedef struct
{
  char *text;
  GTask *load;
  gboolean append;
} Job;

struct _ChessSaver
{
  GObject parent_instance;

  char *path;
  int failure; /* atomic */
  gboolean closed;

  GMutex mutex; /* guards the rest */
  GCond idle;
  GQueue jobs;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (ChessSaver, chess_saver, G_TYPE_OBJECT)

static guint finished_signal;

static int
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  if (*text == '\0')
    return g_remove (path) == 0 || errno == ENOENT ? 0 : errno;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return errno;
  if (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    return 0;
  return error->code == G_FILE_ERROR_NOSPC   ? ENOSPC
         : error->code == G_FILE_ERROR_ACCES ? EACCES
                                             : EIO;
}

static int
append_to_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int file = g_mkdir_with_parents (folder, 0700) == 0
                 ? g_open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)
                 : -1;
  int failure = file < 0 ? errno : 0;

  while (failure == 0 && *text != '\0')
    {
      gssize written = write (file, text, strlen (text));

      if (written >= 0)
        text += written;
      else if (errno != EINTR)
        failure = errno;
    }
  if (file >= 0 && close (file) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static int
rename_file (const char *path)
{
  g_autofree char *old = g_strconcat (path, ".old", NULL);

  return g_rename (path, old) == 0 ? 0 : errno;
}

static void
load_file (const char *path, GTask *task)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  if (g_file_get_contents (path, &text, NULL, &error) || error->code == G_FILE_ERROR_NOENT ||
      error->code == G_FILE_ERROR_NOTDIR)
    g_task_return_pointer (task, text, g_free);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static Job *
take_job (ChessSaver *self)
{
  Job *job;

  g_mutex_lock (&self->mutex);
  job = g_queue_pop_head (&self->jobs);
  self->busy = job != NULL;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->mutex);
  return job;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ChessSaver *self = source;
  Job *job;

  while ((job = take_job (self)) != NULL)
    {
      if (job->load != NULL)
        load_file (self->path, job->load);
      else if (job->append)
        g_atomic_int_set (&self->failure, append_to_file (self->path, job->text));
      else if (job->text != NULL)
        g_atomic_int_set (&self->failure, write_file (self->path, job->text));
      else
        g_atomic_int_set (&self->failure, rename_file (self->path));
      g_clear_object (&job->load);
      g_free (job->text);
      g_free (job);
    }
  g_task_return_boolean (task, TRUE);
}

static void
worked_cb (GObject *self, GAsyncResult *result, gpointer unused)
{
  g_signal_emit (self, finished_signal, 0);
}

/* A write replaces one that is still waiting just before it. */
static void
add_job (ChessSaver *self, Job job)
{
  gboolean was_busy;
  Job *last;

  if (self->closed && job.load == NULL)
    {
      g_free (job.text);
      return;
    }

  g_mutex_lock (&self->mutex);
  last = g_queue_peek_tail (&self->jobs);
  if (job.text != NULL && !job.append && last != NULL && last->text != NULL && !last->append)
    {
      g_free (last->text);
      last->text = job.text;
    }
  else
    g_queue_push_tail (&self->jobs, g_memdup2 (&job, sizeof job));
  was_busy = self->busy;
  self->busy = TRUE;
  g_mutex_unlock (&self->mutex);

  if (!was_busy)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, worked_cb, NULL);

      g_task_run_in_thread (task, work);
    }
}

static void
chess_saver_finalize (GObject *object)
{
  ChessSaver *self = CHESS_SAVER (object);

  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->idle);
  g_free (self->path);

  G_OBJECT_CLASS (chess_saver_parent_class)->finalize (object);
}

static void
chess_saver_class_init (ChessSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_saver_finalize;

  finished_signal = g_signal_new ("finished", CHESS_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
chess_saver_init (ChessSaver *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
}

ChessSaver *
chess_saver_new (const char *path)
{
  ChessSaver *self = g_object_new (CHESS_TYPE_SAVER, NULL);

  self->path = g_strdup (path);
  return self;
}

void
chess_saver_load_async (ChessSaver *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  add_job (self, (Job){ .load = g_task_new (self, cancellable, callback, user_data) });
}

char *
chess_saver_load_finish (ChessSaver *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_saver_write (ChessSaver *self, char *text)
{
  add_job (self, (Job){ .text = text });
}

void
chess_saver_append (ChessSaver *self, const char *text)
{
  add_job (self, (Job){ g_strdup (text), .append = TRUE });
}

void
chess_saver_set_aside (ChessSaver *self)
{
  add_job (self, (Job){ NULL });
}

void
chess_saver_close (ChessSaver *self)
{
  self->closed = TRUE;
}

int
chess_saver_get_errno (ChessSaver *self)
{
  return g_atomic_int_get (&self->failure);
}

void
chess_saver_flush (ChessSaver *self)
{
  g_mutex_lock (&self->mutex);
  while (self->busy)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
}
