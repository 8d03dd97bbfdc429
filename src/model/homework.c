#include "model/homework.h"

#define LEARNER_KEY "chess-homework"

struct _ChessHomework
{
  GObject parent_instance;

  GPtrArray *assignments;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (ChessHomework, chess_homework, G_TYPE_OBJECT)

static guint changed_signal;

char *
chess_dup_enrolments_folder (const char *identity)
{
  g_autofree char *id = g_uri_escape_string (identity, NULL, FALSE);
  g_autofree char *name = g_strconcat ("learner-", id, NULL);

  return g_build_filename (g_get_user_data_dir (), "ficheall", "enrolments", name, NULL);
}

GPtrArray *
chess_homework_read (const char *identity)
{
  g_autofree char *folder = chess_dup_enrolments_folder (identity);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *assignments = g_ptr_array_new_with_free_func (g_object_unref);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, CHESS_HOMEWORK_FILE, NULL);
      g_autofree char *text = NULL;
      GPtrArray *more = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL))
        more = chess_assignments_parse (text);
      if (more != NULL)
        g_ptr_array_extend_and_steal (assignments, more);
      else if (text != NULL)
        g_debug ("%s is damaged, and waits for the next meeting", path);
    }

  return assignments;
}

static void
read_worker (GTask *task, gpointer self, gpointer identity, GCancellable *cancellable)
{
  g_task_return_pointer (task, chess_homework_read (identity), (GDestroyNotify) g_ptr_array_unref);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  GPtrArray *assignments = g_task_propagate_pointer (G_TASK (result), NULL);
  ChessHomework *self = CHESS_HOMEWORK (source);

  if (assignments == NULL)
    return;

  g_ptr_array_unref (self->assignments);
  self->assignments = assignments;
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_homework_finalize (GObject *object)
{
  ChessHomework *self = CHESS_HOMEWORK (object);

  g_ptr_array_unref (self->assignments);
  g_clear_object (&self->reading);

  G_OBJECT_CLASS (chess_homework_parent_class)->finalize (object);
}

static void
chess_homework_class_init (ChessHomeworkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_homework_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_HOMEWORK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_homework_init (ChessHomework *self)
{
  self->assignments = g_ptr_array_new ();
}

ChessHomework *
chess_homework_get_for_learner (ChessLearner *learner)
{
  if (g_object_get_data (G_OBJECT (learner), LEARNER_KEY) == NULL)
    {
      g_object_set_data_full (G_OBJECT (learner), LEARNER_KEY,
                              g_object_new (CHESS_TYPE_HOMEWORK, NULL), g_object_unref);
      chess_homework_reload (learner);
    }

  return g_object_get_data (G_OBJECT (learner), LEARNER_KEY);
}

const GPtrArray *
chess_homework_get_assignments (ChessHomework *self)
{
  return self->assignments;
}

void
chess_homework_reload (ChessLearner *learner)
{
  ChessHomework *self = g_object_get_data (G_OBJECT (learner), LEARNER_KEY);
  g_autoptr (GTask) task = NULL;

  if (self == NULL)
    return;

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();

  task = g_task_new (self, self->reading, read_cb, NULL);
  g_task_set_task_data (task, g_strdup (chess_learner_get_profile (learner)->identity), g_free);
  g_task_run_in_thread (task, read_worker);
}
