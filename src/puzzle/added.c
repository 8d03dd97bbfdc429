#include "puzzle/added.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <sqlite3.h>

#define VERSION 1

/* Both tables only grow at the end of each band, so an insertion costs the same however many came
 * before. A row is kept as text, with the columns of CHESS_PUZZLE_HEADER. */
static const char start_writing[] =
    "PRAGMA journal_mode = OFF; PRAGMA cache_size = -65536; BEGIN;"
    "CREATE TABLE IF NOT EXISTS puzzles (number INTEGER PRIMARY KEY, id TEXT UNIQUE, row TEXT);"
    "CREATE TABLE IF NOT EXISTS bands"
    "  (number INTEGER PRIMARY KEY, skill TEXT, band INTEGER, count INTEGER);"
    "CREATE TABLE IF NOT EXISTS places (place INTEGER PRIMARY KEY, puzzle INTEGER);"
    "PRAGMA user_version = " G_STRINGIFY (VERSION);

typedef enum
{
  LIST_BANDS,
  FIND,
  GET,
  GET_ID,
  INSERT_PUZZLE,
  INSERT_PLACE,
  WRITE_BAND,
  N_STATEMENTS,
} Statement;

/* A place is the number of its band in the upper half, and its rank there in the lower. */
static const char *const texts[N_STATEMENTS] = {
  [LIST_BANDS] = "SELECT number, skill, band, count FROM bands",
  [FIND] = "SELECT row FROM puzzles WHERE id = ?",
  [GET] = "SELECT row FROM places JOIN puzzles ON number = puzzle WHERE place = ?",
  [GET_ID] = "SELECT id FROM places JOIN puzzles ON number = puzzle WHERE place = ?",
  [INSERT_PUZZLE] = "INSERT OR IGNORE INTO puzzles (id, row) VALUES (?, ?)",
  [INSERT_PLACE] = "INSERT INTO places VALUES (?, ?)",
  [WRITE_BAND] = "INSERT OR REPLACE INTO bands VALUES (?, ?, ?, ?)",
};

struct _ChessAddedPuzzles
{
  sqlite3 *db;
  sqlite3_stmt *statements[N_STATEMENTS];
  ChessBands bands;
  int numbers[CHESS_N_SKILLS][CHESS_N_BANDS]; /* 0 for a band that is not in the file */
  int last_number;
  GString *row;

  /* The ids that were asked for, by place, since each pick passes over the same ones again. */
  GHashTable *ids[CHESS_N_SKILLS][CHESS_N_BANDS];
  GStringChunk *id_text;
};

