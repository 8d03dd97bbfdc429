#include "store/schema.h"

#include <errno.h>

#define APPLICATION_ID 0x46696368 /* "Fich" */

/* Step N takes a database from version N to N + 1. A released step never changes. */
/* clang-format off */
static const char *const migrations[] = {
  "CREATE TABLE games ("
  "  id TEXT PRIMARY KEY NOT NULL,"
  "  started INTEGER NOT NULL,"  /* Unix time */
  "  sequence INTEGER NOT NULL," /* highest for the game saved last */
  "  white TEXT NOT NULL, white_name TEXT,"
  "  black TEXT NOT NULL, black_name TEXT,"
  "  fen TEXT NOT NULL, chess960 INTEGER NOT NULL,"
  "  moves TEXT NOT NULL," /* coordinates, with spaces between */
  "  times TEXT NOT NULL," /* likewise: the milliseconds left after each move */
  "  base INTEGER NOT NULL, increment INTEGER NOT NULL,"
  "  white_time INTEGER NOT NULL, black_time INTEGER NOT NULL,"
  "  result TEXT NOT NULL, ending TEXT NOT NULL);"
  "CREATE INDEX games_by_sequence ON games (sequence);",

  "CREATE TABLE learners ("
  "  id TEXT PRIMARY KEY NOT NULL,"
  "  identity TEXT UNIQUE NOT NULL," /* the same on every computer */
  "  name TEXT, language TEXT NOT NULL, place TEXT, place_uri TEXT,"
  "  sequence INTEGER NOT NULL);" /* highest for the current learner */
  "INSERT INTO learners VALUES ('" CHESS_FIRST_LEARNER "', lower(hex(randomblob(16))),"
  "  NULL, '', NULL, NULL, 1);"
  "CREATE TABLE progress ("
  "  learner TEXT NOT NULL, step TEXT NOT NULL,"
  "  stars INTEGER NOT NULL, slips INTEGER NOT NULL, streak INTEGER NOT NULL,"
  "  due INTEGER NOT NULL, done INTEGER NOT NULL,"
  "  PRIMARY KEY (learner, step)) WITHOUT ROWID;"
  "ALTER TABLE games ADD COLUMN learner TEXT NOT NULL DEFAULT '" CHESS_FIRST_LEARNER "';"
  "DROP INDEX games_by_sequence;"
  "CREATE INDEX games_by_learner ON games (learner, sequence);",

  "ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'local';"
  "ALTER TABLE games ADD COLUMN helped TEXT NOT NULL DEFAULT '';" /* plies, with spaces between */
  "ALTER TABLE games ADD COLUMN writer TEXT NOT NULL DEFAULT '';" /* see ChessGameWriter */
  "ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;"
  "UPDATE games SET origin = " CHESS_OLD_ORIGIN ("id", "white", "black")
  "  WHERE 'remote' IN (white, black);"
  "CREATE INDEX game_summaries ON games" /* answers lists and scores without reading a move */
  "  (learner, started, id, origin, white, white_name, black, black_name, result, ending, rated);"
  "CREATE TABLE attempts ("
  "  id TEXT NOT NULL, learner TEXT NOT NULL,"
  "  kind TEXT NOT NULL, item TEXT NOT NULL, skills TEXT NOT NULL,"
  "  result TEXT NOT NULL, wrong_moves TEXT NOT NULL,"
  "  slips INTEGER NOT NULL, hints INTEGER NOT NULL, answer_shown INTEGER NOT NULL,"
  "  stars INTEGER NOT NULL, duration INTEGER NOT NULL, time INTEGER NOT NULL,"
  "  UNIQUE (learner, id));"
  "CREATE TRIGGER attempts_are_final BEFORE UPDATE ON attempts"
  "  BEGIN SELECT raise(ABORT, 'An attempt never changes'); END;"
  "CREATE TABLE reviews (game TEXT PRIMARY KEY NOT NULL, review BLOB NOT NULL);"
  "CREATE TABLE revision (number INTEGER NOT NULL);" /* counts the transactions */
  "INSERT INTO revision VALUES (0);",

  "ALTER TABLE attempts ADD COLUMN mode TEXT NOT NULL DEFAULT 'mixed';"
  "ALTER TABLE attempts ADD COLUMN rating INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE attempts ADD COLUMN score INTEGER NOT NULL DEFAULT 0;"
  "CREATE INDEX step_attempts ON attempts (learner) WHERE kind = 'step';"
  "ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '';", /* see notes.h */
};
/* clang-format on */

#define VERSION ((int) G_N_ELEMENTS (migrations))

static int
refuse (GError **error, ChessStoreError code, const char *message)
{
  g_set_error_literal (error, CHESS_STORE_ERROR, code, message);
  return -1;
}

/* Only reads. Returns the version, or -1. */
static int
read_version (sqlite3 *db, GError **error)
{
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, error,
                      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                      " FROM pragma_application_id, pragma_user_version",
                      "");
  gboolean ours, empty;
  int version;

  if (!chess_db_next (row, error))
    return -1;

  ours = sqlite3_column_int (row, 0) == APPLICATION_ID;
  version = sqlite3_column_int (row, 1);
  empty = version == 0 && sqlite3_column_int (row, 2) == 0;

  if (ours && version > VERSION)
    return refuse (error, CHESS_STORE_ERROR_NEWER, "It is of a newer version");
  if (!empty && !(ours && version > 0))
    return refuse (error, CHESS_STORE_ERROR_DAMAGED, "It is not Ficheall's");
  return version;
}

