#include "store/attempt-rows.h"

#define MAX_COUNT 1000000
#define MAX_TIME G_GINT64_CONSTANT (253402300799) /* the end of the year 9999 */

/* In the order of their enums. */
static const char *const kinds[] = { "step", "mistake", "practice", "puzzle", "challenge", NULL };
static const char *const results[] = { "solved", "helped", "failed", "left", NULL };

gboolean
chess_db_add_attempt (sqlite3 *db, const char *learner, const ChessAttempt *attempt, GError **error)
{
  return chess_db_run (
      db, error,
      "INSERT OR IGNORE INTO attempts (" CHESS_ATTEMPT_COLUMNS ", learner)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      "ssssssiiiixxs", attempt->id, kinds[attempt->kind], attempt->item, attempt->skills,
      results[attempt->result], attempt->wrong_moves, CLAMP (attempt->slips, 0, MAX_COUNT),
      CLAMP (attempt->hints, 0, MAX_COUNT), !!attempt->answer_shown, CLAMP (attempt->stars, 0, 3),
      CLAMP (attempt->duration, 0, MAX_TIME), CLAMP (attempt->time, 0, MAX_TIME), learner);
}

sqlite3_stmt *
chess_db_query_attempts (sqlite3 *db, const char *learner, gint64 now, GError **error)
{
  return chess_db_query (db, error,
                         "SELECT " CHESS_ATTEMPT_COLUMNS " FROM attempts WHERE learner = ?"
                         " ORDER BY time <= ? + 86400, time, rowid",
                         "sx", learner, now);
}

/* Both give -1 for text that is not one. */
static int
parse_word (const char *text, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (text, words[i]))
      return i;
  return -1;
}

static gint64
parse_number (const char *text, gint64 max)
{
  gint64 number;

  return g_ascii_string_to_signed (text, 10, 0, max, &number, NULL) ? number : -1;
}

gboolean
chess_attempt_parse (ChessAttempt *attempt, const char *const *columns)
{
  int kind = parse_word (columns[1], kinds), result = parse_word (columns[4], results);

  *attempt = (ChessAttempt){
    .id = columns[0],
    .kind = MAX (kind, 0),
    .item = columns[2],
    .skills = columns[3],
    .result = MAX (result, 0),
    .wrong_moves = columns[5],
    .slips = (int) parse_number (columns[6], MAX_COUNT),
    .hints = (int) parse_number (columns[7], MAX_COUNT),
    .answer_shown = (int) parse_number (columns[8], 1),
    .stars = (int) parse_number (columns[9], 3),
    .duration = parse_number (columns[10], MAX_TIME),
    .time = parse_number (columns[11], MAX_TIME),
  };
  return *attempt->id != '\0' && kind >= 0 && result >= 0 && attempt->slips >= 0 &&
         attempt->hints >= 0 && attempt->answer_shown >= 0 && attempt->stars >= 0 &&
         attempt->duration >= 0 && attempt->time >= 0;
}

gboolean
chess_db_read_attempt (sqlite3_stmt *row, ChessAttempt *attempt)
{
  const char *columns[CHESS_N_ATTEMPT_COLUMNS];

  for (int i = 0; i < CHESS_N_ATTEMPT_COLUMNS; i++)
    columns[i] = chess_db_get_text (row, i);
  return chess_attempt_parse (attempt, columns);
}
