#include "store/store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/schema.h"

/* The part that the store's thread works on. It never touches the ChessStore itself. */
typedef struct
{
  char *path;
  sqlite3 *db;
  GError *open_error; /* set while working in memory */
  GQueue unwritten;   /* of Job */
  GMainContext *context;
  GWeakRef store;
} Worker;

typedef struct _Job Job;

struct _Job
{
  void (*run) (Worker *worker, Job *job); /* takes the job */
  gpointer data;
  GDestroyNotify free_data;

  char *key;
  ChessDbWriteFunc write;

  GTask *task;
  ChessStoreReadFunc read;
  GDestroyNotify free_result;
};

struct _ChessStore
{
  GObject parent_instance;

  GThreadPool *thread;
  Worker worker;
  GError *problem;
  char *learner;
};

G_DEFINE_FINAL_TYPE (ChessStore, chess_store, G_TYPE_OBJECT)

static guint problem_changed_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  if (job->free_data != NULL)
    job->free_data (job->data);
  g_free (job->key);
  g_free (job);
}

/* Whatever holds the store is dropped on the main loop, for the last reference joins the thread. */
static void
call_main_loop (Worker *worker, GSourceFunc func, gpointer data, GDestroyNotify free_data)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, func, data, free_data);
  g_source_attach (source, worker->context);
}

typedef struct
{
  ChessStore *store;
  GError *problem;
} Report;

static gboolean
deliver_report (gpointer data)
{
  Report *report = data;
  g_autoptr (ChessStore) self = report->store;
  g_autoptr (GError) before = self->problem;

  self->problem = report->problem;
  if (before != NULL ? !g_error_matches (self->problem, before->domain, before->code)
                     : self->problem != NULL)
    g_signal_emit (self, problem_changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
report_problem (Worker *worker, const GError *write_error)
{
  const GError *problem = worker->open_error != NULL ? worker->open_error : write_error;
  Report report = { g_weak_ref_get (&worker->store) };

  if (report.store == NULL)
    return;

  report.problem = problem != NULL ? g_error_copy (problem) : NULL;
  call_main_loop (worker, deliver_report, g_memdup2 (&report, sizeof report), g_free);
}

static gboolean
write_job (sqlite3 *db, Job *job, GError **error)
{
  return chess_db_transact (db, job->write, job->data, error);
}

static void
open_file (Worker *worker)
{
  sqlite3 *db;

  g_clear_error (&worker->open_error);
  db = chess_schema_open (worker->path, &worker->open_error);
  if (db != NULL)
    {
      sqlite3_close (worker->db);
      worker->db = db;
    }
  else if (worker->db == NULL)
    worker->db = chess_schema_open (NULL, NULL);
}

/* Changes made in memory stay queued, for the day that the file opens. */
static void
flush (Worker *worker)
{
  g_autoptr (GError) error = NULL;

  if (g_error_matches (worker->open_error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_FULL))
    open_file (worker);

  while (worker->open_error == NULL && worker->unwritten.head != NULL &&
         write_job (worker->db, worker->unwritten.head->data, &error))
    job_free (g_queue_pop_head (&worker->unwritten));

  /* Writing on would only do more harm. */
  if (g_error_matches (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED))
    {
      worker->open_error = g_steal_pointer (&error);
      sqlite3_close (worker->db);
      worker->db = chess_schema_open (NULL, NULL);
      for (GList *job = worker->unwritten.head; job != NULL; job = job->next)
        write_job (worker->db, job->data, NULL);
    }
  report_problem (worker, error);
}

static void
run_open (Worker *worker, Job *job)
{
  open_file (worker);
  report_problem (worker, NULL);
  job_free (job);
}

static void
run_start_afresh (Worker *worker, Job *job)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%" G_GINT64_FORMAT, worker->path, g_get_real_time ());

  if (g_error_matches (worker->open_error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED) &&
      g_rename (worker->path, aside) == 0)
    open_file (worker);
  flush (worker);
  job_free (job);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const Job *) a)->key, ((const Job *) b)->key);
}

static void
run_write (Worker *worker, Job *job)
{
  GList *older =
      job->key != NULL ? g_queue_find_custom (&worker->unwritten, job, compare_keys) : NULL;

  if (older != NULL)
    {
      job_free (older->data);
      g_queue_delete_link (&worker->unwritten, older);
    }
  if (worker->open_error != NULL)
    write_job (worker->db, job, NULL);
  g_queue_push_tail (&worker->unwritten, job);
  flush (worker);
}

