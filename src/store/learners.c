#include "store/learners.h"

static char *
dup_text_or_null (sqlite3_stmt *row, int column)
{
  return g_strdup ((const char *) sqlite3_column_text (row, column));
}

static gboolean
read_progress (sqlite3 *db, ChessProfile *learner, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure, "SELECT step, stars, slips, streak, due, done FROM progress WHERE learner = ?",
      "s", learner->id);

  while (chess_db_next (row, &failure))
    chess_profile_set_progress (
        learner, chess_db_get_text (row, 0),
        (ChessProgress){ sqlite3_column_int (row, 1), sqlite3_column_int (row, 2),
                         sqlite3_column_int (row, 3), sqlite3_column_int64 (row, 4),
                         sqlite3_column_int64 (row, 5) });
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

GPtrArray *
chess_db_read_learners (sqlite3 *db, GError **error)
{
  GPtrArray *learners = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_profile_free);
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, error,
      "SELECT id, identity, name, language, place, place_uri, sequence FROM learners ORDER BY rowid",
      "");

  while (chess_db_next (row, error))
    {
      ChessProfile *learner =
          chess_profile_new (chess_db_get_text (row, 0), chess_db_get_text (row, 1),
                             chess_db_get_text (row, 2), chess_db_get_text (row, 3));

      learner->place = dup_text_or_null (row, 4);
      learner->place_uri = dup_text_or_null (row, 5);
      learner->sequence = sqlite3_column_int64 (row, 6);
      g_ptr_array_add (learners, learner);
      if (!read_progress (db, learner, error))
        break;
    }
  return learners;
}

static gpointer
read_learners (sqlite3 *db, gpointer data, GError **error)
{
  return chess_db_read_learners (db, error);
}

void
chess_store_list_learners_async (ChessStore *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  static const ChessStoreRequest list = { read_learners, (GDestroyNotify) g_ptr_array_unref };

  chess_store_request_async (self, &list, NULL, cancellable, callback, user_data);
}

gboolean
chess_db_write_learner (sqlite3 *db, const ChessProfile *learner, GError **error)
{
  GHashTableIter steps;
  gpointer key, value;
  gboolean written = chess_db_run (
      db, error,
      "INSERT INTO learners VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)"
      " ON CONFLICT (id) DO UPDATE SET name = ?3, language = ?4, place = ?5, place_uri = ?6",
      "ssssss", learner->id, learner->identity, learner->name, learner->language, learner->place,
      learner->place_uri);

  g_hash_table_iter_init (&steps, learner->progress);
  while (written && g_hash_table_iter_next (&steps, &key, &value))
    {
      const ChessProgress *step = value;

      written = chess_db_run (db, error, "REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?)",
                              "ssiiixx", learner->id, key, step->stars, step->slips, step->streak,
                              step->due, step->done);
    }
  return written;
}

static gboolean
write_learner (sqlite3 *db, gpointer learner, GError **error)
{
  return chess_db_write_learner (db, learner, error);
}

/* Writes a copy that has the progress of the step @key alone, or of none. */
static void
save (ChessStore *self, const ChessProfile *learner, const char *key)
{
  ChessProfile *copy =
      chess_profile_new (learner->id, learner->identity, learner->name, learner->language);

  copy->place = g_strdup (learner->place);
  copy->place_uri = g_strdup (learner->place_uri);
  if (key != NULL)
    chess_profile_set_progress (copy, key, *chess_profile_get_progress (learner, key));
  chess_store_write (self, NULL, write_learner, copy, (GDestroyNotify) chess_profile_free);
}

void
chess_store_save_learner (ChessStore *self, const ChessProfile *learner)
{
  save (self, learner, NULL);
}

void
chess_store_save_progress (ChessStore *self, const ChessProfile *learner, const char *key)
{
  save (self, learner, key);
}

/* Changes nothing if they are current already, so that starting the program writes nothing. */
static gboolean
choose_learner (sqlite3 *db, gpointer id, GError **error)
{
  return chess_db_run (db, error,
                       "UPDATE learners SET sequence = (SELECT max(sequence) + 1 FROM learners)"
                       " WHERE id = ?1"
                       " AND sequence <= (SELECT max(sequence) FROM learners WHERE id != ?1)",
                       "s", id);
}

void
chess_store_choose_learner (ChessStore *self, const char *id)
{
  chess_store_write (self, NULL, choose_learner, g_strdup (id), g_free);
  chess_store_set_learner (self, id);
}

static gboolean
delete_learner (sqlite3 *db, gpointer id, GError **error)
{
  return chess_db_run (db, error, "DELETE FROM games WHERE learner = ?", "s", id) &&
         chess_db_run (db, error, "DELETE FROM progress WHERE learner = ?", "s", id) &&
         chess_db_run (db, error, "DELETE FROM learners WHERE id = ?", "s", id);
}

void
chess_store_delete_learner (ChessStore *self, const char *id)
{
  chess_store_write (self, NULL, delete_learner, g_strdup (id), g_free);
}
