#include "store/store.h"

#include <glib/gi18n.h>

/* How long the thread rests before it tries the file again, and before it makes a backup. */
#define FIRST_RETRY (250 * G_TIME_SPAN_MILLISECOND)
#define SLOWEST_RETRY (2 * G_TIME_SPAN_SECOND)
#define BACKUP_DELAY (200 * G_TIME_SPAN_MILLISECOND)

struct _ChessStore
{
  GObject parent_instance;

  /* Set once, and shared with the thread. */
  char *path;
  GAsyncQueue *jobs, *reports;
  GSource *inbox; /* wakes the main loop for the reports */

  GThread *thread;
  guint n_changes;
  GError *problem;
  gboolean unread;
};

G_DEFINE_FINAL_TYPE (ChessStore, chess_store, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  N_PROPS,
};

enum
{
  REPLACED,
  REPAIRED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

typedef enum
{
  JOB_WRITE,
  JOB_READ,
  JOB_CHECK,
  JOB_FLUSH,
  JOB_CLOSE,
  JOB_NONE, /* a report with only news */
} JobKind;

/* It goes to the thread and, unless it is a change, comes back as a report. */
typedef struct
{
  JobKind kind;
  ChessChange *change;

  GTask *task; /* its data is the request's */
  const ChessStoreRequest *request;
  guint n_changes; /* when it was asked */

  gpointer result;
  GError *error;
  ChessConnectionNews news;
} Job;

static void
report (ChessStore *self, ChessConnection *connection, Job *job)
{
  job->news = chess_connection_take_news (connection);
  g_async_queue_push (self->reports, job);
  g_source_set_ready_time (self->inbox, 0);
}

static void
run_job (ChessStore *self, ChessConnection *connection, Job *job)
{
  if (job->kind == JOB_WRITE)
    {
      chess_connection_add (connection, job->change);
      job->kind = JOB_NONE;

      /* Changes that come together share a transaction. */
      if (g_async_queue_length (self->jobs) <= 0)
        chess_connection_commit (connection);
    }
  else if (job->kind == JOB_READ)
    job->result = chess_connection_read (connection, job->request->read,
                                         g_task_get_task_data (job->task), &job->error);
  else if (job->kind == JOB_CHECK)
    chess_connection_check (connection);
  else if (!chess_connection_retry (connection))
    job->result = chess_connection_list_unsaved (connection);
  report (self, connection, job);
}

static Job *
job_new (JobKind kind)
{
  return g_memdup2 (&(Job){ .kind = kind }, sizeof (Job));
}

/* The next job. Meanwhile it does the chores, each at its time, and with none it sleeps. */
static Job *
wait_for_job (ChessStore *self, ChessConnection *connection, gint64 *chore_at)
{
  for (gint64 rest = FIRST_RETRY;; rest = MIN (2 * rest, SLOWEST_RETRY))
    {
      gboolean retry = chess_connection_needs_retry (connection);
      gint64 now = g_get_monotonic_time ();
      Job *job;

      if (!retry && !chess_connection_needs_backup (connection))
        {
          *chore_at = 0;
          return g_async_queue_pop (self->jobs);
        }

      if (*chore_at == 0)
        *chore_at = now + (retry ? rest : BACKUP_DELAY);
      if (*chore_at > now &&
          (job = g_async_queue_timeout_pop (self->jobs, *chore_at - now)) != NULL)
        return job;

      *chore_at = 0;
      if (retry)
        chess_connection_retry (connection);
      else
        chess_connection_back_up (connection);
      report (self, connection, job_new (JOB_NONE));
    }
}

static gpointer
work (gpointer data)
{
  ChessStore *self = data;
  ChessConnection *connection = chess_connection_open (self->path);
  gint64 chore_at = 0;
  Job *job;

  report (self, connection, job_new (JOB_NONE));
  while ((job = wait_for_job (self, connection, &chore_at))->kind != JOB_CLOSE)
    run_job (self, connection, job);

  g_free (job);
  chess_connection_close (connection);
  return NULL;
}

static void
tell_news (ChessStore *self, ChessConnectionNews *news)
{
  g_autoptr (GError) before = self->problem;

  self->problem = g_steal_pointer (&news->problem);
  self->unread = news->unread;
  if (before != NULL ? !g_error_matches (self->problem, before->domain, before->code)
                     : self->problem != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
  if (news->repaired)
    g_signal_emit (self, signals[REPAIRED], 0, &news->loss);
  if (news->replaced)
    g_signal_emit (self, signals[REPLACED], 0, news->stand_in, news->heir);
}

/* Takes @task. */
static void
ask (ChessStore *self, JobKind kind, const ChessStoreRequest *request, GTask *task)
{
  Job job = { kind, .task = task, .request = request, .n_changes = self->n_changes };

  if (self->thread != NULL)
    {
      g_async_queue_push (self->jobs, g_memdup2 (&job, sizeof job));
      return;
    }

  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The store is closed");
  g_object_unref (task);
}

static void
answer (ChessStore *self, Job *job)
{
  g_autoptr (GTask) task = job->task;
  GDestroyNotify free_result = job->result != NULL ? job->request->free_result : NULL;

  if (job->error != NULL)
    g_task_return_error (task, job->error);
  else if (job->request->current && job->n_changes != self->n_changes)
    {
      if (free_result != NULL)
        free_result (job->result);
      ask (self, job->kind, job->request, g_steal_pointer (&task));
    }
  else
    g_task_return_pointer (task, job->result, free_result);
}

static void
report_free (gpointer data)
{
  Job *job = data;

  chess_connection_news_clear (&job->news);
  g_free (job);
}

static gboolean
read_reports (gpointer data)
{
  g_autoptr (ChessStore) self = g_object_ref (data);
  Job *job;

  g_source_set_ready_time (self->inbox, -1);
  while ((job = g_async_queue_try_pop (self->reports)) != NULL)
    {
      tell_news (self, &job->news);
      if (job->task != NULL)
        answer (self, job);
      report_free (job);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_inbox (GSource *inbox, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static void
chess_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_string (value, chess_store_dup_problem (CHESS_STORE (object)));
}

/* No report has a task by now, since each task holds the store. */
static void
chess_store_finalize (GObject *object)
{
  ChessStore *self = CHESS_STORE (object);

  chess_store_close (self);
  g_source_destroy (self->inbox);
  g_source_unref (self->inbox);
  g_async_queue_unref (self->jobs);
  g_async_queue_unref (self->reports);
  g_clear_error (&self->problem);
  g_free (self->path);

  G_OBJECT_CLASS (chess_store_parent_class)->finalize (object);
}

static void
chess_store_class_init (ChessStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_store_get_property;
  object_class->finalize = chess_store_finalize;

  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[REPLACED] = g_signal_new ("replaced", CHESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[REPAIRED] = g_signal_new ("repaired", CHESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_store_init (ChessStore *self)
{
  static GSourceFuncs inbox_funcs = { .dispatch = dispatch_inbox };

  self->jobs = g_async_queue_new ();
  self->reports = g_async_queue_new_full (report_free);
  self->inbox = g_source_new (&inbox_funcs, sizeof (GSource));
  g_source_set_callback (self->inbox, read_reports, self, NULL);
  g_source_attach (self->inbox, g_main_context_get_thread_default ());
}

char *
chess_store_dup_default_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "ficheall", "ficheall.db", NULL);
}

ChessStore *
chess_store_new (const char *path)
{
  ChessStore *self = g_object_new (CHESS_TYPE_STORE, NULL);

  self->path = g_strdup (path);
  self->thread = g_thread_new ("store", work, self);
  return self;
}

void
chess_store_close (ChessStore *self)
{
  if (self->thread == NULL)
    return;

  g_async_queue_push (self->jobs, job_new (JOB_CLOSE));
  g_thread_join (g_steal_pointer (&self->thread));
}

char *
chess_store_dup_problem (ChessStore *self)
{
  g_autofree char *path = g_filename_display_name (self->path);

  if (self->problem == NULL)
    return NULL;

  switch (self->problem->code)
    {
    case CHESS_STORE_ERROR_FULL:
      return g_strdup (_ (
          "The disk is full, so your games are not being saved. Play on: saving starts again when there is room."));
    case CHESS_STORE_ERROR_LOCKED:
      return g_strdup (_ (
          "Another program is using your saved games. Play on: saving starts again when it has finished."));
    case CHESS_STORE_ERROR_NEWER:
      return g_strdup (_ (
          "Your games were saved by a newer version of Ficheall and have been left as they are. You can play, but nothing is saved until you update Ficheall."));
    default:
      /* Translators: the first %s is the path of a file, the second the system's reason. */
      return g_strdup_printf (_ ("Your games cannot be saved in %s (%s). You can still play."),
                              path, self->problem->message);
    }
}

gboolean
chess_store_is_unread (ChessStore *self)
{
  return self->unread;
}

void
chess_store_check (ChessStore *self)
{
  if (self->thread != NULL)
    g_async_queue_push (self->jobs, job_new (JOB_CHECK));
}

void
chess_store_flush_async (ChessStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  static const ChessStoreRequest request = { .free_result = (GDestroyNotify) g_ptr_array_unref };

  g_return_if_fail (CHESS_IS_STORE (self));

  ask (self, JOB_FLUSH, &request, g_task_new (self, NULL, callback, user_data));
}

gpointer
chess_store_finish (ChessStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_store_write (ChessStore *self,
                   const ChessProfile *owner,
                   const char *key,
                   ChessChangeFunc apply,
                   gpointer data,
                   GDestroyNotify free_data)
{
  ChessChange change = { owner != NULL ? chess_profile_copy_head (owner) : NULL, g_strdup (key),
                         apply, data, free_data };
  Job job = { JOB_WRITE, g_memdup2 (&change, sizeof change) };

  self->n_changes++;
  if (self->thread != NULL)
    g_async_queue_push (self->jobs, g_memdup2 (&job, sizeof job));
  else
    chess_change_free (job.change);
}

void
chess_store_read_async (ChessStore *self,
                        const ChessStoreRequest *request,
                        gpointer data,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, data, request->free_data);
  ask (self, JOB_READ, request, task);
}
