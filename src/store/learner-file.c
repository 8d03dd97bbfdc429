#include "store/learner-file.h"

#include <glib/gi18n.h>

#include "store/attempt-rows.h"
#include "store/game-rows.h"
#include "store/learner-rows.h"
#include "store/merge.h"
#include "store/schema.h"
#include "words/encoding.h"

#define VERSION 3
#define HEAD "Ficheall Learner"
#define STEPS "Steps"
#define ATTEMPTS "Attempts"
#define N_STEP_FIELDS 5
#define N_ATTEMPT_COLUMNS_2 12 /* in version 2 */

/* Room for any comments before the head, and so all that is read of some other kind of file. */
#define FIRST_BLOCK ((gsize) 1 << 20)

/* What a key may hold as it is. The rest is escaped as in a URI. */
#define KEY_CHARACTERS "/:"

static gboolean
check_size (gsize size, GError **error)
{
  g_autofree char *limit = g_format_size (CHESS_LEARNER_FILE_MAX_BYTES);

  if (size > CHESS_LEARNER_FILE_MAX_BYTES)
    g_set_error (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_BAD_FILE,
                 /* Translators: %s is a size, such as "1.0 GB". */
                 _ ("A learner’s file cannot be larger than %s."), limit);
  return size <= CHESS_LEARNER_FILE_MAX_BYTES;
}

static void
write_steps (GKeyFile *keys, const ChessProfile *learner)
{
  g_autoptr (GList) steps =
      g_list_sort (g_hash_table_get_keys (learner->progress), (GCompareFunc) g_strcmp0);

  for (GList *step = steps; step != NULL; step = step->next)
    {
      const ChessProgress *progress = chess_profile_get_progress (learner, step->data);
      g_autofree char *key = g_uri_escape_string (step->data, KEY_CHARACTERS, FALSE);
      g_autofree char *value =
          g_strdup_printf ("%d %d %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, progress->stars,
                           progress->slips, progress->streak, progress->due, progress->done);

      g_key_file_set_value (keys, STEPS, key, value);
    }
}

/* The key is the id, and the value a list of the other columns. Returns how many there are. */
static int
write_attempts (GKeyFile *keys, sqlite3 *db, const char *learner, GError **error)
{
  g_autoptr (sqlite3_stmt) row = chess_db_query_attempts (db, learner, 0, error);
  ChessAttempt attempt;
  int count = 0;

  while (chess_db_next (row, error))
    {
      const char *columns[CHESS_N_ATTEMPT_COLUMNS];
      g_autofree char *key = NULL;

      if (!chess_db_read_attempt (row, &attempt))
        continue;
      for (int i = 0; i < CHESS_N_ATTEMPT_COLUMNS; i++)
        columns[i] = chess_db_get_text (row, i);
      key = g_uri_escape_string (attempt.id, KEY_CHARACTERS, FALSE);
      g_key_file_set_string_list (keys, ATTEMPTS, key, columns + 1, CHESS_N_ATTEMPT_COLUMNS - 1);
      count++;
    }
  return count;
}

/* A game's keys are the names of its columns. Returns how many games there are. */
static int
write_games (GKeyFile *keys, sqlite3 *db, const char *learner, GError **error)
{
  g_autoptr (sqlite3_stmt) row = chess_db_query_games (db, learner, FALSE, error);
  int count = 0;

  while (chess_db_next (row, error))
    {
      g_autoptr (ChessRecord) readable = chess_db_read_game (row);
      g_autofree char *group = NULL;

      if (readable == NULL)
        continue;
      group = g_strdup_printf ("Game %d", ++count);
      for (int i = 0; i < sqlite3_column_count (row); i++)
        g_key_file_set_string (keys, group, sqlite3_column_name (row, i),
                               chess_db_get_text (row, i));
    }
  return count;
}

