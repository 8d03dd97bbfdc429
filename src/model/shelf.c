#include "model/shelf.h"

#include <glib/gi18n.h>

#define MODEL_KEY "chess-shelf"

struct _ChessShelf
{
  GObject parent_instance;

  GFile *folders[2]; /* of copies, and of this computer's own; workers read them */
  GListStore *files;
};

G_DEFINE_FINAL_TYPE (ChessShelf, chess_shelf, G_TYPE_OBJECT)

/* A change to the disk, which the list follows once it is made. */
typedef struct
{
  GFile *location;
  ChessLessonFile *file;
  gboolean listed, removed;
  ChessCourse *course;
} Change;

static void
change_free (gpointer data)
{
  Change *change = data;

  g_clear_object (&change->location);
  g_clear_object (&change->file);
  g_clear_pointer (&change->course, chess_course_free);
  g_free (change);
}

static gboolean
is_same_file (gconstpointer a, gconstpointer b)
{
  ChessLessonFile *one = (gpointer) a, *other = (gpointer) b;

  return chess_lesson_file_is_own (one) == chess_lesson_file_is_own (other) &&
         g_str_equal (chess_lesson_file_get_name (one), chess_lesson_file_get_name (other));
}

static int
compare_titles (gconstpointer a, gconstpointer b, gpointer unused)
{
  return g_utf8_collate (chess_lesson_file_get_title ((gpointer) a),
                         chess_lesson_file_get_title ((gpointer) b));
}

static void
list_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (gboolean own = FALSE; own <= TRUE; own++)
    {
      GFile *folder = CHESS_SHELF (source)->folders[own];
      g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        {
          g_autoptr (GFile) child = g_file_get_child (folder, name);
          ChessLessonFile *file = chess_lesson_file_read (child, own, NULL);

          if (file != NULL)
            g_ptr_array_add (files, file);
        }
    }

  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GPtrArray) files = g_task_propagate_pointer (G_TASK (result), NULL);
  GListStore *store = CHESS_SHELF (source)->files;

  for (guint i = 0; i < files->len; i++)
    if (!g_list_store_find_with_equal_func (store, files->pdata[i], is_same_file, NULL))
      g_list_store_insert_sorted (store, files->pdata[i], compare_titles, NULL);
}

static gboolean
write_file (ChessShelf *self, ChessLessonFile *file, GError **error)
{
  g_autoptr (GFile) location = chess_shelf_locate (self, file);
  gsize length;
  const char *data = g_bytes_get_data (chess_lesson_file_get_bytes (file), &length);

  /* If this fails, so does the writing. */
  g_mkdir_with_parents (g_file_peek_path (self->folders[chess_lesson_file_is_own (file)]), 0700);
  return g_file_set_contents_full (g_file_peek_path (location), data, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

static ChessLessonFile *
read_file_or_copy (ChessShelf *self, GFile *location, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = g_file_get_basename (location);
  g_autoptr (GFile) copy = g_file_get_child (self->folders[FALSE], name);
  ChessLessonFile *file = chess_lesson_file_read (
      location, g_file_has_parent (location, self->folders[TRUE]), &failure);

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED))
    {
      file = chess_lesson_file_read (copy, FALSE, NULL);
      if (file == NULL)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("The lesson file is not there any more. If it is on a USB stick, "
                                "plug that in and open it again."));
    }
  else if (file == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return file;
}

static void
open_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFile) kept = NULL;
  Change *change = data;
  GError *error = NULL;

  if (change->file == NULL)
    change->file = read_file_or_copy (self, change->location, &error);
  if (change->file != NULL)
    {
      GBytes *bytes = chess_lesson_file_get_bytes (change->file);

      change->course = chess_course_new_from_data (g_bytes_get_data (bytes, NULL),
                                                   g_bytes_get_size (bytes), &error);
    }
  if (change->course == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  /* A full disk is no reason to keep anyone from the lesson. */
  kept = chess_shelf_locate (self, change->file);
  change->listed = (change->location != NULL && g_file_equal (kept, change->location)) ||
                   write_file (self, change->file, &failure);
  if (failure != NULL)
    g_debug ("The lesson file was not kept: %s", failure->message);
  if (change->listed || change->location == NULL)
    g_set_object (&change->location, kept);
  g_task_return_boolean (task, TRUE);
}

static void
save_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Change *change = data;
  GError *error = NULL;

  change->listed = write_file (self, change->file, &error);
  if (change->listed)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
