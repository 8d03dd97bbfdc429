#include "store/learner-rows.h"

#include "store/attempt-rows.h"

#define PROGRESS_COLUMNS "stars, slips, streak, due, done"

GPtrArray *
chess_db_list_learners (sqlite3 *db, GError **error)
{
  g_autoptr (GPtrArray) learners =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chess_profile_free);
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure,
      "SELECT id, identity, name, language, place, place_uri, sequence FROM learners ORDER BY rowid",
      "");

  while (chess_db_next (row, &failure))
    {
      ChessProfile *learner =
          chess_profile_new (chess_db_get_text (row, 0), chess_db_get_text (row, 1),
                             chess_db_get_text (row, 2), chess_db_get_text (row, 3));

      learner->place = chess_db_dup_text (row, 4);
      learner->place_uri = chess_db_dup_text (row, 5);
      learner->sequence = sqlite3_column_int64 (row, 6);
      g_ptr_array_add (learners, learner);
    }
  return chess_db_propagate (failure, error) ? g_steal_pointer (&learners) : NULL;
}

ChessProfile *
chess_profiles_get_latest (GPtrArray *profiles)
{
  ChessProfile *latest = NULL;

  for (guint i = 0; i < profiles->len; i++)
    if (latest == NULL || ((ChessProfile *) profiles->pdata[i])->sequence > latest->sequence)
      latest = profiles->pdata[i];
  return latest;
}

ChessProfile *
chess_profiles_find (GPtrArray *profiles, const char *identity)
{
  for (guint i = 0; i < profiles->len; i++)
    if (g_str_equal (((ChessProfile *) profiles->pdata[i])->identity, identity))
      return profiles->pdata[i];
  return NULL;
}

static ChessProgress
read_progress (sqlite3_stmt *row)
{
  return (ChessProgress){ sqlite3_column_int (row, 0), sqlite3_column_int (row, 1),
                          sqlite3_column_int (row, 2), sqlite3_column_int64 (row, 3),
                          sqlite3_column_int64 (row, 4) };
}

gboolean
chess_db_read_beginning (sqlite3 *db, ChessProfile *learner, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure, "SELECT " PROGRESS_COLUMNS ", step FROM progress WHERE learner = ?", "s",
      learner->id);

  while (chess_db_next (row, &failure))
    chess_profile_set_progress (learner, chess_db_get_text (row, 5), read_progress (row));
  return chess_db_propagate (failure, error);
}

static void
correct_dates (gpointer key, gpointer progress, gpointer now)
{
  chess_progress_correct_dates (progress, *(gint64 *) now);
}

static gboolean
read_attempts (sqlite3 *db, ChessProfile *learner, gint64 now, GError **error)
{
  g_hash_table_foreach (learner->progress, correct_dates, &now);
  return chess_db_read_step_attempts (db, learner, now, error);
}

static gboolean
count_games (sqlite3 *db, ChessProfile *learner, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, error, "SELECT count(*) FROM games WHERE learner = ?", "s", learner->id);

  if (!chess_db_next (row, error))
    return FALSE;
  learner->n_games = sqlite3_column_int (row, 0);
  return TRUE;
}

GPtrArray *
chess_db_read_learners (sqlite3 *db, gint64 now, GError **error)
{
  g_autoptr (GPtrArray) learners = chess_db_list_learners (db, error);

  for (guint i = 0; learners != NULL && i < learners->len; i++)
    if (!chess_db_read_beginning (db, learners->pdata[i], error) ||
        !read_attempts (db, learners->pdata[i], now, error) ||
        !count_games (db, learners->pdata[i], error))
      return NULL;
  return g_steal_pointer (&learners);
}

char *
chess_db_ensure_learner (sqlite3 *db, const ChessProfile *learner, GError **error)
{
  g_autoptr (sqlite3_stmt) row = NULL;

  if (!chess_db_run (db, error,
                     "INSERT INTO learners SELECT"
                     " CASE WHEN ?2 IN (SELECT id FROM learners)"
                     "   THEN lower(hex(randomblob(16))) ELSE ?2 END,"
                     " ?1, ?3, ?4, NULL, NULL, 0 WHERE " CHESS_LEARNER_BY_IDENTITY " IS NULL",
                     "ssss", learner->identity, learner->id, learner->name, learner->language))
    return NULL;

  row = chess_db_query (db, error, "SELECT " CHESS_LEARNER_BY_IDENTITY, "s", learner->identity);
  return chess_db_next (row, error) ? g_strdup (chess_db_get_text (row, 0)) : NULL;
}

gboolean
chess_db_merge_progress (
    sqlite3 *db, const char *learner, const char *key, ChessProgress progress, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure, "SELECT " PROGRESS_COLUMNS " FROM progress WHERE learner = ? AND step = ?",
      "ss", learner, key);
  ChessProgress merged = chess_db_next (row, &failure) ? read_progress (row) : (ChessProgress){ 0 };

  chess_progress_merge (&merged, &progress);
  return chess_db_propagate (failure, error) &&
         chess_db_run (db, error, "REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?)", "ssiiixx",
                       learner, key, merged.stars, merged.slips, merged.streak, merged.due,
                       merged.done);
}
