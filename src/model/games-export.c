#include "model/games-export.h"

#include "model/record-pgn.h"
#include "store/game-rows.h"
#include "store/learner-rows.h"

gboolean
chess_games_write_pgn (sqlite3 *db,
                       const char *identity,
                       const char *id,
                       const char *name,
                       GOutputStream *stream,
                       GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query (
      db, &failure,
      "SELECT " CHESS_GAME_COLUMNS " FROM games WHERE learner = " CHESS_LEARNER_BY_IDENTITY
      " AND id = ifnull(?2, id) ORDER BY started, sequence",
      "ss", identity, id);

  while (failure == NULL && chess_db_next (row, &failure))
    {
      g_autoptr (ChessRecord) record = chess_db_read_game (row);
      g_autofree char *pgn = record != NULL ? chess_record_write_pgn (record, name) : NULL;

      if (pgn != NULL)
        g_output_stream_printf (stream, NULL, NULL, &failure, "%s\n", pgn);
    }
  return chess_db_propagate (failure, error);
}

typedef struct
{
  char *identity, *id, *name;
  GFile *file;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_free (export->identity);
  g_free (export->id);
  g_free (export->name);
  g_object_unref (export->file);
  g_free (export);
}

static gpointer
export_games (sqlite3 *db, gpointer data, GError **error)
{
  Export *export = data;
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (export->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));

  if (stream == NULL)
    return NULL;
  if (chess_games_write_pgn (db, export->identity, export->id, export->name, stream, error))
    return g_output_stream_close (stream, NULL, error) ? g_object_ref (export->file) : NULL;

  /* A close that is cancelled replaces nothing. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return NULL;
}

void
chess_games_export_async (ChessStore *store,
                          const ChessProfile *learner,
                          const char *id,
                          const char *name,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  static const ChessStoreRequest request = { export_games, g_object_unref, export_free };
  Export export = { g_strdup (learner->identity), g_strdup (id), g_strdup (name),
                    g_object_ref (file) };

  chess_store_read_async (store, &request, g_memdup2 (&export, sizeof export), NULL, callback,
                          user_data);
}