remove_worker (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Change *change = data;
  g_autoptr (GFile) location = chess_shelf_locate (self, change->file);
  g_autoptr (GError) error = NULL;

  change->removed = g_file_delete (location, NULL, &error) ||
                    g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (change->removed)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static void
changed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GListStore *store = CHESS_SHELF (source)->files;
  Change *change = g_task_get_task_data (task);
  GError *error = NULL;
  guint position;

  if ((change->listed || change->removed) &&
      g_list_store_find_with_equal_func (store, change->file, is_same_file, &position))
    g_list_store_remove (store, position);
  if (change->listed)
    g_list_store_insert_sorted (store, change->file, compare_titles, NULL);

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Takes @task. The list follows the disk even if that is cancelled. */
static void
run (ChessShelf *self, gpointer source, GTaskThreadFunc worker, GTask *task)
{
  g_autoptr (GTask) work = g_task_new (self, NULL, changed_cb, task);
  Change *change = g_new0 (Change, 1);

  if (G_IS_FILE (source))
    change->location = g_object_ref (source);
  else
    change->file = g_object_ref (source);

  g_task_set_task_data (task, change, change_free);
  g_task_set_task_data (work, change, NULL);
  g_task_run_in_thread (work, worker);
}

static void
chess_shelf_finalize (GObject *object)
{
  ChessShelf *self = CHESS_SHELF (object);

  g_object_unref (self->folders[FALSE]);
  g_object_unref (self->folders[TRUE]);
  g_object_unref (self->files);

  G_OBJECT_CLASS (chess_shelf_parent_class)->finalize (object);
}

static void
chess_shelf_class_init (ChessShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_shelf_finalize;
}

static void
chess_shelf_init (ChessShelf *self)
{
  const char *home = g_get_user_data_dir ();

  self->folders[FALSE] = g_file_new_build_filename (home, "ficheall", "lessons", NULL);
  self->folders[TRUE] = g_file_new_build_filename (home, "ficheall", "exercises", NULL);
  self->files = g_list_store_new (CHESS_TYPE_LESSON_FILE);
}

ChessShelf *
chess_shelf_get_for_model (ChessModel *model)
{
  ChessShelf *self = g_object_get_data (G_OBJECT (model), MODEL_KEY);
  g_autoptr (GTask) task = NULL;

  if (self != NULL)
    return self;

  self = g_object_new (CHESS_TYPE_SHELF, NULL);
  g_object_set_data_full (G_OBJECT (model), MODEL_KEY, self, g_object_unref);
  task = g_task_new (self, NULL, listed_cb, NULL);
  g_task_run_in_thread (task, list_worker);
  return self;
}

GListModel *
chess_shelf_get_files (ChessShelf *self)
{
  return G_LIST_MODEL (self->files);
}

GFile *
chess_shelf_locate (ChessShelf *self, ChessLessonFile *file)
{
  return g_file_get_child (self->folders[chess_lesson_file_is_own (file)],
                           chess_lesson_file_get_name (file));
}

static gboolean
has_name (ChessShelf *self, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->files)); i++)
    {
      g_autoptr (ChessLessonFile) file = g_list_model_get_item (G_LIST_MODEL (self->files), i);

      if (g_str_equal (chess_lesson_file_get_name (file), name))
        return TRUE;
    }

  return FALSE;
}

char *
chess_shelf_choose_name (ChessShelf *self, const char *title)
{
  g_autofree char *valid = g_utf8_make_valid (title, -1);
  g_autofree char *stem =
      g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), CHESS_SHELF_MAX_TITLE));
  const char *safe;
  char *name;

  /* Also what a USB stick refuses in a name. */
  g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|\t\r\n", ' '));
  safe = stem + strspn (stem, ". ");
  if (!chess_lesson_file_name_is_safe (safe))
    safe = _ ("Exercises");

  name = g_strconcat (safe, ".lesson", NULL);
  for (int number = 2; has_name (self, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d.lesson", safe, number);
    }
  return name;
}

void
chess_shelf_open_async (ChessShelf *self,
                        gpointer source,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  run (self, source, open_worker, g_task_new (self, cancellable, callback, user_data));
}

ChessCourse *
chess_shelf_open_finish (ChessShelf *self, GAsyncResult *result, GFile **location, GError **error)
{
  Change *change = g_task_get_task_data (G_TASK (result));

  if (!chess_shelf_finish (self, result, error))
    return NULL;

  *location = g_steal_pointer (&change->location);
  return g_steal_pointer (&change->course);
}

void
chess_shelf_save_async (ChessShelf *self,
                        ChessLessonFile *file,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  run (self, file, save_worker, g_task_new (self, NULL, callback, user_data));
}

void
chess_shelf_remove_async (ChessShelf *self,
                          ChessLessonFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  run (self, file, remove_worker, g_task_new (self, NULL, callback, user_data));
}

gboolean
chess_shelf_finish (ChessShelf *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
