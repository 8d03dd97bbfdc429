#include "store/learner-file.h"

#include <glib/gi18n.h>

#include "store/game-rows.h"

#define VERSION 1
#define HEAD "Ficheall Learner"
#define STEPS "Steps"
#define N_STEP_FIELDS 5

/* What a key may hold as it is. The rest is escaped as in a URI. */
#define KEY_CHARACTERS "/:"

static gboolean
check_size (gsize size, GError **error)
{
  g_autofree char *limit = g_format_size (CHESS_LEARNER_FILE_MAX_BYTES);

  if (size > CHESS_LEARNER_FILE_MAX_BYTES)
    g_set_error (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_BAD_FILE,
                 /* Translators: %s is a size, such as "8.0 MB". */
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

/* A game's keys are the names of its columns. Returns how many games there are. */
static int
write_games (GKeyFile *keys, sqlite3 *db, const char *learner, GError **error)
{
  g_autoptr (sqlite3_stmt) row = chess_db_query_games (db, learner, error);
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
chess_learner_file_write (sqlite3 *db, const ChessProfile *learner, GFile *file, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  GError *failure = NULL;
  gsize length;

  g_key_file_set_integer (keys, HEAD, "version", VERSION);
  g_key_file_set_string (keys, HEAD, "identity", learner->identity);
  g_key_file_set_string (keys, HEAD, "name", learner->name != NULL ? learner->name : "");
  g_key_file_set_string (keys, HEAD, "language", learner->language);
  g_key_file_set_uint64 (keys, HEAD, "steps", g_hash_table_size (learner->progress));
  write_steps (keys, learner);
  g_key_file_set_integer (keys, HEAD, "games", write_games (keys, db, learner->id, &failure));
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  text = g_key_file_to_data (keys, &length, NULL);
  return check_size (length, error) &&
         g_file_replace_contents (file, text, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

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

/* As UTF-8, however an editor saved it. NULL if it is not text. */
static char *
decode (const char *bytes, gsize length)
{
  if (g_str_has_prefix (bytes, "\xff\xfe") || g_str_has_prefix (bytes, "\xfe\xff"))
    return g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", NULL, NULL, NULL);
  if (!g_utf8_validate_len (bytes, length, NULL))
    return g_convert (bytes, (gssize) length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
  return g_strdup (g_str_has_prefix (bytes, "\xef\xbb\xbf") ? bytes + 3 : bytes);
}

static gboolean
load_keys (GKeyFile *keys, GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *bytes = g_strnfill (CHESS_LEARNER_FILE_MAX_BYTES + 1, '\0');
  g_autofree char *text = NULL;
  gsize length;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes, CHESS_LEARNER_FILE_MAX_BYTES + 1,
                                &length, NULL, error) ||
      !check_size (length, error))
    return FALSE;

  text = decode (bytes, length);
  if (text == NULL || strstr (text, "[" HEAD "]") == NULL)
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
read_head (ChessLearnerFile *self, GKeyFile *keys, GError **error)
{
  gint64 version = get_head_number (keys, "version");
  g_autofree char *identity = dup_value (keys, HEAD, "identity");
  g_autofree char *name = dup_value (keys, HEAD, "name");
  g_autofree char *language = dup_value (keys, HEAD, "language");

  if (version > VERSION)
    return refuse (error, _ ("This file needs a newer version of Ficheall."));
  if (version < 1 || identity == NULL || *identity == '\0' || language == NULL || name == NULL ||
      g_utf8_strlen (name, -1) > CHESS_LEARNER_MAX_NAME || get_head_number (keys, "games") < 0)
    return refuse_part (error, HEAD);

  self->learner = chess_profile_new (NULL, identity, g_strdelimit (name, "\n\r\t", ' '), language);
  return TRUE;
}

static gboolean
read_step (ChessProfile *learner, GKeyFile *keys, const char *key)
{
  g_autofree char *step = g_uri_unescape_string (key, NULL);
  g_autofree char *value = dup_value (keys, STEPS, key);
  g_auto (GStrv) fields = g_strsplit (value != NULL ? value : "", " ", N_STEP_FIELDS);
  gint64 numbers[N_STEP_FIELDS];

  if (step == NULL || g_strv_length (fields) != N_STEP_FIELDS)
    return FALSE;
  for (int i = 0; i < N_STEP_FIELDS; i++)
    {
      numbers[i] = parse_number (fields[i]);
      if (numbers[i] < 0)
        return FALSE;
    }

  chess_profile_set_progress (learner, step,
                              (ChessProgress){ (int) numbers[0], (int) numbers[1], (int) numbers[2],
                                               numbers[3], numbers[4] });
  return TRUE;
}

static gboolean
read_steps (ChessLearnerFile *self, GKeyFile *keys, GError **error)
{
  gsize count = 0;
  g_auto (GStrv) steps = g_key_file_get_keys (keys, STEPS, &count, NULL);

  for (gsize i = 0; i < count; i++)
    if (!read_step (self->learner, keys, steps[i]))
      return refuse_part (error, STEPS);
  return g_hash_table_size (self->learner->progress) == get_head_number (keys, "steps") ||
         refuse_part (error, STEPS);
}

/* The database's reader takes what it can of a value, which would make 180 of "180,000". An unknown
 * ending is also how a file that was cut in its last line shows. */
static gboolean
is_well_formed (const char *column, const char *value)
{
  static const char *const numbers[] = {
    "started", "chess960", "base", "increment", "white_time", "black_time", NULL,
  };

  if (g_strv_contains (numbers, column))
    return parse_number (value) >= 0;
  if (g_str_equal (column, "times"))
    return value[strspn (value, G_CSET_DIGITS " ")] == '\0';
  if (g_str_equal (column, "result"))
    return g_str_equal (value, chess_result_to_string (chess_result_from_string (value)));
  if (g_str_equal (column, "ending"))
    return g_str_equal (value, chess_ending_to_string (chess_ending_from_string (value)));
  return *value != '\0' || !g_str_equal (column, "id");
}

/* The values pass through @row, which hands them back as columns, so that one reader checks a game
 * wherever it comes from. */
static ChessRecord *
read_game (sqlite3_stmt *row, GKeyFile *keys, const char *group)
{
  g_auto (GStrv) columns = g_strsplit (CHESS_GAME_COLUMNS, ", ", -1);

  sqlite3_reset (row);
  for (int i = 0; columns[i] != NULL; i++)
    {
      g_autofree char *value = dup_value (keys, group, columns[i]);

      if (value == NULL || !is_well_formed (columns[i], value))
        return NULL;
      sqlite3_bind_text (row, i + 1, g_steal_pointer (&value), -1, g_free);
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
read_games (ChessLearnerFile *self, GKeyFile *keys, sqlite3 *db, GError **error)
{
  gint64 count = get_head_number (keys, "games");
  g_autofree char *uncounted = g_strdup_printf ("Game %" G_GUINT64_FORMAT, (guint64) count + 1);
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, error, "SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", "");

  for (int i = 0; row != NULL && i < count; i++)
    {
      g_autofree char *group = g_strdup_printf ("Game %d", i + 1);
      ChessRecord *record = read_game (row, keys, group);

      if (record == NULL)
        return refuse_part (error, group);
      forget_programs (record);
      g_ptr_array_add (self->games, record);
    }
  return row != NULL && (!g_key_file_has_group (keys, uncounted) || refuse_part (error, HEAD));
}

ChessLearnerFile *
chess_learner_file_read (sqlite3 *db, GFile *file, GError **error)
{
  ChessLearnerFile *self = g_new0 (ChessLearnerFile, 1);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  if (!load_keys (keys, file, error) || !read_head (self, keys, error) ||
      !read_steps (self, keys, error) || !read_games (self, keys, db, error))
    g_clear_pointer (&self, chess_learner_file_free);
  return self;
}

void
chess_learner_file_free (ChessLearnerFile *self)
{
  g_clear_pointer (&self->learner, chess_profile_free);
  g_ptr_array_unref (self->games);
  g_free (self);
}
