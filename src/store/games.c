#include "store/games.h"

#include "store/game-rows.h"

typedef struct
{
  char *learner;
  ChessRecord *record; /* to save, or */
  int limit;           /* how many to list */
} Request;

static Request *
request_new (ChessStore *store, ChessRecord *record, int limit)
{
  Request request = { g_strdup (chess_store_get_learner (store)), record, limit };

  return g_memdup2 (&request, sizeof request);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->learner);
  g_clear_pointer (&request->record, chess_record_free);
  g_free (request);
}

static gboolean
write_game (sqlite3 *db, gpointer data, GError **error)
{
  Request *request = data;

  return chess_db_write_game (db, request->learner, request->record, error);
}

void
chess_store_save_game (ChessStore *self, const ChessRecord *record)
{
  chess_store_write (self, record->id, write_game, request_new (self, chess_record_dup (record), 0),
                     request_free);
}

static gboolean
delete_game (sqlite3 *db, gpointer id, GError **error)
{
  return chess_db_run (db, error, "DELETE FROM games WHERE id = ?", "s", id);
}

void
chess_store_delete_game (ChessStore *self, const char *id)
{
  chess_store_write (self, id, delete_game, g_strdup (id), g_free);
}

/* A row that makes no sense is left out. It stays in the file, untouched. */
static gpointer
read_games (sqlite3 *db, gpointer data, GError **error)
{
  Request *request = data;
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  g_autoptr (sqlite3_stmt) query = chess_db_query_games (db, request->learner, error);

  while ((int) records->len != request->limit && chess_db_next (query, error))
    {
      ChessRecord *record = chess_db_read_game (query);

      if (record != NULL)
        g_ptr_array_add (records, record);
    }
  return records;
}

void
chess_store_list_games_async (ChessStore *self,
                              int limit,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  static const ChessStoreRequest list = { read_games, (GDestroyNotify) g_ptr_array_unref,
                                          request_free };

  chess_store_request_async (self, &list, request_new (self, NULL, limit), cancellable, callback,
                             user_data);
}
