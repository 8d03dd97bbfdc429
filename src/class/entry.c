#include "class/entry.h"

#include <string.h>

#include "chat/text.h"
#include "store/attempt-rows.h"
#include "store/learner-rows.h"

/* The last column, which a line that was cut short lacks. */
#define END ";"
#define MAX_COLUMNS (CHESS_N_ATTEMPT_COLUMNS + 2)
#define MAX_TIME G_GINT64_CONSTANT (253402300799) /* the end of the year 9999 */
#define N_STEP_NUMBERS 5

enum
{
  GAME_ID,
  GAME_STARTED,
  GAME_WHITE,
  GAME_WHITE_NAME,
  GAME_BLACK,
  GAME_BLACK_NAME,
  GAME_FEN,
  GAME_CHESS960,
  GAME_MOVES,
  GAME_RATED,
  GAME_RESULT,
  GAME_ENDING,
  N_GAME_COLUMNS,
};

/* The path of an engine is nobody else's business. */
#define SEAT(color) "iif(" color " LIKE 'engine:%', 'remote', " color "), " color "_name"
#define OF_LEARNER " WHERE learner = " CHESS_LEARNER_BY_IDENTITY

static gboolean
parse_number (const char *text, gint64 max, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, 0, max, number, NULL);
}

static gboolean
parse_step (ChessEntry *self, const char *const *columns)
{
  gint64 numbers[N_STEP_NUMBERS];

  for (int i = 0; i < N_STEP_NUMBERS; i++)
    if (!parse_number (columns[i + 1], i < 3 ? G_MAXINT : MAX_TIME, &numbers[i]))
      return FALSE;

  self->step = columns[0];
  self->progress = (ChessProgress){ (int) numbers[0], (int) numbers[1], (int) numbers[2],
                                    numbers[3], numbers[4] };
  chess_progress_clamp (&self->progress);
  return TRUE;
}

static gboolean
parse_attempt (ChessEntry *self, const char *const *columns)
{
  if (!chess_attempt_parse (&self->attempt, columns))
    return FALSE;

  /* A time of 0 would stand for now. */
  self->attempt.time = MAX (self->attempt.time, 1);
  return TRUE;
}

static gboolean
parse_seat (ChessSeat *seat, const char *const *columns)
{
  g_autofree char *name = chess_text_dup_clean (columns[1], CHESS_LEARNER_MAX_NAME);

  return chess_seat_init (seat, columns[0], *name != '\0' ? name : NULL) &&
         seat->kind != CHESS_SEAT_ENGINE;
}

static gboolean
parse_game (ChessEntry *self, const char *const *columns)
{
  ChessPosition start;
  ChessRecord *game;

  if (!chess_position_parse_fen (&start, columns[GAME_FEN], *columns[GAME_CHESS960] == '1', NULL))
    return FALSE;

  self->game = game = chess_record_new (&start, (ChessTimeControl){ 0 });
  if (!parse_number (columns[GAME_STARTED], MAX_TIME, &game->started) ||
      !parse_seat (&game->seats[CHESS_WHITE], columns + GAME_WHITE) ||
      !parse_seat (&game->seats[CHESS_BLACK], columns + GAME_BLACK) ||
      !chess_record_push_text (game, columns[GAME_MOVES], ""))
    return FALSE;

  g_free (game->id);
  game->id = g_strdup (columns[GAME_ID]);
  game->rated = *columns[GAME_RATED] == '1';
  game->outcome = (ChessOutcome){ chess_result_from_string (columns[GAME_RESULT]),
                                  chess_ending_from_string (columns[GAME_ENDING]) };
  return game->outcome.result != CHESS_RESULT_NONE && game->outcome.ending != CHESS_ENDING_NONE;
}

