#include "store/game-rows.h"

#include "core/fen.h"

/* A summary has these up to Black's name, and then the result and the ending. */
enum
{
  COLUMN_ID,
  COLUMN_STARTED,
  COLUMN_ORIGIN,
  COLUMN_WHITE,
  COLUMN_WHITE_NAME,
  COLUMN_BLACK,
  COLUMN_BLACK_NAME,
  COLUMN_FEN,
  COLUMN_CHESS960,
  COLUMN_MOVES,
  COLUMN_TIMES,
  COLUMN_HELPED,
  COLUMN_RATED,
  COLUMN_BASE,
  COLUMN_INCREMENT,
  COLUMN_WHITE_TIME,
  COLUMN_BLACK_TIME,
  COLUMN_NOTES,
  COLUMN_RESULT,
};

static const char *const origins[] = {
  [CHESS_ORIGIN_LOCAL] = "local",
  [CHESS_ORIGIN_ROOM] = "room",
  [CHESS_ORIGIN_LICHESS] = "lichess",
};

const char *
chess_origin_to_string (ChessOrigin origin)
{
  return origins[origin];
}

static char *
dup_helped (const ChessRecord *record)
{
  GString *plies = g_string_new (NULL);

  for (guint i = 0; i < record->helped->len; i++)
    g_string_append_printf (plies, "%s%d", i > 0 ? " " : "",
                            g_array_index (record->helped, int, i));
  return g_string_free (plies, FALSE);
}

gboolean
chess_db_write_game (sqlite3 *db,
                     const char *learner,
                     const char *id,
                     const char *writer,
                     const ChessRecord *record,
                     GError **error)
{
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;
  g_autofree char *white = chess_seat_dup_id (&record->seats[CHESS_WHITE]);
  g_autofree char *black = chess_seat_dup_id (&record->seats[CHESS_BLACK]);
  g_autofree char *moves = chess_record_dup_moves (record);
  g_autofree char *times = chess_record_dup_times (record);
  g_autofree char *helped = dup_helped (record);
  char fen[CHESS_FEN_SIZE];

  return chess_db_run (db, error,
                       "REPLACE INTO games (" CHESS_GAME_COLUMNS ", writer, learner, sequence)"
                       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
                       " coalesce((SELECT notes FROM games WHERE id = ?1), ?18, ''), ?, ?, ?, ?22,"
                       " (SELECT ifnull(max(sequence), 0) + 1 FROM games WHERE learner = ?22))",
                       "sxssssssisssixxxxsssss", id, record->started, origins[record->origin],
                       white, record->seats[CHESS_WHITE].name, black,
                       record->seats[CHESS_BLACK].name, chess_setup_write_fen (start, fen),
                       (int) start->chess960, moves, times, helped, !!record->rated,
                       record->control.base, record->control.increment,
                       record->remaining[CHESS_WHITE], record->remaining[CHESS_BLACK],
                       record->notes, chess_result_to_string (record->outcome.result),
                       chess_ending_to_string (record->outcome.ending), writer, learner);
}

sqlite3_stmt *
chess_db_query_games (sqlite3 *db, const char *learner, gboolean by_age, GError **error)
{
  return chess_db_query (
      db, error,
      by_age ? "SELECT " CHESS_GAME_COLUMNS " FROM games WHERE learner = ? ORDER BY started, id"
             : "SELECT " CHESS_GAME_COLUMNS " FROM games WHERE learner = ? ORDER BY sequence DESC",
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

static void
read_helped (ChessRecord *record, const char *text)
{
  for (char *end; *text != '\0'; text = end)
    {
      gint64 number = g_ascii_strtoll (text, &end, 10);
      int ply = (int) CLAMP (number, 0, G_MAXINT);

      if (end == text)
        break;
      if (ply <= chess_history_get_length (record->history))
        g_array_append_val (record->helped, ply);
    }
}

static gboolean
read_head (ChessRecord *record, sqlite3_stmt *row, int result_column)
{
  g_free (record->id);
  record->id = g_strdup (chess_db_get_text (row, COLUMN_ID));
  record->started = sqlite3_column_int64 (row, COLUMN_STARTED);
  for (gsize i = 0; i < G_N_ELEMENTS (origins); i++)
    if (g_str_equal (origins[i], chess_db_get_text (row, COLUMN_ORIGIN)))
      record->origin = i;
  record->outcome.result = chess_result_from_string (chess_db_get_text (row, result_column));
  record->outcome.ending = chess_ending_from_string (chess_db_get_text (row, result_column + 1));
  return read_seat (&record->seats[CHESS_WHITE], row, COLUMN_WHITE) &&
         read_seat (&record->seats[CHESS_BLACK], row, COLUMN_BLACK);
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
  if (!read_head (record, row, COLUMN_RESULT) ||
      !chess_record_push_text (record, chess_db_get_text (row, COLUMN_MOVES),
                               chess_db_get_text (row, COLUMN_TIMES)))
    return NULL;

  read_helped (record, chess_db_get_text (row, COLUMN_HELPED));
  if (*chess_db_get_text (row, COLUMN_NOTES) != '\0')
    record->notes = g_utf8_make_valid (chess_db_get_text (row, COLUMN_NOTES), -1);
  record->rated = sqlite3_column_int (row, COLUMN_RATED) != 0;
  record->remaining[CHESS_WHITE] = read_time (row, COLUMN_WHITE_TIME);
  record->remaining[CHESS_BLACK] = read_time (row, COLUMN_BLACK_TIME);
  if (record->outcome.ending == CHESS_ENDING_NONE)
    record->outcome = chess_history_get_outcome (record->history);
  return g_steal_pointer (&record);
}

ChessRecord *
chess_db_read_summary (sqlite3_stmt *row)
{
  g_autoptr (ChessRecord) summary = g_new0 (ChessRecord, 1);

  return read_head (summary, row, COLUMN_BLACK_NAME + 1) ? g_steal_pointer (&summary) : NULL;
}

ChessRecord *
chess_record_dup_summary (const ChessRecord *record)
{
  ChessRecord *summary = g_new0 (ChessRecord, 1);

  summary->id = g_strdup (record->id);
  summary->started = record->started;
  summary->origin = record->origin;
  summary->outcome = record->outcome;
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    chess_seat_copy (&summary->seats[color], &record->seats[color]);
  return summary;
}
