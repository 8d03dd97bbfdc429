#include "store/schema.h"

#include <errno.h>

#define APPLICATION_ID 0x46696368 /* "Fich" */

/* Step N takes a database from version N to N + 1. A released step never changes. */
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
};

#define VERSION ((int) G_N_ELEMENTS (migrations))

/* Only reads. Returns the version, or -1. */
static int
inspect (sqlite3 *db, GError **error)
{
  g_autoptr (sqlite3_stmt) query =
      chess_db_query (db, error,
                      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master),"
                      "  (SELECT * FROM pragma_quick_check LIMIT 1)"
                      "FROM pragma_application_id, pragma_user_version",
                      "");
  gboolean ours, empty;
  int version;

  if (!chess_db_next (query, error))
    return -1;

  ours = sqlite3_column_int (query, 0) == APPLICATION_ID;
  version = sqlite3_column_int (query, 1);
  empty = version == 0 && sqlite3_column_int (query, 2) == 0;

  if (version > VERSION)
    g_set_error (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_NEWER, "Version %d", version);
  else if (version < 0 || !(ours || empty) || !g_str_equal (chess_db_get_text (query, 3), "ok"))
    g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED, "Failed its check");
  else
    return version;
  return -1;
}

/* Closing the database after a failure rolls back. */
static gboolean
migrate (sqlite3 *db, int version, GError **error)
{
  g_autoptr (GString) script = g_string_new ("BEGIN IMMEDIATE;");

  if (version == VERSION)
    return TRUE;

  while (version < VERSION)
    g_string_append (script, migrations[version++]);
  g_string_append_printf (script, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;",
                          APPLICATION_ID, VERSION);
  return chess_db_script (db, script->str, error);
}

static gboolean
make_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int cause = g_mkdir_with_parents (folder, 0700) == 0 ? 0 : errno;

  if (cause != 0)
    g_set_error_literal (error, CHESS_STORE_ERROR,
                         cause == ENOSPC ? CHESS_STORE_ERROR_FULL : CHESS_STORE_ERROR_FAILED,
                         g_strerror (cause));
  return cause == 0;
}

sqlite3 *
chess_schema_open (const char *path, GError **error)
{
  g_autoptr (sqlite3) db = NULL;
  int version;

  if (path != NULL && !make_folder (path, error))
    return NULL;

  if (sqlite3_open (path != NULL ? path : ":memory:", &db) != SQLITE_OK)
    {
      chess_db_fail (db, error);
      return NULL;
    }

  sqlite3_busy_timeout (db, 2000);

  /* A save touches a few pages, so the usual 2 MiB of cache would only fill with old games. This
   * fails on a damaged file, which inspect() reports. */
  chess_db_script (db, "PRAGMA cache_size = -64", NULL);
  version = inspect (db, error);
  if (version < 0 || !migrate (db, version, error))
    return NULL;
  return g_steal_pointer (&db);
}
