#include "store/games.h"

#include "core/fen.h"

#define COLUMNS                                                                                    \
  "id, started, white, white_name, black, black_name, fen, chess960, moves, times, base, increment, white_time, black_time, result, ending"

enum
{
  COLUMN_ID,
  COLUMN_STARTED,
  COLUMN_WHITE,
  COLUMN_WHITE_NAME,
  COLUMN_BLACK,
  COLUMN_BLACK_NAME,
  COLUMN_FEN,
  COLUMN_CHESS960,
  COLUMN_MOVES,
  COLUMN_TIMES,
  COLUMN_BASE,
  COLUMN_INCREMENT,
  COLUMN_WHITE_TIME,
  COLUMN_BLACK_TIME,
  COLUMN_RESULT,
  COLUMN_ENDING,
};

static gboolean
write_game (sqlite3 *db, gpointer data, GError **error)
{
  const ChessRecord *record = data;
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;
  g_autofree char *white = chess_seat_dup_id (&record->seats[CHESS_WHITE]);
  g_autofree char *black = chess_seat_dup_id (&record->seats[CHESS_BLACK]);
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (GString) times = g_string_new (NULL);
  char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];

  for (int ply = 0; ply < chess_history_get_length (record->history); ply++)
    {
      const char *gap = ply > 0 ? " " : "";

      chess_setup_write_coordinates (&chess_history_get_position (record->history, ply)->setup,
                                     chess_history_get_move (record->history, ply), move);
      g_string_append_printf (moves, "%s%s", gap, move);
      g_string_append_printf (times, "%s%" G_GINT64_FORMAT, gap,
                              g_array_index (record->times, gint64, ply));
    }

  return chess_db_run (db, error,
                       "REPLACE INTO games (" COLUMNS ", sequence) VALUES (?, ?, ?, ?, ?, ?, ?, ?,"
                       " ?, ?, ?, ?, ?, ?, ?, ?, (SELECT ifnull(max(sequence), 0) + 1 FROM games))",
                       "sxsssssissxxxxss", record->id, record->started, white,
                       record->seats[CHESS_WHITE].name, black, record->seats[CHESS_BLACK].name,
                       chess_setup_write_fen (start, fen), (int) start->chess960, moves->str,
                       times->str, record->control.base, record->control.increment,
                       record->remaining[CHESS_WHITE], record->remaining[CHESS_BLACK],
                       chess_result_to_string (record->outcome.result),
                       chess_ending_to_string (record->outcome.ending));
}

void
chess_store_save_game (ChessStore *self, const ChessRecord *record)
{
  chess_store_write (self, record->id, write_game, chess_record_dup (record),
                     (GDestroyNotify) chess_record_free);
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

/* A year: more than any clock holds, and little enough to do sums with. */
static gint64
clamp_time (gint64 time)
{
  return CLAMP (time, 0, 365 * G_TIME_SPAN_DAY / 1000);
}

static gboolean
read_moves (ChessRecord *record, sqlite3_stmt *row)
{
  g_auto (GStrv) moves = g_strsplit (chess_db_get_text (row, COLUMN_MOVES), " ", -1);
  char *times = (char *) chess_db_get_text (row, COLUMN_TIMES);

  for (int ply = 0; moves[ply] != NULL; ply++)
    {
      const ChessSetup *setup = &chess_history_get_current (record->history)->setup;
      ChessMove move;

      if (chess_setup_parse_move (setup, moves[ply], &move) != CHESS_NOTATION_OK)
        return FALSE;
      record->remaining[setup->turn] = clamp_time (g_ascii_strtoll (times, &times, 10));
      chess_record_push (record, move);
    }
  return TRUE;
}

static gboolean
read_seat (ChessSeat *seat, sqlite3_stmt *row, int column)
{
  const char *name = chess_db_get_text (row, column + 1);

  return chess_seat_init (seat, chess_db_get_text (row, column),
                          *name != '\0' && g_utf8_validate (name, -1, NULL) ? name : NULL);
}

/* NULL for a row that makes no sense. It stays in the file, untouched. */
static ChessRecord *
read_game (sqlite3_stmt *row)
{
  ChessTimeControl control = { clamp_time (sqlite3_column_int64 (row, COLUMN_BASE)),
                               clamp_time (sqlite3_column_int64 (row, COLUMN_INCREMENT)) };
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  if (!chess_position_parse_fen (&start, chess_db_get_text (row, COLUMN_FEN),
                                 sqlite3_column_int (row, COLUMN_CHESS960), NULL))
    return NULL;

  record = chess_record_new (&start, control);
  if (!read_seat (&record->seats[CHESS_WHITE], row, COLUMN_WHITE) ||
      !read_seat (&record->seats[CHESS_BLACK], row, COLUMN_BLACK) || !read_moves (record, row))
    return NULL;

  g_free (record->id);
  record->id = g_strdup (chess_db_get_text (row, COLUMN_ID));
  record->started = sqlite3_column_int64 (row, COLUMN_STARTED);
  record->remaining[CHESS_WHITE] = clamp_time (sqlite3_column_int64 (row, COLUMN_WHITE_TIME));
  record->remaining[CHESS_BLACK] = clamp_time (sqlite3_column_int64 (row, COLUMN_BLACK_TIME));
  record->outcome.result = chess_result_from_string (chess_db_get_text (row, COLUMN_RESULT));
  record->outcome.ending = chess_ending_from_string (chess_db_get_text (row, COLUMN_ENDING));
  if (record->outcome.ending == CHESS_ENDING_NONE)
    record->outcome = chess_history_get_outcome (record->history);
  return g_steal_pointer (&record);
}

static gpointer
read_games (sqlite3 *db, gpointer limit, GError **error)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  g_autoptr (sqlite3_stmt) query =
      chess_db_query (db, error, "SELECT " COLUMNS " FROM games ORDER BY sequence DESC LIMIT ?",
                      "i", GPOINTER_TO_INT (limit));

  while (chess_db_next (query, error))
    {
      ChessRecord *record = read_game (query);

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
  chess_store_read_async (self, read_games, GINT_TO_POINTER (limit), NULL,
                          (GDestroyNotify) g_ptr_array_unref, cancellable, callback, user_data);
}
