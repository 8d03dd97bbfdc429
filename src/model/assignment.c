#include "model/assignment.h"

#include "words/encoding.h"

#define HEADER "homework"
#define VERSION 1
#define MIXED "mix"

struct _ChessAssignment
{
  GObject parent_instance;

  char *id;
  gint64 time;
  GPtrArray *tasks;
  GHashTable *pupils;   /* the set of those whom it is for; NULL for everyone */
  GHashTable *received; /* a gint64 for each pupil who has it */
};

G_DEFINE_FINAL_TYPE (ChessAssignment, chess_assignment, G_TYPE_OBJECT)

static void
chess_assignment_finalize (GObject *object)
{
  ChessAssignment *self = CHESS_ASSIGNMENT (object);

  g_free (self->id);
  g_ptr_array_unref (self->tasks);
  g_clear_pointer (&self->pupils, g_hash_table_unref);
  g_hash_table_unref (self->received);

  G_OBJECT_CLASS (chess_assignment_parent_class)->finalize (object);
}

static void
chess_assignment_class_init (ChessAssignmentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_assignment_finalize;
}

static void
chess_assignment_init (ChessAssignment *self)
{
  self->tasks = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_homework_task_unref);
  self->received = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

ChessAssignment *
chess_assignment_new (void)
{
  ChessAssignment *self = g_object_new (CHESS_TYPE_ASSIGNMENT, NULL);

  self->id = g_uuid_string_random ();
  self->time = g_get_real_time () / G_USEC_PER_SEC;
  return self;
}

const char *
chess_assignment_get_id (ChessAssignment *self)
{
  return self->id;
}

gint64
chess_assignment_get_time (ChessAssignment *self)
{
  return self->time;
}

void
chess_assignment_add_task (ChessAssignment *self, ChessHomeworkTask *task)
{
  if (task != NULL)
    g_ptr_array_add (self->tasks, task);
}

const GPtrArray *
chess_assignment_get_tasks (ChessAssignment *self)
{
  return self->tasks;
}

char *
chess_assignment_dup_title (ChessAssignment *self)
{
  GString *title = g_string_new (NULL);

  for (guint i = 0; i < self->tasks->len; i++)
    g_string_append_printf (title, "%s%s", i > 0 ? " · " : "",
                            chess_homework_task_get_title (self->tasks->pdata[i]));
  return g_string_free (title, FALSE);
}

static void
restrict_pupils (ChessAssignment *self)
{
  if (self->pupils == NULL)
    self->pupils = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
chess_assignment_add_pupil (ChessAssignment *self, const char *pupil)
{
  restrict_pupils (self);
  g_hash_table_add (self->pupils, g_strdup (pupil));
}

void
chess_assignment_forget_pupil (ChessAssignment *self, const char *pupil)
{
  g_hash_table_remove (self->received, pupil);
  if (self->pupils != NULL)
    g_hash_table_remove (self->pupils, pupil);
}

gboolean
chess_assignment_is_for (ChessAssignment *self, const char *pupil)
{
  return self->pupils == NULL || g_hash_table_contains (self->pupils, pupil);
}

gint64
chess_assignment_get_received (ChessAssignment *self, const char *pupil)
{
  const gint64 *time = g_hash_table_lookup (self->received, pupil);

  return time != NULL ? *time : 0;
}

void
chess_assignment_set_received (ChessAssignment *self, const char *pupil, gint64 time)
{
  g_hash_table_insert (self->received, g_strdup (pupil), g_memdup2 (&time, sizeof time));
}

gboolean
chess_assignment_is_finished (ChessAssignment *self, const char *pupil, const GPtrArray *attempts)
{
  gint64 since = chess_assignment_get_received (self, pupil);

  for (guint i = 0; since != 0 && i < self->tasks->len; i++)
    {
      const ChessHomeworkTask *task = self->tasks->pdata[i];

      if (chess_homework_task_mark (task, attempts, since, G_MAXINT64).solved < task->goal)
        return FALSE;
    }

  return since != 0;
}

/* A kind, and then what that kind needs. */
static GStrv
print_task (const ChessHomeworkTask *task)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *detail = NULL;

  if (task->stop != NULL)
    g_strv_builder_add_many (words, "lesson", task->stop->id, NULL);
  else if (task->file != NULL)
    {
      GBytes *bytes = chess_lesson_file_get_bytes (task->file);

      detail = chess_encoding_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_strv_builder_add_many (words, "file", chess_lesson_file_get_name (task->file),
                               g_strdelimit (detail, "\f\v\x1a", ' '), NULL);
    }
  else
    {
      detail = g_strdup_printf ("%d", task->goal);
      g_strv_builder_add_many (words, "puzzles",
                               task->skill != CHESS_SKILL_NONE ? chess_skill_to_string (task->skill)
                                                               : MIXED,
                               detail, NULL);
    }

  return g_strv_builder_end (words);
}

