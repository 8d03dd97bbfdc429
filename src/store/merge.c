#include "store/merge.h"

#include "store/attempt-rows.h"
#include "store/game-rows.h"
#include "store/learner-rows.h"
#include "store/notes.h"

/* The second way that a game went has this, and more, after the first's id. */
#define FORK "~"

/* Whether @whole holds all that @part does. */
static gboolean
covers (const ChessRecord *whole, const ChessRecord *part)
{
  int length = chess_history_get_length (part->history);
  int more = chess_history_get_length (whole->history) - length;

  if (chess_history_count_shared (whole->history, part->history) < length)
    return FALSE;
  return part->outcome.ending == CHESS_ENDING_NONE ||
         (more == 0 && part->outcome.ending == whole->outcome.ending &&
          part->outcome.result == whole->outcome.result);
}

static char *
digest (const ChessRecord *record)
{
  g_autofree char *moves = chess_record_dup_moves (record);
  g_autofree char *text =
      g_strconcat (moves, chess_ending_to_string (record->outcome.ending), NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

void
chess_game_writer_init (ChessGameWriter *self, const ChessRecord *record)
{
  *self = (ChessGameWriter){ g_uuid_string_random (), digest (record) };
}

void
chess_game_writer_clear (ChessGameWriter *self)
{
  g_clear_pointer (&self->token, g_free);
  g_clear_pointer (&self->base, g_free);
}

char *
chess_game_writer_dup_fork_id (const ChessGameWriter *self, const char *id)
{
  return g_strdup_printf ("%.*s" FORK "%s", (int) strcspn (id, FORK), id, self->token);
}

typedef enum
{
  OVERWRITE,
  KEEP_STORED,
  KEEP_BOTH,
} Resolution;

/* For a @row of the same learner that someone else wrote last. */
static Resolution
resolve (sqlite3_stmt *row, const ChessRecord *record, const ChessGameWriter *writer)
{
  g_autoptr (ChessRecord) stored = chess_db_read_game (row);
  g_autofree char *stored_digest = stored != NULL ? digest (stored) : NULL;

  if (stored == NULL)
    return KEEP_BOTH;
  if (g_str_equal (stored_digest, writer->base) || covers (record, stored))
    return OVERWRITE;
  if (covers (stored, record))
    return KEEP_STORED;

  /* A server's game goes only one way, though moves may have been taken back meanwhile. */
  return record->origin != CHESS_ORIGIN_LOCAL && stored->outcome.ending == CHESS_ENDING_NONE
             ? OVERWRITE
             : KEEP_BOTH;
}

/* The game is in the last of these rows that there is: its own id, its writer's fork of that, and
 * that with a "+" for each time that the fork was taken up by someone else in turn. */
gboolean
chess_db_save_game (sqlite3 *db,
                    const char *learner,
                    const ChessRecord *record,
                    const ChessGameWriter *writer,
                    GError **error)
{
  g_autofree char *fork = chess_game_writer_dup_fork_id (writer, record->id), *id = NULL;
  Resolution resolution = OVERWRITE;
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_GAME_COLUMNS ", learner = ?3, writer = ?4 FROM games"
                      " WHERE id = ?1 OR id BETWEEN ?2 AND ?2 || ','"
                      " ORDER BY rtrim(id, '+') = ?2 DESC, id DESC",
                      "ssss", record->id, fork, learner, writer->token);

  if (chess_db_next (row, &failure))
    {
      const char *stored = chess_db_get_text (row, 0);

      if (!sqlite3_column_int (row, CHESS_N_GAME_COLUMNS))
        resolution = KEEP_BOTH;
      else if (!sqlite3_column_int (row, CHESS_N_GAME_COLUMNS + 1))
        resolution = resolve (row, record, writer);

      if (resolution != KEEP_BOTH)
        id = g_strdup (stored);
      else
        id = g_str_has_prefix (stored, fork) ? g_strconcat (stored, "+", NULL) : g_strdup (fork);
    }
  g_clear_pointer (&row, sqlite3_finalize);

  return chess_db_propagate (failure, error) &&
         (resolution == KEEP_STORED ||
          chess_db_write_game (db, learner, id != NULL ? id : record->id, writer->token, record,
                               error));
}

/* Keeps the game's old place in the list, or else puts it last: the game in play stays first. */
static gboolean
put_game (sqlite3 *db, const char *learner, const ChessRecord *record, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, error,
                      "SELECT coalesce((SELECT sequence FROM games WHERE id = ?),"
                      " (SELECT min(sequence) - 1 FROM games WHERE learner = ?), 0)",
                      "ss", record->id, learner);
  gint64 sequence;

  if (!chess_db_next (row, error))
    return FALSE;

  sequence = sqlite3_column_int64 (row, 0);
  sqlite3_reset (row);
  return chess_db_write_game (db, learner, record->id, "", record, error) &&
         chess_db_change_notes (db, record->id, NULL, record->notes, error) &&
         chess_db_run (db, error, "UPDATE games SET sequence = ? WHERE id = ?", "xs", sequence,
                       record->id);
}