gboolean
chess_learner_file_write (sqlite3 *db, const char *identity, GFile *file, GError **error)
{
  g_autoptr (GPtrArray) learners = chess_db_list_learners (db, error);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  GError *failure = NULL;
  ChessProfile *learner;
  gsize length;

  if (learners == NULL)
    return FALSE;

  learner = chess_profiles_find (learners, identity);
  if (learner == NULL)
    g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_NOT_FOUND,
                         _ ("This learner is no longer on this computer."));
  if (learner == NULL || !chess_db_read_beginning (db, learner, error))
    return FALSE;

  g_key_file_set_integer (keys, HEAD, "version", VERSION);
  g_key_file_set_string (keys, HEAD, "identity", learner->identity);
  g_key_file_set_string (keys, HEAD, "name", learner->name != NULL ? learner->name : "");
  g_key_file_set_string (keys, HEAD, "language", learner->language);
  g_key_file_set_uint64 (keys, HEAD, "steps", g_hash_table_size (learner->progress));
  write_steps (keys, learner);
  g_key_file_set_integer (keys, HEAD, "attempts", write_attempts (keys, db, learner->id, &failure));
  if (failure == NULL)
    g_key_file_set_integer (keys, HEAD, "games", write_games (keys, db, learner->id, &failure));
  if (!chess_db_propagate (failure, error))
    return FALSE;

  text = g_key_file_to_data (keys, &length, NULL);
  return check_size (length, error) &&
         g_file_replace_contents (file, text, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

/* What a file is read into. */
typedef struct
{
  GKeyFile *keys;
  gint64 version;
  sqlite3 *db;
  char *learner;
} Reader;

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_BAD_FILE, message);
  return FALSE;
}

static gboolean
refuse_part (GError **error, const char *group)
{
  g_set_error (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_BAD_FILE,
               /* Translators: %s is a heading in the file, such as "Game 3". */
               _ ("The part “%s” of this file is damaged or missing."), group);
  return FALSE;
}

static gboolean
read_block (GInputStream *stream, GByteArray *bytes, gsize *count, GError **error)
{
  guint length = bytes->len;
  gboolean read;

  g_byte_array_set_size (bytes, length + FIRST_BLOCK);
  read = g_input_stream_read_all (stream, bytes->data + length, FIRST_BLOCK, count, NULL, error);
  g_byte_array_set_size (bytes, length + *count);
  return read;
}

/* In any encoding that is read, the head's letters come in a row, or with a NUL between each. */
static gboolean
has_head (const GByteArray *bytes)
{
  g_autoptr (GString) letters = g_string_sized_new (bytes->len);

  for (guint i = 0; i < bytes->len; i++)
    if (bytes->data[i] != '\0')
      g_string_append_c (letters, (char) bytes->data[i]);
  return strstr (letters->str, "[" HEAD "]") != NULL;
}

static gboolean
load_keys (GKeyFile *keys, GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;
  g_autofree char *text = NULL;
  gsize count;

  if (stream == NULL)
    return FALSE;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if ((info != NULL && !check_size (g_file_info_get_size (info), error)) ||
      !read_block (G_INPUT_STREAM (stream), bytes, &count, error))
    return FALSE;
  if (!has_head (bytes))
    return refuse (error, _ ("This is not a learner’s file."));

  while (count > 0)
    if (!read_block (G_INPUT_STREAM (stream), bytes, &count, error) ||
        !check_size (bytes->len, error))
      return FALSE;

  text = chess_encoding_decode ((const char *) bytes->data, bytes->len);
  if (text == NULL)
    return refuse (error, _ ("This is not a learner’s file."));
  g_strdelimit (text, "\r\x1a", '\n');
  return g_key_file_load_from_data (keys, text, strlen (text), G_KEY_FILE_NONE, error);
}

static char *
dup_value (GKeyFile *keys, const char *group, const char *key)
{
  char *value = g_key_file_get_string (keys, group, key, NULL);

  return value != NULL ? g_strstrip (value) : NULL;
}

/* -1 unless @text is a whole number. */
static gint64
parse_number (const char *text)
{
  gint64 number;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &number, NULL) ? number
                                                                                           : -1;
}

static gint64
get_head_number (GKeyFile *keys, const char *key)
{
  g_autofree char *value = dup_value (keys, HEAD, key);

  return parse_number (value);
}

