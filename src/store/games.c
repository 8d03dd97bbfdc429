#include "store/games.h"

#include <glib/gi18n.h>

#include "store/game-rows.h"
#include "store/learner-rows.h"
#include "store/notes.h"

#define OF_LEARNER " FROM games WHERE learner = " CHESS_LEARNER_BY_IDENTITY

typedef struct
{
  ChessRecord *record;
  ChessGameWriter writer;
} Save;

static void
save_free (gpointer data)
{
  Save *save = data;

  chess_record_free (save->record);
  chess_game_writer_clear (&save->writer);
  g_free (save);
}

static gboolean
save_game (sqlite3 *db, const char *learner, gpointer data, GError **error)
{
  Save *save = data;

  return chess_db_save_game (db, learner, save->record, &save->writer, error);
}

void
chess_store_save_game (ChessStore *self,
                       const ChessProfile *learner,
                       const ChessRecord *record,
                       const ChessGameWriter *writer)
{
  Save save = { chess_record_dup (record), { g_strdup (writer->token), g_strdup (writer->base) } };

  chess_store_write (self, learner, writer->token, save_game, g_memdup2 (&save, sizeof save),
                     save_free);
}

static gboolean
delete_game (sqlite3 *db, const char *learner, gpointer id, GError **error)
{
  return chess_db_run (db, error, "DELETE FROM reviews WHERE game = ?", "s", id) &&
         chess_db_run (db, error, "DELETE FROM games WHERE id = ? AND learner = ?", "ss", id,
                       learner);
}

void
chess_store_delete_game (ChessStore *self, const ChessProfile *learner, const char *id)
{
  chess_store_write (self, learner, NULL, delete_game, g_strdup (id), g_free);
}

static gboolean
change_notes (sqlite3 *db, const char *learner, gpointer data, GError **error)
{
  GStrv values = data;

  return chess_db_change_notes (db, values[0], values[1], values[2], error);
}

void
chess_store_change_notes (
    ChessStore *self, const ChessProfile *learner, const char *id, const char *old, const char *new)
{
  const char *values[] = { id, old != NULL ? old : "", new, NULL };

  chess_store_write (self, learner, NULL, change_notes, g_strdupv ((char **) values),
                     (GDestroyNotify) g_strfreev);
}

/* A request's data is the learner's identity, and then @value if there is one. */
static void
ask (ChessStore *self,
     const ChessStoreRequest *request,
     const ChessProfile *learner,
     const char *value,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  const char *values[] = { learner->identity, value, NULL };

  chess_store_read_async (self, request, g_strdupv ((char **) values), cancellable, callback,
                          user_data);
}

static sqlite3_stmt *
query (sqlite3 *db, const char *sql, GStrv values, GError **error)
{
  return chess_db_query (db, error, sql, "ss", values[0], values[1]);
}

/* A row that makes no sense is passed over. It stays in the file, untouched. */
static gpointer
read_game (sqlite3 *db, gpointer data, GError **error)
{
  GStrv values = data;
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      query (db,
             values[1] != NULL ? "SELECT " CHESS_GAME_COLUMNS OF_LEARNER " AND id = ?2"
                               : "SELECT " CHESS_GAME_COLUMNS OF_LEARNER " ORDER BY sequence DESC",
             values, &failure);
  ChessRecord *record = NULL;

  while (record == NULL && chess_db_next (row, &failure))
    record = chess_db_read_game (row);
  if (chess_db_propagate (failure, error) && record == NULL)
    g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_NOT_FOUND,
                         _ ("This game is no longer here, or cannot be read."));
  return record;
}

void
chess_store_load_game_async (ChessStore *self,
                             const ChessProfile *learner,
                             const char *id,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  static const ChessStoreRequest request = { read_game, (GDestroyNotify) chess_record_free,
                                             (GDestroyNotify) g_strfreev, .current = TRUE };

  ask (self, &request, learner, id, cancellable, callback, user_data);
}

static gpointer
read_summaries (sqlite3 *db, gpointer values, GError **error)
{
  g_autoptr (GPtrArray) summaries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      query (db, "SELECT " CHESS_SUMMARY_COLUMNS OF_LEARNER " ORDER BY started DESC, id DESC",
             values, &failure);

  while (chess_db_next (row, &failure))
    {
      ChessRecord *summary = chess_db_read_summary (row);

      if (summary != NULL)
        g_ptr_array_add (summaries, summary);
    }
  return chess_db_propagate (failure, error) ? g_steal_pointer (&summaries) : NULL;
}

void
chess_store_list_games_async (ChessStore *self,
                              const ChessProfile *learner,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  static const ChessStoreRequest request = { read_summaries, (GDestroyNotify) g_ptr_array_unref,
                                             (GDestroyNotify) g_strfreev, .current = TRUE };

  ask (self, &request, learner, NULL, NULL, callback, user_data);
}