static gboolean
fail (ChessAddedPuzzles *self, GError **error)
{
  int code = sqlite3_errcode (self->db), cause = sqlite3_system_errno (self->db);

  if (code == SQLITE_FULL)
    cause = ENOSPC;
  if (cause && (code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  else
    g_set_error_literal (error, G_IO_ERROR,
                         code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? G_IO_ERROR_INVALID_DATA
                                                                         : G_IO_ERROR_FAILED,
                         sqlite3_errmsg (self->db));
  return FALSE;
}

static gboolean
execute (ChessAddedPuzzles *self, const char *text, GError **error)
{
  return sqlite3_exec (self->db, text, NULL, NULL, NULL) == SQLITE_OK || fail (self, error);
}

static gboolean
run (ChessAddedPuzzles *self, sqlite3_stmt *statement, GError **error)
{
  sqlite3_step (statement);
  return sqlite3_reset (statement) == SQLITE_OK || fail (self, error);
}

static gboolean
check_version (ChessAddedPuzzles *self, GError **error)
{
  sqlite3_stmt *statement = NULL;
  int version;

  if (sqlite3_prepare_v2 (self->db, "PRAGMA user_version", -1, &statement, NULL) != SQLITE_OK)
    return fail (self, error);
  version = sqlite3_step (statement) == SQLITE_ROW ? sqlite3_column_int (statement, 0) : 0;
  if (sqlite3_finalize (statement) != SQLITE_OK)
    return fail (self, error);
  if (version > VERSION)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("This file needs a newer version of Ficheall."));
  return version <= VERSION;
}

static gboolean
read_bands (ChessAddedPuzzles *self, GError **error)
{
  sqlite3_stmt *statement = self->statements[LIST_BANDS];

  while (sqlite3_step (statement) == SQLITE_ROW)
    {
      int number = sqlite3_column_int (statement, 0), band = sqlite3_column_int (statement, 2);
      const char *id = (const char *) sqlite3_column_text (statement, 1);
      ChessSkill skill = chess_skill_from_string (id ? id : "");

      self->last_number = MAX (self->last_number, number);
      if (g_strcmp0 (id, chess_skill_to_string (skill)) == 0 && band >= 0 && band < CHESS_N_BANDS)
        {
          self->numbers[skill][band] = number;
          self->bands.counts[skill][band] = MAX (sqlite3_column_int (statement, 3), 0);
        }
    }
  return sqlite3_reset (statement) == SQLITE_OK || fail (self, error);
}

ChessAddedPuzzles *
chess_added_puzzles_open (const char *path, gboolean writable, GError **error)
{
  g_autoptr (ChessAddedPuzzles) self = g_new0 (ChessAddedPuzzles, 1);
  int flags = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  gboolean opened;

  self->row = g_string_new (NULL);
  self->id_text = g_string_chunk_new (1024);
  opened =
      (sqlite3_open_v2 (path, &self->db, flags | SQLITE_OPEN_NOMUTEX, "unix-none") == SQLITE_OK ||
       fail (self, error)) &&
      check_version (self, error) && execute (self, writable ? start_writing : "BEGIN", error);
  for (int i = 0; opened && i < N_STATEMENTS; i++)
    opened = sqlite3_prepare_v2 (self->db, texts[i], -1, &self->statements[i], NULL) == SQLITE_OK ||
             fail (self, error);
  return opened && read_bands (self, error) ? g_steal_pointer (&self) : NULL;
}

void
chess_added_puzzles_free (ChessAddedPuzzles *self)
{
  for (int i = 0; i < N_STATEMENTS; i++)
    sqlite3_finalize (self->statements[i]);
  sqlite3_close (self->db);
  g_string_free (self->row, TRUE);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    for (int band = 0; band < CHESS_N_BANDS; band++)
      g_clear_pointer (&self->ids[skill][band], g_hash_table_unref);
  g_string_chunk_free (self->id_text);
  g_free (self);
}

const ChessBands *
chess_added_puzzles_get_bands (ChessAddedPuzzles *self)
{
  return &self->bands;
}

static gboolean
read_puzzle (sqlite3_stmt *statement, ChessPuzzle *puzzle)
{
  g_autofree char *line = NULL;
  ChessPuzzleRow row;

  if (sqlite3_step (statement) == SQLITE_ROW)
    line = g_strdup ((const char *) sqlite3_column_text (statement, 0));
  sqlite3_reset (statement);
  row = chess_puzzle_row_split (line);
  return chess_puzzle_row_parse (&row, puzzle) == CHESS_PUZZLE_FAULT_NONE;
}

gboolean
chess_added_puzzles_find (ChessAddedPuzzles *self, const char *id, ChessPuzzle *puzzle)
{
  sqlite3_bind_text (self->statements[FIND], 1, id, -1, SQLITE_STATIC);
  return read_puzzle (self->statements[FIND], puzzle);
}

static void
bind_place (ChessAddedPuzzles *self, Statement statement, ChessSkill skill, int band, guint place)
{
  sqlite3_bind_int64 (self->statements[statement], 1,
                      (sqlite3_int64) ((guint64) self->numbers[skill][band] << 32 | place));
}

gboolean
chess_added_puzzles_get (
    ChessAddedPuzzles *self, ChessSkill skill, int band, guint place, ChessPuzzle *puzzle)
{
  bind_place (self, GET, skill, band, place);
  return read_puzzle (self->statements[GET], puzzle);
}

static char *
read_id (ChessAddedPuzzles *self, ChessSkill skill, int band, guint place)
{
  sqlite3_stmt *statement = self->statements[GET_ID];
  const char *text = NULL;
  char *id;

  bind_place (self, GET_ID, skill, band, place);
  if (sqlite3_step (statement) == SQLITE_ROW)
    text = (const char *) sqlite3_column_text (statement, 0);
  id = g_string_chunk_insert (self->id_text, text ? text : "");
  sqlite3_reset (statement);
  return id;
}

const char *
chess_added_puzzles_get_id (ChessAddedPuzzles *self, ChessSkill skill, int band, guint place)
{
  GHashTable **ids = &self->ids[skill][band];
  char *id;

  if (!*ids)
    *ids = g_hash_table_new (NULL, NULL);
  id = g_hash_table_lookup (*ids, GUINT_TO_POINTER (place));
  if (!id)
    {
      id = read_id (self, skill, band, place);
      g_hash_table_insert (*ids, GUINT_TO_POINTER (place), id);
    }
  return id;
}

static gboolean
file_puzzle (ChessAddedPuzzles *self, ChessSkill skill, int band, GError **error)
{
  if (self->numbers[skill][band] == 0)
    self->numbers[skill][band] = ++self->last_number;
  bind_place (self, INSERT_PLACE, skill, band, self->bands.counts[skill][band]++);
  return run (self, self->statements[INSERT_PLACE], error);
}

gboolean
chess_added_puzzles_insert (ChessAddedPuzzles *self,
                            const ChessPuzzle *puzzle,
                            gboolean *is_new,
                            GError **error)
{
  sqlite3_stmt *statement = self->statements[INSERT_PUZZLE];

  g_string_truncate (self->row, 0);
  chess_puzzle_row_write (self->row, puzzle);
  sqlite3_bind_text (statement, 1, puzzle->id, -1, SQLITE_STATIC);
  sqlite3_bind_text (statement, 2, self->row->str, (int) self->row->len, SQLITE_STATIC);
  if (!run (self, statement, error))
    return FALSE;

  *is_new = sqlite3_changes (self->db) > 0;
  sqlite3_bind_int64 (self->statements[INSERT_PLACE], 2, sqlite3_last_insert_rowid (self->db));
  for (ChessSkill skill = 0; *is_new && skill < CHESS_N_SKILLS; skill++)
    if (chess_band_holds (skill, puzzle->skills) &&
        !file_puzzle (self, skill, chess_band_of (puzzle->rating), error))
      return FALSE;
  return TRUE;
}

gboolean
chess_added_puzzles_commit (ChessAddedPuzzles *self, GError **error)
{
  sqlite3_stmt *statement = self->statements[WRITE_BAND];

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    for (int band = 0; band < CHESS_N_BANDS; band++)
      if (self->numbers[skill][band] != 0)
        {
          sqlite3_bind_int (statement, 1, self->numbers[skill][band]);
          sqlite3_bind_text (statement, 2, chess_skill_to_string (skill), -1, SQLITE_STATIC);
          sqlite3_bind_int (statement, 3, band);
          sqlite3_bind_int64 (statement, 4, self->bands.counts[skill][band]);
          if (!run (self, statement, error))
            return FALSE;
        }
  return execute (self, "COMMIT", error);
}