static gboolean
read_head (Reader *self, GError **error)
{
  g_autofree char *identity = dup_value (self->keys, HEAD, "identity");
  g_autofree char *name = dup_value (self->keys, HEAD, "name");
  g_autofree char *language = dup_value (self->keys, HEAD, "language");
  g_autoptr (ChessProfile) learner = NULL;

  self->version = get_head_number (self->keys, "version");
  if (self->version > VERSION)
    return refuse (error, _ ("This file needs a newer version of Ficheall."));
  if (self->version < 1 || identity == NULL || *identity == '\0' || language == NULL ||
      name == NULL || g_utf8_strlen (name, -1) > CHESS_LEARNER_MAX_NAME ||
      get_head_number (self->keys, "games") < 0)
    return refuse_part (error, HEAD);

  learner = chess_profile_new (NULL, identity, g_strdelimit (name, "\n\r\t", ' '), language);
  self->learner = chess_db_ensure_learner (self->db, learner, error);
  return self->learner != NULL;
}

static gboolean
read_step (Reader *self, const char *key)
{
  g_autofree char *step = g_uri_unescape_string (key, NULL);
  g_autofree char *value = dup_value (self->keys, STEPS, key);
  g_auto (GStrv) fields = g_strsplit (value != NULL ? value : "", " ", N_STEP_FIELDS);
  gint64 numbers[N_STEP_FIELDS];
  ChessProgress progress;

  if (step == NULL || g_strv_length (fields) != N_STEP_FIELDS)
    return FALSE;
  for (int i = 0; i < N_STEP_FIELDS; i++)
    {
      numbers[i] = parse_number (fields[i]);
      if (numbers[i] < 0)
        return FALSE;
    }

  progress = (ChessProgress){ (int) numbers[0], (int) numbers[1], (int) numbers[2], numbers[3],
                              numbers[4] };
  chess_progress_clamp (&progress);
  return chess_db_merge_progress (self->db, self->learner, step, progress, NULL);
}

/* A list ends with its separator, which is how a line that was cut short shows. */
static gboolean
read_attempt (Reader *self, const char *key)
{
  g_autofree char *id = g_uri_unescape_string (key, NULL);
  g_autofree char *line = g_key_file_get_value (self->keys, ATTEMPTS, key, NULL);
  g_auto (GStrv) fields = g_key_file_get_string_list (self->keys, ATTEMPTS, key, NULL, NULL);
  const char *columns[CHESS_N_ATTEMPT_COLUMNS] = { id, [N_ATTEMPT_COLUMNS_2] = "mixed", "0", "0" };
  guint count = self->version > 2 ? CHESS_N_ATTEMPT_COLUMNS : N_ATTEMPT_COLUMNS_2;
  ChessAttempt attempt;

  if (id == NULL || fields == NULL || !g_str_has_suffix (g_strchomp (line), ";") ||
      g_strv_length (fields) < count - 1)
    return FALSE;

  for (guint i = 1; i < count; i++)
    columns[i] = fields[i - 1];
  return chess_attempt_parse (&attempt, columns) &&
         chess_db_add_attempt (self->db, self->learner, &attempt, NULL);
}

/* Reads each line of @group; @count_rows must then give the head's @count. */
static gboolean
read_group (Reader *self,
            const char *group,
            gboolean (*read_line) (Reader *self, const char *key),
            const char *count,
            const char *count_rows,
            GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (self->keys, group, NULL, NULL);

  for (gsize i = 0; keys != NULL && keys[i] != NULL; i++)
    if (!read_line (self, keys[i]))
      return refuse_part (error, group);
  return chess_db_select_number (self->db, count_rows, NULL) ==
             get_head_number (self->keys, count) ||
         refuse_part (error, group);
}

/* The database's reader takes what it can of a value, which would make 180 of "180,000". An unknown
 * ending is also how a file that was cut in its last line shows. */
