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
                       "REPLACE INTO games (" CHESS_GAME_COLUMNS ", learner, sequence)"
                       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?17,"
                       " (SELECT ifnull(max(sequence), 0) + 1 FROM games WHERE learner = ?17))",
                       "sxsssssissxxxxsss", record->id, record->started, white,
                       record->seats[CHESS_WHITE].name, black, record->seats[CHESS_BLACK].name,
                       chess_setup_write_fen (start, fen), (int) start->chess960, moves->str,
                       times->str, record->control.base, record->control.increment,
                       record->remaining[CHESS_WHITE], record->remaining[CHESS_BLACK],
                       chess_result_to_string (record->outcome.result),
                       chess_ending_to_string (record->outcome.ending), learner);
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

ChessRecord *
chess_db_read_game (sqlite3_stmt *row)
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