/* A quick check would miss the wiped end of a long game, which only an index shows. */
gboolean
chess_schema_check (sqlite3 *db, GError **error)
{
  g_autoptr (sqlite3_stmt) row = chess_db_query (db, error, "PRAGMA integrity_check(1)", "");

  if (!chess_db_next (row, error))
    return FALSE;
  return g_str_equal (chess_db_get_text (row, 0), "ok") ||
         refuse (error, CHESS_STORE_ERROR_DAMAGED, chess_db_get_text (row, 0)) >= 0;
}

/* Reads the version again under the lock, since another program may have been first. */
static gboolean
migrate (sqlite3 *db, gpointer data, GError **error)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, VERSION);
  int version = read_version (db, error);

  if (version < 0)
    return FALSE;
  for (int step = version; step < VERSION; step++)
    if (!chess_db_script (db, migrations[step], error))
      return FALSE;

  /* Version 1 had no identity. One from its games is as unique as a random one, and is the same
   * in every copy that is migrated. */
  return (version != 1 ||
          chess_db_script (
              db, "UPDATE learners SET identity = ifnull((SELECT min(id) FROM games), identity)",
              error)) &&
         chess_db_script (db, stamp, error);
}

static gboolean
check_tables (sqlite3 *db, GError **error)
{
  gint64 count = chess_db_select_number (
      db,
      "SELECT count(*) FROM sqlite_master"
      " WHERE name IN ('games', 'learners', 'progress', 'attempts', 'reviews', 'revision')",
      error);

  if (count >= 0 && count < 6)
    refuse (error, CHESS_STORE_ERROR_DAMAGED, "A table is missing");
  return count == 6;
}

static gboolean
prepare (sqlite3 *db, GError **error)
{
  int version = read_version (db, error);

  return version >= 0 && chess_schema_check (db, error) &&
         (version == VERSION || chess_db_transact (db, migrate, NULL, error)) &&
         check_tables (db, error);
}

static sqlite3 *
open_file (const char *path, int flags, int patience, GError **error)
{
  g_autoptr (sqlite3) db = NULL;

  if (sqlite3_open_v2 (path, &db, SQLITE_OPEN_READWRITE | flags, NULL) != SQLITE_OK)
    {
      chess_db_fail (db, error);
      return NULL;
    }

  sqlite3_busy_timeout (db, patience);

  /* A repair or a sort must not need room on a disk that may be full. */
  chess_db_script (db, "PRAGMA temp_store = MEMORY", NULL);
  return g_steal_pointer (&db);
}

sqlite3 *
chess_schema_open (const char *path, int patience, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (sqlite3) db = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      chess_db_fail_errno (errno, error);
      return NULL;
    }

  /* The journal stays SQLite's rollback journal: a write-ahead log needs memory that is shared
   * between all who use the file, which two computers on one network drive cannot have. A save
   * touches a few pages, so the usual 2 MiB of cache would only fill with old games. Deleted rows
   * are wiped, so that a repair cannot bring them back. */
  db = open_file (path, SQLITE_OPEN_CREATE, patience, error);
  if (db == NULL ||
      !chess_db_script (db, "PRAGMA cache_size = -64; PRAGMA secure_delete = ON", error) ||
      !prepare (db, error))
    return NULL;
  return g_steal_pointer (&db);
}

sqlite3 *
chess_schema_open_empty (void)
{
  sqlite3 *db = open_file (":memory:", 0, 0, NULL);

  if (db == NULL || !prepare (db, NULL) || !chess_db_script (db, "DELETE FROM learners", NULL))
    g_error ("There is no memory for a database");
  return db;
}

sqlite3 *
chess_schema_open_copy (const char *path, int patience, GError **error)
{
  g_autoptr (sqlite3) file = open_file (path, 0, patience, error);
  g_autoptr (sqlite3) copy = open_file (":memory:", 0, 0, NULL);
  sqlite3_backup *backup;

  /* Reading the version first takes the lock, and holds it while the pages are copied. */
  if (file == NULL || !chess_db_script (file, "BEGIN", error) || read_version (file, error) < 0)
    return NULL;

  backup = sqlite3_backup_init (copy, "main", file, "main");
  if (backup != NULL)
    sqlite3_backup_step (backup, -1);
  if (backup == NULL || sqlite3_backup_finish (backup) != SQLITE_OK)
    {
      chess_db_fail (copy, error);
      return NULL;
    }
  return prepare (copy, error) ? g_steal_pointer (&copy) : NULL;
}

gint64
chess_schema_get_revision (sqlite3 *db)
{
  return chess_db_select_number (db, "SELECT number FROM revision", NULL);
}

gboolean
chess_schema_raise_revision (sqlite3 *db, GError **error)
{
  return chess_db_script (db, "UPDATE revision SET number = number + 1", error);
}
