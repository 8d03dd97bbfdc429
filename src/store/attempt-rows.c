#include "store/attempt-rows.h"

#include "store/learner-rows.h"

#define OLDEST_FIRST " ORDER BY time <= ?2 + 86400, time, rowid"

#define MAX_COUNT 1000000
#define MAX_TIME G_GINT64_CONSTANT (253402300799) /* the end of the year 9999 */

/* In the order of their enums. */
static const char *const kinds[] = { "step", "mistake", "practice", "puzzle", "challenge", NULL };
static const char *const results[] = { "solved", "helped", "failed", "left", NULL };
static const char *const modes[] = { "mixed", "theme", "repeat", "challenge", NULL };

gboolean
chess_db_add_attempt (sqlite3 *db, const char *learner, const ChessAttempt *attempt, GError **error)
{
  return chess_db_run (db, error,
                       "INSERT OR IGNORE INTO attempts (" CHESS_ATTEMPT_COLUMNS ", learner)"
                       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       "ssssssiiiixxsiis", attempt->id, kinds[attempt->kind], attempt->item,
                       attempt->skills, results[attempt->result], attempt->wrong_moves,
                       CLAMP (attempt->slips, 0, MAX_COUNT), CLAMP (attempt->hints, 0, MAX_COUNT),
                       !!attempt->answer_shown, CLAMP (attempt->stars, 0, 3),
                       CLAMP (attempt->duration, 0, MAX_TIME), CLAMP (attempt->time, 0, MAX_TIME),
                       modes[attempt->mode], CLAMP (attempt->rating, 0, MAX_COUNT),
                       CLAMP (attempt->score, 0, MAX_COUNT), learner);
}

sqlite3_stmt *
chess_db_query_attempts (sqlite3 *db, const char *learner, gint64 now, GError **error)
{
  return chess_db_query (
      db, error, "SELECT " CHESS_ATTEMPT_COLUMNS " FROM attempts WHERE learner = ?1" OLDEST_FIRST,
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
  int mode = parse_word (columns[12], modes);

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
    .mode = MAX (mode, 0),
    .rating = (int) parse_number (columns[13], MAX_COUNT),
    .score = (int) parse_number (columns[14], MAX_COUNT),
  };
  return *attempt->id != '\0' && kind >= 0 && result >= 0 && attempt->slips >= 0 &&
         attempt->hints >= 0 && attempt->answer_shown >= 0 && attempt->stars >= 0 &&
         attempt->duration >= 0 && attempt->time >= 0 && mode >= 0 && attempt->rating >= 0 &&
         attempt->score >= 0;
}

gboolean
chess_db_read_attempt (sqlite3_stmt *row, ChessAttempt *attempt)
{
  const char *columns[CHESS_N_ATTEMPT_COLUMNS];

  for (int i = 0; i < CHESS_N_ATTEMPT_COLUMNS; i++)
    columns[i] = chess_db_get_text (row, i);
  return chess_attempt_parse (attempt, columns);
}

gboolean
chess_db_foreach_attempt (sqlite3 *db,
                          const char *identity,
                          gint64 now,
                          ChessAttemptFunc func,
                          gpointer data,
                          GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_ATTEMPT_COLUMNS
                      " FROM attempts WHERE learner = " CHESS_LEARNER_BY_IDENTITY OLDEST_FIRST,
                      "sx", identity, now);
  ChessAttempt attempt;

  while (chess_db_next (row, &failure))
    if (chess_db_read_attempt (row, &attempt))
      func (&attempt, data);
  return chess_db_propagate (failure, error);
}

/* This runs for every learner at the start, so their puzzles are only counted. */
gboolean
chess_db_read_step_attempts (sqlite3 *db, ChessProfile *learner, gint64 now, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_ATTEMPT_COLUMNS
                      " FROM attempts WHERE learner = ?1 AND kind = 'step'" OLDEST_FIRST,
                      "sx", learner->id, now);
  g_autoptr (sqlite3_stmt) count = NULL;
  ChessAttempt attempt;

  while (chess_db_next (row, &failure))
    if (chess_db_read_attempt (row, &attempt))
      chess_profile_add_attempt (learner, &attempt, now);
  if (!chess_db_propagate (failure, error))
    return FALSE;

  count = chess_db_query (db, error, "SELECT count(*) FROM attempts WHERE learner = ?", "s",
                          learner->id);
  if (!chess_db_next (count, error))
    return FALSE;
  learner->n_attempts = sqlite3_column_int (count, 0);
  return TRUE;
}
