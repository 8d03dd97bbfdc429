#include "store/game-rows.h"

#include "core/fen.h"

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

gboolean
chess_db_write_game (sqlite3 *db, const char *learner, const ChessRecord *record, GError **error)
{
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;
  g_autofree char *white = chess_seat_dup_id (&record->seats[CHESS_WHITE]);
  g_autofree char *black = chess_seat_dup_id (&record->seats[CHESS_BLACK]);
  g_autofree char *moves = chess_record_dup_moves (record);
  g_autofree char *times = chess_record_dup_times (record);
  char fen[CHESS_FEN_SIZE];

  return chess_db_run (db, error,
                       "REPLACE INTO games (" CHESS_GAME_COLUMNS ", learner, sequence)"
                       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?17,"
                       " (SELECT ifnull(max(sequence), 0) + 1 FROM games WHERE learner = ?17))",
                       "sxsssssissxxxxsss", record->id, record->started, white,
                       record->seats[CHESS_WHITE].name, black, record->seats[CHESS_BLACK].name,
                       chess_setup_write_fen (start, fen), (int) start->chess960, moves, times,
                       record->control.base, record->control.increment,
                       record->remaining[CHESS_WHITE], record->remaining[CHESS_BLACK],
                       chess_result_to_string (record->outcome.result),
                       chess_ending_to_string (record->outcome.ending), learner);
}

sqlite3_stmt *
chess_db_query_games (sqlite3 *db, const char *learner, GError **error)
{
  return chess_db_query (db, error,
                         "SELECT " CHESS_GAME_COLUMNS
                         " FROM games WHERE learner = ? ORDER BY sequence DESC",
                         "s", learner);
}

static gint64
read_time (sqlite3_stmt *row, int column)
{
  gint64 time = sqlite3_column_int64 (row, column);

  return CLAMP (time, 0, CHESS_RECORD_MAX_TIME);
}

static gboolean
read_seat (ChessSeat *seat, sqlite3_stmt *row, int column)
{
  const char *name = chess_db_get_text (row, column + 1);

  return chess_seat_init (seat, chess_db_get_text (row, column),
                          *name != '\0' && g_utf8_validate (name, -1, NULL) ? name : NULL);
}

ChessRecord *
chess_db_read_game (sqlite3_stmt *row)
{
  ChessTimeControl control = { read_time (row, COLUMN_BASE), read_time (row, COLUMN_INCREMENT) };
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  if (!chess_position_parse_fen (&start, chess_db_get_text (row, COLUMN_FEN),
                                 sqlite3_column_int (row, COLUMN_CHESS960), NULL))
    return NULL;

  record = chess_record_new (&start, control);
  if (!read_seat (&record->seats[CHESS_WHITE], row, COLUMN_WHITE) ||
      !read_seat (&record->seats[CHESS_BLACK], row, COLUMN_BLACK) ||
      !chess_record_push_text (record, chess_db_get_text (row, COLUMN_MOVES),
                               chess_db_get_text (row, COLUMN_TIMES)))
    return NULL;

  g_free (record->id);
  record->id = g_strdup (chess_db_get_text (row, COLUMN_ID));
  record->started = sqlite3_column_int64 (row, COLUMN_STARTED);
  record->remaining[CHESS_WHITE] = read_time (row, COLUMN_WHITE_TIME);
  record->remaining[CHESS_BLACK] = read_time (row, COLUMN_BLACK_TIME);
  record->outcome.result = chess_result_from_string (chess_db_get_text (row, COLUMN_RESULT));
  record->outcome.ending = chess_ending_from_string (chess_db_get_text (row, COLUMN_ENDING));
  if (record->outcome.ending == CHESS_ENDING_NONE)
    record->outcome = chess_history_get_outcome (record->history);
  return g_steal_pointer (&record);
}