static GPtrArray *
read_ids (sqlite3 *db, const char *sql, GStrv values, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = query (db, sql, values, &failure);

  while (chess_db_next (row, &failure))
    g_ptr_array_add (ids, g_strdup (chess_db_get_text (row, 0)));
  return chess_db_propagate (failure, error) ? g_steal_pointer (&ids) : NULL;
}

static gpointer
read_unreviewed (sqlite3 *db, gpointer values, GError **error)
{
  return read_ids (db,
                   "SELECT id FROM (SELECT id, started" OF_LEARNER
                   " AND ending != 'none' AND (white = 'human') != (black = 'human')"
                   " ORDER BY started DESC LIMIT ?2)"
                   " WHERE id NOT IN (SELECT game FROM reviews) ORDER BY started",
                   values, error);
}

void
chess_store_list_unreviewed_async (ChessStore *self,
                                   const ChessProfile *learner,
                                   guint latest,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  static const ChessStoreRequest request = { read_unreviewed, (GDestroyNotify) g_ptr_array_unref,
                                             (GDestroyNotify) g_strfreev };
  g_autofree char *limit = g_strdup_printf ("%u", latest);

  ask (self, &request, learner, limit, cancellable, callback, user_data);
}

static gpointer
read_unfinished (sqlite3 *db, gpointer values, GError **error)
{
  return read_ids (
      db, "SELECT id" OF_LEARNER " AND origin = ?2 AND ending = 'none' ORDER BY +sequence DESC",
      values, error);
}

void
chess_store_list_unfinished_async (ChessStore *self,
                                   const ChessProfile *learner,
                                   ChessOrigin origin,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  static const ChessStoreRequest request = { read_unfinished, (GDestroyNotify) g_ptr_array_unref,
                                             (GDestroyNotify) g_strfreev };

  ask (self, &request, learner, chess_origin_to_string (origin), cancellable, callback, user_data);
}

GArray *
chess_db_read_results (sqlite3 *db, const char *identity, GError **error)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (ChessGameResult));
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure,
      "SELECT iif(white = 'human', black, white),"
      " iif(result = '1/2-1/2', 0.5, result = iif(white = 'human', '1-0', '0-1')), rated,"
      " started" OF_LEARNER
      " AND origin = 'local' AND (white = 'human') != (black = 'human') AND result != '*'"
      " AND id NOT GLOB '" CHESS_PRACTICE_ID_PREFIX "*' ORDER BY started, id",
      "s", identity);

  while (chess_db_next (row, &failure))
    {
      ChessGameResult result = { g_intern_string (chess_db_get_text (row, 0)),
                                 sqlite3_column_double (row, 1), sqlite3_column_int (row, 2),
                                 sqlite3_column_int64 (row, 3) };

      g_array_append_val (results, result);
    }
  return chess_db_propagate (failure, error) ? g_steal_pointer (&results) : NULL;
}

static gpointer
read_results (sqlite3 *db, gpointer values, GError **error)
{
  return chess_db_read_results (db, *(GStrv) values, error);
}

void
chess_store_list_results_async (ChessStore *self,
                                const ChessProfile *learner,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  static const ChessStoreRequest request = { read_results, (GDestroyNotify) g_array_unref,
                                             (GDestroyNotify) g_strfreev };

  ask (self, &request, learner, NULL, NULL, callback, user_data);
}

typedef struct
{
  char *id;
  GBytes *review;
} Review;

static void
review_free (gpointer data)
{
  Review *review = data;

  g_free (review->id);
  g_bytes_unref (review->review);
  g_free (review);
}

static gboolean
save_review (sqlite3 *db, const char *no_owner, gpointer data, GError **error)
{
  Review *review = data;

  return chess_db_run (db, error,
                       "REPLACE INTO reviews SELECT id, ifnull(?, x'') FROM games WHERE id = ?",
                       "bs", review->review, review->id);
}

void
chess_store_save_review (ChessStore *self, const char *id, GBytes *review)
{
  Review save = { g_strdup (id), g_bytes_ref (review) };

  chess_store_write (self, NULL, NULL, save_review, g_memdup2 (&save, sizeof save), review_free);
}

static gpointer
read_review (sqlite3 *db, gpointer values, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      query (db, "SELECT review FROM reviews WHERE game = (SELECT id" OF_LEARNER " AND id = ?2)",
             values, error);
  const void *review;

  if (!chess_db_next (row, error))
    return NULL;
  review = sqlite3_column_blob (row, 0);
  return g_bytes_new (review, sqlite3_column_bytes (row, 0));
}

void
chess_store_load_review_async (ChessStore *self,
                               const ChessProfile *learner,
                               const char *id,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  static const ChessStoreRequest request = { read_review, (GDestroyNotify) g_bytes_unref,
                                             (GDestroyNotify) g_strfreev };

  ask (self, &request, learner, id, cancellable, callback, user_data);
}