gboolean
chess_db_merge_game (sqlite3 *db, const char *learner, ChessRecord *record, GError **error)
{
  g_autofree char *stem = g_strndup (record->id, strcspn (record->id, FORK));
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *outgrown = NULL;
  GError *failure = NULL;
  gboolean taken = FALSE;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_GAME_COLUMNS ", learner = ?2 FROM games"
                      " WHERE id = ?1 OR id BETWEEN ?1 || '" FORK "' AND ?1 || '" FORK FORK "'"
                      " OR id = ?3",
                      "sss", stem, learner, record->id);

  while (chess_db_next (row, &failure))
    {
      gboolean theirs = sqlite3_column_int (row, CHESS_N_GAME_COLUMNS);
      g_autoptr (ChessRecord) ours = theirs ? chess_db_read_game (row) : NULL;

      taken = TRUE;
      if (ours != NULL && covers (ours, record))
        return chess_db_change_notes (db, ours->id, NULL, record->notes, error);
      if (ours != NULL && outgrown == NULL && covers (record, ours))
        outgrown = g_strdup (ours->id);
    }
  if (!chess_db_propagate (failure, error))
    return FALSE;

  if (taken)
    {
      g_free (record->id);
      record->id = outgrown ? g_steal_pointer (&outgrown) : g_strconcat (stem, FORK, unique, NULL);
    }
  return put_game (db, learner, record, error);
}

static gboolean
merge_games (sqlite3 *db, const char *ours, sqlite3 *other, const char *theirs, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query_games (other, theirs, FALSE, &failure);

  while (failure == NULL && chess_db_next (row, &failure))
    {
      g_autoptr (ChessRecord) record = chess_db_read_game (row);

      if (record != NULL)
        chess_db_merge_game (db, ours, record, &failure);
    }
  return chess_db_propagate (failure, error);
}

static gboolean
merge_attempts (sqlite3 *db, const char *ours, sqlite3 *other, const char *theirs, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = chess_db_query_attempts (other, theirs, 0, &failure);
  ChessAttempt attempt;

  while (failure == NULL && chess_db_next (row, &failure))
    if (chess_db_read_attempt (row, &attempt))
      chess_db_add_attempt (db, ours, &attempt, &failure);
  return chess_db_propagate (failure, error);
}

static gboolean
merge_learner (sqlite3 *db, sqlite3 *other, ChessProfile *learner, GError **error)
{
  g_autofree char *id = chess_db_ensure_learner (db, learner, error);
  GHashTableIter steps;
  gpointer key, progress;

  if (id == NULL || !chess_db_read_beginning (other, learner, error) ||
      !chess_db_run (db, error, "UPDATE learners SET name = ifnull(name, ?) WHERE id = ?", "ss",
                     learner->name, id))
    return FALSE;

  g_hash_table_iter_init (&steps, learner->progress);
  while (g_hash_table_iter_next (&steps, &key, &progress))
    if (!chess_db_merge_progress (db, id, key, *(ChessProgress *) progress, error))
      return FALSE;
  return merge_attempts (db, id, other, learner->id, error) &&
         merge_games (db, id, other, learner->id, error);
}

gboolean
chess_db_merge (sqlite3 *db, sqlite3 *other, GError **error)
{
  g_autoptr (GPtrArray) learners = chess_db_list_learners (other, error);

  for (guint i = 0; learners != NULL && i < learners->len; i++)
    if (!merge_learner (db, other, learners->pdata[i], error))
      return FALSE;
  return learners != NULL;
}