static gboolean
drop_reference (gpointer object)
{
  g_object_unref (object);
  return G_SOURCE_REMOVE;
}

/* Finishes the job's task with @error, which it takes, or else with what the job reads. */
static void
answer (Worker *worker, Job *job, GError *error)
{
  gpointer result = error == NULL ? job->read (worker->db, job->data, &error) : NULL;

  if (error == NULL)
    g_task_return_pointer (job->task, result, result != NULL ? job->free_result : NULL);
  else
    {
      if (result != NULL)
        job->free_result (result);
      g_task_return_error (job->task, error);
    }
  call_main_loop (worker, drop_reference, g_steal_pointer (&job->task), NULL);
}

static void
run_request (Worker *worker, Job *job)
{
  GError *error = NULL;
  gboolean written = FALSE;

  if (job->write != NULL)
    {
      flush (worker);
      written = write_job (worker->db, job, &error);
    }
  answer (worker, job, error);
  if (written && worker->open_error != NULL)
    g_queue_push_tail (&worker->unwritten, job);
  else
    job_free (job);
}

static void
run_job (gpointer job, gpointer worker)
{
  ((Job *) job)->run (worker, job);
}

static void
push (ChessStore *self, Job job)
{
  g_thread_pool_push (self->thread, g_memdup2 (&job, sizeof job), NULL);
}

static void
chess_store_finalize (GObject *object)
{
  ChessStore *self = CHESS_STORE (object);
  Worker *worker = &self->worker;

  chess_store_close (self);
  g_queue_clear_full (&worker->unwritten, job_free);
  sqlite3_close (worker->db);
  g_clear_error (&worker->open_error);
  g_weak_ref_clear (&worker->store);
  g_main_context_unref (worker->context);
  g_free (worker->path);
  g_clear_error (&self->problem);
  g_free (self->learner);

  G_OBJECT_CLASS (chess_store_parent_class)->finalize (object);
}

static void
chess_store_class_init (ChessStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_store_finalize;

  problem_changed_signal = g_signal_new ("problem-changed", CHESS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_store_init (ChessStore *self)
{
  self->learner = g_strdup (CHESS_FIRST_LEARNER);
  self->worker.context = g_main_context_ref_thread_default ();
  g_weak_ref_init (&self->worker.store, self);
  self->thread = g_thread_pool_new (run_job, &self->worker, 1, TRUE, NULL);
}

ChessStore *
chess_store_new (const char *path)
{
  ChessStore *self = g_object_new (CHESS_TYPE_STORE, NULL);

  self->worker.path = g_strdup (path);
  push (self, (Job){ .run = run_open });
  return self;
}

void
chess_store_close (ChessStore *self)
{
  if (self->thread != NULL)
    g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
}

char *
chess_store_dup_problem (ChessStore *self)
{
  g_autofree char *path = g_filename_display_name (self->worker.path);

  if (self->problem == NULL)
    return NULL;

  switch (self->problem->code)
    {
    case CHESS_STORE_ERROR_FULL:
      return g_strdup (_ (
          "The disk is full, so your games are not being saved. Play on: saving starts again when there is room."));
    case CHESS_STORE_ERROR_DAMAGED:
      /* Translators: %s is the path of a file. */
      return g_strdup_printf (
          _ ("The file of saved games, %s, is damaged and has been left as it is. You can play, but nothing is being saved."),
          path);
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
chess_store_is_damaged (ChessStore *self)
{
  return g_error_matches (self->problem, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED);
}

void
chess_store_start_afresh (ChessStore *self)
{
  push (self, (Job){ .run = run_start_afresh });
}

const char *
chess_store_get_learner (ChessStore *self)
{
  return self->learner;
}

void
chess_store_set_learner (ChessStore *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->learner);
  self->learner = copy;
}

void
chess_store_write (ChessStore *self,
                   const char *key,
                   ChessDbWriteFunc write,
                   gpointer data,
                   GDestroyNotify free_data)
{
  g_return_if_fail (CHESS_IS_STORE (self));

  push (self, (Job){ run_write, data, free_data, .key = g_strdup (key), .write = write });
}

void
chess_store_request_async (ChessStore *self,
                           const ChessStoreRequest *request,
                           gpointer data,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task;

  g_return_if_fail (CHESS_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, chess_store_request_async);
  push (self, (Job){ run_request, data, request->free_data, .write = request->write, .task = task,
                     .read = request->read, .free_result = request->free_result });
}

gpointer
chess_store_read_finish (ChessStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