static const struct
{
  const char *word;
  int n_columns;
  gboolean (*parse) (ChessEntry *self, const char *const *columns);
  const char *query;
} kinds[] = {
  [CHESS_ENTRY_STEP] = { "step", 1 + N_STEP_NUMBERS, parse_step,
                         "SELECT step, stars, slips, streak, due, done FROM progress" OF_LEARNER },
  [CHESS_ENTRY_ATTEMPT] = { "attempt", CHESS_N_ATTEMPT_COLUMNS, parse_attempt,
                            "SELECT " CHESS_ATTEMPT_COLUMNS " FROM attempts" OF_LEARNER
                            " ORDER BY time, rowid" },
  [CHESS_ENTRY_GAME] = { "game", N_GAME_COLUMNS, parse_game,
                         "SELECT id, started, " SEAT ("white") ", " SEAT (
                             "black") ", fen, chess960, moves, rated, result, ending FROM games" OF_LEARNER
                                      " AND result != '*' ORDER BY started, id" },
};

gboolean
chess_entry_parse (ChessEntry *self, const char *line)
{
  const char *columns[MAX_COLUMNS] = { NULL };
  int count = 0;

  *self = (ChessEntry){ 0 };
  if (strlen (line) > CHESS_ENTRY_MAX_LENGTH || !g_str_has_suffix (line, "\t" END) ||
      !g_utf8_validate (line, -1, NULL))
    return FALSE;

  self->text = g_strdup (line);
  for (char *rest = self->text; rest != NULL && count < MAX_COLUMNS; count++)
    {
      columns[count] = rest;
      rest = strchr (rest, '\t');
      if (rest != NULL)
        *rest++ = '\0';
    }

  /* A later version may add columns before the last. */
  for (self->kind = 0; self->kind < G_N_ELEMENTS (kinds); self->kind++)
    if (count > 0 && count >= kinds[self->kind].n_columns + 2 &&
        g_str_equal (columns[0], kinds[self->kind].word))
      return kinds[self->kind].parse (self, columns + 1);
  return FALSE;
}

void
chess_entry_clear (ChessEntry *self)
{
  g_clear_pointer (&self->game, chess_record_free);
  g_clear_pointer (&self->text, g_free);
}

/* FNV-1a. A pupil who forged a collision could only keep their own work from arriving. */
guint64
chess_entry_hash (const char *line)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (; *line != '\0'; line++)
    hash = (hash ^ (guchar) *line) * G_GUINT64_CONSTANT (0x100000001b3);
  return hash;
}

static void
add_row (GPtrArray *entries, const char *word, sqlite3_stmt *row)
{
  g_autoptr (GString) line = g_string_new (word);

  for (int i = 0; i < sqlite3_column_count (row); i++)
    {
      g_string_append_c (line, '\t');
      for (const char *text = chess_db_get_text (row, i); *text != '\0'; text++)
        g_string_append_c (line, g_ascii_iscntrl (*text) ? ' ' : *text);
    }
  g_string_append (line, "\t" END);
  if (line->len <= CHESS_ENTRY_MAX_LENGTH && g_utf8_validate (line->str, -1, NULL))
    g_ptr_array_add (entries, g_strdup (line->str));
}

GPtrArray *
chess_db_list_entries (sqlite3 *db, const char *identity, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  GError *failure = NULL;

  for (gsize i = 0; failure == NULL && i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (sqlite3_stmt) row = chess_db_query (db, &failure, kinds[i].query, "s", identity);

      while (chess_db_next (row, &failure))
        add_row (entries, kinds[i].word, row);
    }
  return chess_db_propagate (failure, error) ? g_steal_pointer (&entries) : NULL;
}

GHashTable *
chess_hashes_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

gboolean
chess_hashes_add (GHashTable *hashes, guint64 hash)
{
  return g_hash_table_add (hashes, g_memdup2 (&hash, sizeof hash));
}

void
chess_learner_list_entries_async (ChessLearner *learner,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  static const ChessStoreRequest request = { (ChessReadFunc) chess_db_list_entries,
                                             (GDestroyNotify) g_ptr_array_unref, g_free };

  chess_learner_read_async (learner, &request, callback, user_data);
}