static gboolean
is_well_formed (const char *column, const char *value)
{
  static const char *const numbers[] = {
    "started", "chess960", "rated", "base", "increment", "white_time", "black_time", NULL,
  };
  static const char *const origins[] = { "local", "room", "lichess", NULL };

  if (g_strv_contains (numbers, column))
    return parse_number (value) >= 0;
  if (g_str_equal (column, "origin"))
    return g_strv_contains (origins, value);
  if (g_str_equal (column, "times") || g_str_equal (column, "helped"))
    return value[strspn (value, G_CSET_DIGITS " ")] == '\0';
  if (g_str_equal (column, "result"))
    return g_str_equal (value, chess_result_to_string (chess_result_from_string (value)));
  if (g_str_equal (column, "ending"))
    return g_str_equal (value, chess_ending_to_string (chess_ending_from_string (value)));
  return *value != '\0' || !g_str_equal (column, "id");
}

static int
get_first_version (const char *column)
{
  static const char *const since_2[] = { "origin", "helped", "rated", NULL };

  if (g_str_equal (column, "notes"))
    return 3;
  return g_strv_contains (since_2, column) ? 2 : 1;
}

/* The values pass through @row, which hands them back as columns, so that one reader checks a game
 * wherever it comes from. */
static ChessRecord *
read_game (Reader *self, sqlite3_stmt *row, GStrv columns, const char *group)
{
  sqlite3_reset (row);
  for (int i = 0; columns[i] != NULL; i++)
    {
      g_autofree char *value = dup_value (self->keys, group, columns[i]);

      if (value != NULL ? !is_well_formed (columns[i], value)
                        : self->version >= get_first_version (columns[i]))
        return NULL;
      sqlite3_bind_text (row, i + 1, value, -1, SQLITE_TRANSIENT);
    }
  return chess_db_next (row, NULL) ? chess_db_read_game (row) : NULL;
}

/* A file must not choose a program for us to run, so an engine keeps only its name. */
static void
forget_programs (ChessRecord *record)
{
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    if (record->seats[color].kind == CHESS_SEAT_ENGINE)
      record->seats[color].program[0] = '\0';
}

static gboolean
read_games (Reader *self, GError **error)
{
  gint64 count = get_head_number (self->keys, "games");
  g_auto (GStrv) columns = g_strsplit (CHESS_GAME_COLUMNS, ", ", -1);
  g_autofree char *uncounted = g_strdup_printf ("Game %" G_GUINT64_FORMAT, (guint64) count + 1);
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      self->db, error,
      "SELECT ?1, ?2, ifnull(?3, " CHESS_OLD_ORIGIN (
          "?1", "?4", "?6") "), ?4, ?5, ?6, ?7, ?8, ?9,"
                            " ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20",
      "");

  for (int i = 0; row != NULL && i < count; i++)
    {
      g_autofree char *group = g_strdup_printf ("Game %d", i + 1);
      g_autoptr (ChessRecord) record = read_game (self, row, columns, group);

      if (record == NULL)
        return refuse_part (error, group);
      forget_programs (record);
      if (!chess_db_merge_game (self->db, self->learner, record, error))
        return FALSE;
    }
  return row != NULL &&
         (!g_key_file_has_group (self->keys, uncounted) || refuse_part (error, HEAD));
}

static gboolean
read_all (sqlite3 *db, gpointer data, GError **error)
{
  Reader *self = data;

  return read_head (self, error) &&
         read_group (self, STEPS, read_step, "steps", "SELECT count(*) FROM progress", error) &&
         (self->version < 2 || read_group (self, ATTEMPTS, read_attempt, "attempts",
                                           "SELECT count(*) FROM attempts", error)) &&
         read_games (self, error);
}

sqlite3 *
chess_learner_file_read (GFile *file, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (sqlite3) db = chess_schema_open_empty ();
  Reader reader = { .keys = keys, .db = db };
  gboolean read = load_keys (keys, file, error) && chess_db_transact (db, read_all, &reader, error);

  g_free (reader.learner);
  return read ? g_steal_pointer (&db) : NULL;
}

static void
read_worker (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  sqlite3 *db = chess_learner_file_read (file, &error);

  if (db != NULL)
    g_task_return_pointer (task, db, chess_db_close);
  else
    g_task_return_error (task, error);
}

void
chess_learner_file_read_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, chess_learner_file_read_async);
  g_task_run_in_thread (task, read_worker);
}

sqlite3 *
chess_learner_file_read_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