static ChessHomeworkTask *
parse_task (GStrv words, gsize length)
{
  gint64 count;

  if (length == 2 && g_str_equal (words[0], "lesson"))
    return chess_homework_task_new_for_lesson (words[1]);

  if (length == 3 && g_str_equal (words[0], "file"))
    {
      g_autoptr (GBytes) bytes = g_bytes_new (words[2], strlen (words[2]));
      g_autoptr (ChessLessonFile) file = chess_lesson_file_new (words[1], bytes, FALSE);

      return chess_homework_task_new_for_file (file);
    }

  if (length == 3 && g_str_equal (words[0], "puzzles") &&
      (g_str_equal (words[1], MIXED) || chess_skill_from_string (words[1]) != CHESS_SKILL_NONE) &&
      g_ascii_string_to_signed (words[2], 10, 0, G_MAXINT, &count, NULL))
    return chess_homework_task_new_for_puzzles (chess_skill_from_string (words[1]), (int) count);

  return NULL;
}

static void
print_pupils (ChessAssignment *self, GKeyFile *keys)
{
  GHashTableIter iter;
  gpointer pupil, time;

  if (self->pupils != NULL)
    {
      guint length;
      g_autofree gpointer *ids = g_hash_table_get_keys_as_array (self->pupils, &length);

      g_key_file_set_string_list (keys, self->id, "for", (const char *const *) ids, length);
    }

  g_hash_table_iter_init (&iter, self->received);
  while (g_hash_table_iter_next (&iter, &pupil, &time))
    {
      g_autofree char *key = g_strconcat ("received-", pupil, NULL);

      g_key_file_set_int64 (keys, self->id, key, *(gint64 *) time);
    }
}

char *
chess_assignments_print (const GPtrArray *assignments, gboolean to_send)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, HEADER, "version", VERSION);
  for (guint i = 0; i < assignments->len; i++)
    {
      ChessAssignment *self = assignments->pdata[i];

      g_key_file_set_int64 (keys, self->id, "set", self->time);
      for (guint j = 0; j < self->tasks->len; j++)
        {
          g_autofree char *key = g_strdup_printf ("task-%u", j + 1);
          g_auto (GStrv) words = print_task (self->tasks->pdata[j]);

          g_key_file_set_string_list (keys, self->id, key, (const char *const *) words,
                                      g_strv_length (words));
        }

      if (!to_send)
        print_pupils (self, keys);
    }

  return g_key_file_to_data (keys, NULL, NULL);
}

static void
parse_key (ChessAssignment *self, GKeyFile *keys, const char *key)
{
  gsize length = 0;
  g_auto (GStrv) words = g_key_file_get_string_list (keys, self->id, key, &length, NULL);
  const char *rest = key + strcspn (key, "-");

  if (g_str_has_prefix (key, "task-") && self->tasks->len < CHESS_ASSIGNMENT_MAX_TASKS)
    chess_assignment_add_task (self, parse_task (words, length));
  else if (g_str_has_prefix (key, "received-") &&
           rest[1 + strspn (rest + 1, G_CSET_a_2_z G_CSET_DIGITS)] == '\0')
    chess_assignment_set_received (self, rest + 1,
                                   g_key_file_get_int64 (keys, self->id, key, NULL));
  else if (g_str_equal (key, "for"))
    {
      restrict_pupils (self);
      for (gsize i = 0; i < length; i++)
        chess_assignment_add_pupil (self, words[i]);
    }
}

GPtrArray *
chess_assignments_parse (const char *text)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) ids = NULL;
  GPtrArray *assignments;

  if (!g_utf8_validate (text, -1, NULL) ||
      !g_key_file_load_from_data (keys, text, -1, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer (keys, HEADER, "version", NULL) != VERSION)
    return NULL;

  assignments = g_ptr_array_new_with_free_func (g_object_unref);
  ids = g_key_file_get_groups (keys, NULL);
  for (char **id = ids; *id != NULL && assignments->len < CHESS_HOMEWORK_MAX_ASSIGNMENTS; id++)
    {
      g_autoptr (ChessAssignment) self = g_object_new (CHESS_TYPE_ASSIGNMENT, NULL);
      g_auto (GStrv) names = g_key_file_get_keys (keys, *id, NULL, NULL);
      g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

      self->id = g_strdup (*id);
      self->time = g_key_file_get_int64 (keys, *id, "set", NULL);

      /* A key that is given twice is listed twice, and each time has the last of its values. */
      for (guint i = 0; g_uuid_string_is_valid (*id) && names[i] != NULL; i++)
        if (g_hash_table_add (seen, names[i]))
          parse_key (self, keys, names[i]);

      if (self->tasks->len > 0)
        g_ptr_array_add (assignments, g_steal_pointer (&self));
    }

  return assignments;
}

ChessAssignment *
chess_assignments_find (const GPtrArray *assignments, const char *id)
{
  for (guint i = 0; i < assignments->len; i++)
    if (g_str_equal (chess_assignment_get_id (assignments->pdata[i]), id))
      return assignments->pdata[i];

  return NULL;
}
