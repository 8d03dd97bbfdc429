#include "store/transfer.h"

#include <errno.h>

#include "store/game-rows.h"
#include "store/learners.h"

/* A game that went two ways is kept twice. The second has this, and more, after the first's id. */
#define FORK "~"

typedef struct
{
  GFile *file;
  char *id;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_object_unref (export->file);
  g_free (export->id);
  g_free (export);
}

typedef struct
{
  GFile *source;
  ChessLearnerFile *file; /* read once, since the source may be gone when a merge is done again */
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_object_unref (import->source);
  g_clear_pointer (&import->file, chess_learner_file_free);
  g_free (import);
}

static gboolean
has_id (gconstpointer learner, gconstpointer id)
{
  return g_str_equal (((const ChessProfile *) learner)->id, id);
}

static gboolean
has_identity (gconstpointer learner, gconstpointer identity)
{
  return g_str_equal (((const ChessProfile *) learner)->identity, identity);
}

/* Leaves @learner NULL if none matches. */
static gboolean
find_learner (
    sqlite3 *db, GEqualFunc matches, const char *text, ChessProfile **learner, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GPtrArray) learners = chess_db_read_learners (db, &failure);
  guint index;

  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (g_ptr_array_find_with_equal_func (learners, text, matches, &index))
    *learner = g_ptr_array_steal_index (learners, index);
  return failure == NULL;
}

static gpointer
export_learner (sqlite3 *db, gpointer data, GError **error)
{
  Export *export = data;
  ChessProfile *learner = NULL;

  if (!find_learner (db, has_id, export->id, &learner, error))
    return NULL;

  /* Only a full disk keeps a learner out of the database. */
  if (learner == NULL)
    g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_FULL, g_strerror (ENOSPC));
  else
    chess_learner_file_write (db, learner, export->file, error);
  return learner;
}

void
chess_store_export_learner_async (
    ChessStore *self, const char *id, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  static const ChessStoreRequest request = { export_learner, (GDestroyNotify) chess_profile_free,
                                             export_free };
  Export export = { g_object_ref (file), g_strdup (id) };

  chess_store_request_async (self, &request, g_memdup2 (&export, sizeof export), NULL, callback,
                             user_data);
}

/* Whether @whole holds all that @part does. */
static gboolean
covers (const ChessRecord *whole, const ChessRecord *part)
{
  int length = chess_history_get_length (part->history);
  int more = chess_history_get_length (whole->history) - length;

  if (chess_history_count_shared (whole->history, part->history) < length)
    return FALSE;
  return part->outcome.ending == CHESS_ENDING_NONE ||
         (more == 0 && part->outcome.ending == whole->outcome.ending &&
          part->outcome.result == whole->outcome.result);
}

/* Keeps the game's old place in the list, or else puts it last: the game in play stays first. */
static gboolean
put_game (sqlite3 *db, const char *learner, const ChessRecord *record, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, error,
                      "SELECT coalesce((SELECT sequence FROM games WHERE id = ?),"
                      " (SELECT min(sequence) - 1 FROM games WHERE learner = ?), 0)",
                      "ss", record->id, learner);
  gint64 sequence;

  if (!chess_db_next (row, error))
    return FALSE;

  sequence = sqlite3_column_int64 (row, 0);
  sqlite3_reset (row);
  return chess_db_write_game (db, learner, record, error) &&
         chess_db_run (db, error, "UPDATE games SET sequence = ? WHERE id = ?", "xs", sequence,
                       record->id);
}

static gboolean
merge_game (sqlite3 *db, const char *learner, ChessRecord *record, GError **error)
{
  g_autofree char *stem = g_strndup (record->id, strcspn (record->id, FORK));
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *outgrown = NULL;
  GError *failure = NULL;
  gboolean taken = FALSE;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_GAME_COLUMNS ", learner = ?2 FROM games"
                      " WHERE id = ?1 OR id BETWEEN ?1 || '" FORK "' AND ?1 || '" FORK FORK "'"
                      " OR id = ?3",
                      "sss", stem, learner, record->id);

  while (chess_db_next (row, &failure))
    {
      gboolean theirs = sqlite3_column_int (row, sqlite3_column_count (row) - 1);
      g_autoptr (ChessRecord) ours = theirs ? chess_db_read_game (row) : NULL;

      taken = TRUE;
      if (ours != NULL && covers (ours, record))
        return TRUE;
      if (ours != NULL && outgrown == NULL && covers (record, ours))
        outgrown = g_strdup (ours->id);
    }
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  if (taken)
    {
      g_free (record->id);
      record->id = outgrown ? g_steal_pointer (&outgrown) : g_strconcat (stem, FORK, unique, NULL);
    }
  return put_game (db, learner, record, error);
}

/* This computer's name, language and place win over the file's. */
static void
merge_learner (ChessProfile *ours, const ChessProfile *carried)
{
  GHashTableIter steps;
  gpointer key, value;

  if (ours->name == NULL)
    ours->name = g_strdup (carried->name);

  g_hash_table_iter_init (&steps, carried->progress);
  while (g_hash_table_iter_next (&steps, &key, &value))
    {
      ChessProgress progress = *chess_profile_get_progress (ours, key);

      chess_progress_merge (&progress, value);
      chess_profile_set_progress (ours, key, progress);
    }
}

static gboolean
merge_file (sqlite3 *db, ChessLearnerFile *file, GError **error)
{
  ChessProfile *ours = NULL;

  if (!find_learner (db, has_identity, file->learner->identity, &ours, error))
    return FALSE;
  if (ours != NULL)
    {
      merge_learner (ours, file->learner);
      chess_profile_free (file->learner);
      file->learner = ours;
    }

  for (guint i = 0; i < file->games->len; i++)
    if (!merge_game (db, file->learner->id, file->games->pdata[i], error))
      return FALSE;
  return chess_db_write_learner (db, file->learner, error);
}

static gboolean
import_learner (sqlite3 *db, gpointer data, GError **error)
{
  Import *import = data;

  if (import->file == NULL)
    import->file = chess_learner_file_read (db, import->source, error);
  return import->file != NULL && merge_file (db, import->file, error);
}

static gpointer
read_imported (sqlite3 *db, gpointer data, GError **error)
{
  Import *import = data;
  ChessProfile *learner = NULL;

  find_learner (db, has_id, import->file->learner->id, &learner, error);
  return learner;
}

void
chess_store_import_learner_async (ChessStore *self,
                                  GFile *file,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  static const ChessStoreRequest request = { read_imported, (GDestroyNotify) chess_profile_free,
                                             import_free, import_learner };
  Import import = { g_object_ref (file) };

  chess_store_request_async (self, &request, g_memdup2 (&import, sizeof import), NULL, callback,
                             user_data);
}
