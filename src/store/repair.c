#include "store/repair.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/backups.h"
#include "store/game-rows.h"
#include "store/salvage.h"
#include "store/schema.h"

#define BLOCK_SIZE 4096

#define TEXT(column) " AND typeof(" #column ") = 'text' AND length(" #column ") > 0"
#define NUMBER(column) " AND typeof(" #column ") = 'integer'"

typedef struct
{
  const char *name;
  const char *key;     /* an expression that an index can answer when the table cannot */
  const char *salvage; /* fills it with the salvaged rows of its shape, from any version */
} Table;

/* clang-format off */
static const Table tables[] = {
  { "games", "id",
    "INSERT OR IGNORE INTO games SELECT c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13,"
    " c14, c15, c16, ifnull(c17, '" CHESS_FIRST_LEARNER "'),"
    " ifnull(c18, " CHESS_OLD_ORIGIN ("c0", "c3", "c5") "), ifnull(c19, ''), ifnull(c20, ''),"
    " ifnull(c21, 0), ifnull(c22, '')"
    " FROM table_rows WHERE length(c17) IS NOT 0" TEXT (c0) NUMBER (c1) NUMBER (c14) TEXT (c16)
    " ORDER BY c2 DESC" },
  { "learners", "id",
    "INSERT OR IGNORE INTO learners (rowid, id, identity, name, language, place, place_uri, sequence)"
    " SELECT number, c0, c1, c2, c3, c4, c5, c6"
    " FROM table_rows WHERE c7 IS NULL" TEXT (c0) TEXT (c1) NUMBER (c6) },
  { "progress", "learner || ' ' || step",
    "INSERT OR IGNORE INTO progress SELECT c0, c1, c2, c3, c4, c5, c6"
    " FROM index_rows WHERE c7 IS NULL" TEXT (c0) TEXT (c1) NUMBER (c2) NUMBER (c6)
    " ORDER BY c6 DESC" },
  { "attempts", "learner || ' ' || id",
    "INSERT OR IGNORE INTO attempts SELECT c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12,"
    " ifnull(c13, 'mixed'), ifnull(c14, 0), ifnull(c15, 0)"
    " FROM table_rows WHERE c16 IS NULL" TEXT (c0) TEXT (c1) TEXT (c2) NUMBER (c12)
    " ORDER BY number" },
};
/* clang-format on */

enum
{
  GAMES,
  LEARNERS,
  N_TABLES = G_N_ELEMENTS (tables),
};

typedef struct
{
  sqlite3 *db;               /* what is being built */
  sqlite3 *damaged;          /* read-only */
  sqlite3 *backup;           /* may be NULL */
  gboolean listed[N_TABLES]; /* whether the table "expected" has all of its keys */
  gboolean restored;         /* whether a row that can change came from the backup */
} Repair;

static gboolean G_GNUC_PRINTF (3, 4)
    run_printf (sqlite3 *db, GError **error, const char *format, ...)
{
  g_autofree char *sql = NULL;
  va_list arguments;

  va_start (arguments, format);
  sql = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return chess_db_script (db, sql, error);
}

/* Runs @insert in @to for every row of @select in @from. FALSE if they could not all be read. */
static gboolean
pipe_rows (sqlite3 *from, const char *select, sqlite3 *to, const char *insert)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3_stmt) add = chess_db_query (to, NULL, insert, "");
  g_autoptr (sqlite3_stmt) row = chess_db_query (from, &error, select, "");

  while (chess_db_next (row, &error))
    {
      for (int i = 0; i < sqlite3_column_count (row); i++)
        sqlite3_bind_value (add, i + 1, sqlite3_column_value (row, i));
      sqlite3_step (add);
      sqlite3_reset (add);
    }
  return error == NULL;
}

/* The keys that @table had, from an index or else from itself. They tell a row that was lost from
 * one that was deleted. */
static gboolean
list_keys (Repair *self, const Table *table)
{
  g_autofree char *by_index =
      g_strdup_printf ("SELECT %s FROM %s ORDER BY 1", table->key, table->name);
  g_autofree char *by_table =
      g_strdup_printf ("SELECT %s FROM %s NOT INDEXED", table->key, table->name);
  g_autofree char *insert =
      g_strdup_printf ("INSERT OR IGNORE INTO expected VALUES ('%s', ?)", table->name);
  gint64 version = chess_db_select_number (self->damaged, "PRAGMA user_version", NULL);
  int since = table == &tables[GAMES] ? 1 : g_str_equal (table->name, "attempts") ? 3 : 2;

  return (version > 0 && version < since) ||
         pipe_rows (self->damaged, by_index, self->db, insert) ||
         pipe_rows (self->damaged, by_table, self->db, insert);
}

/* Such as one whose moves ran on to a page that is gone. */
static gboolean
drop_senseless_games (sqlite3 *db, GError **error)
{
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure, "SELECT " CHESS_GAME_COLUMNS " FROM games", "");

  while (failure == NULL && chess_db_next (row, &failure))
    {
      g_autoptr (ChessRecord) record = chess_db_read_game (row);

      if (record == NULL)
        chess_db_run (db, &failure, "DELETE FROM games WHERE id = ?", "s",
                      chess_db_get_text (row, 0));
    }
  return chess_db_propagate (failure, error);
}

/* Adds the backup's rows that the table lacks: all of them, unless its keys are known. */
static void
restore_rows (Repair *self, int index)
{
  const Table *table = &tables[index];
  g_autofree char *select = g_strdup_printf ("SELECT %s, * FROM %s", table->key, table->name);
  g_autoptr (sqlite3_stmt) shape = chess_db_query (self->backup, NULL, select, "");
  g_autoptr (GString) insert = g_string_new (NULL);
  int before = sqlite3_total_changes (self->db);

  g_string_printf (insert, "INSERT OR IGNORE INTO %s SELECT ?2", table->name);
  for (int i = 3; i <= sqlite3_column_count (shape); i++)
    g_string_append_printf (insert, ", ?%d", i);
  if (self->listed[index])
    g_string_append_printf (insert, " FROM expected WHERE name = '%s' AND key = ?1", table->name);

  pipe_rows (self->backup, select, self->db, insert->str);
  self->restored |=
      sqlite3_total_changes (self->db) > before && !g_str_equal (table->name, "attempts");
}

static gboolean
rebuild_table (Repair *self, int index, GError **error)
{
  const Table *table = &tables[index];

  self->listed[index] = list_keys (self, table);
  if (!chess_db_script (self->db, table->salvage, error) ||
      (index == GAMES && !drop_senseless_games (self->db, error)) ||
      (self->listed[index] &&
       !run_printf (self->db, error,
                    "DELETE FROM %s WHERE %s NOT IN (SELECT key FROM expected WHERE name = '%s')",
                    table->name, table->key, table->name)))
    return FALSE;

  if (self->backup != NULL)
    restore_rows (self, index);
  return TRUE;
}

static gint64
count_missing (Repair *self, const Table *table)
{
  g_autofree char *sql = g_strdup_printf (
      "SELECT count(*) FROM expected WHERE name = '%s' AND key NOT IN (SELECT %s FROM %s)",
      table->name, table->key, table->name);

  return chess_db_select_number (self->db, sql, NULL);
}

/* Gives work whose learner is gone a nameless one, with their old identity if the indexes on id and
 * identity still tell it. */
static gboolean
adopt_orphans (Repair *self, GError **error)
{
  if (!chess_db_script (self->db,
                        "CREATE TEMP TABLE ids (number, id);"
                        "CREATE TEMP TABLE identities (number, identity)",
                        error))
    return FALSE;

  pipe_rows (self->damaged, "SELECT rowid, id FROM learners ORDER BY id", self->db,
             "INSERT INTO ids VALUES (?, ?)");
  pipe_rows (self->damaged, "SELECT rowid, identity FROM learners ORDER BY identity", self->db,
             "INSERT INTO identities VALUES (?, ?)");
  return chess_db_script (
      self->db,
      "INSERT OR IGNORE INTO learners SELECT id, identity, NULL, '', NULL, NULL, 0"
      " FROM ids JOIN identities USING (number) ORDER BY number;"
      "INSERT OR IGNORE INTO learners"
      " SELECT learner, lower(hex(randomblob(16))), NULL, '', NULL, NULL, 0 FROM"
      " (SELECT learner FROM games UNION SELECT learner FROM progress"
      "  UNION SELECT learner FROM attempts)",
      error);
}

/* Where the keys of their work are lost, the backup also brings that of learners since deleted. */
static gboolean
drop_deleted_learners_work (Repair *self, GError **error)
{
  for (int i = 0; self->listed[LEARNERS] && i < N_TABLES; i++)
    if (!self->listed[i] && !run_printf (self->db, error,
                                         "DELETE FROM %s WHERE learner NOT IN"
                                         " (SELECT key FROM expected WHERE name = 'learners')",
                                         tables[i].name))
      return FALSE;
  return TRUE;
}

static ChessLoss
measure_loss (Repair *self, gboolean backup_is_current)
{
  ChessLoss loss = { (int) count_missing (self, &tables[GAMES]), self->restored };

  for (int i = 0; i < N_TABLES; i++)
    loss.others |= !self->listed[i];
  if (backup_is_current)
    loss.others = FALSE;
  for (int i = GAMES + 1; i < N_TABLES; i++)
    loss.others |= count_missing (self, &tables[i]) > 0;
  return loss;
}

/* A block that the disk cannot read, even at a second try, is taken for zeros. */
static gssize
read_block (int file, guint8 block[BLOCK_SIZE], off_t offset)
{
  gssize length = pread (file, block, BLOCK_SIZE, offset);

  if (length < 0 && errno == EIO)
    length = pread (file, block, BLOCK_SIZE, offset);
  if (length >= 0 || errno != EIO)
    return length;

  memset (block, 0, BLOCK_SIZE);
  return BLOCK_SIZE;
}

/* A file that is missing is empty. */
static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  int file = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  struct stat status = { 0 };
  int cause = (file < 0 || fstat (file, &status) != 0) && errno != ENOENT ? errno : 0;
  guint8 block[BLOCK_SIZE];
  gssize length = 1;

  while (cause == 0 && length > 0 && (off_t) contents->len < status.st_size)
    {
      length = read_block (file, block, contents->len);
      if (length < 0)
        cause = errno;
      else
        g_byte_array_append (contents, block, length);
    }
  if (file >= 0)
    g_close (file, NULL);
  return cause == 0 || chess_db_fail_errno (cause, error)
             ? g_byte_array_free_to_bytes (g_steal_pointer (&contents))
             : NULL;
}

sqlite3 *
chess_repair_rebuild (const char *path, const ChessRedo *redo, ChessLoss *loss, GError **error)
{
  g_autoptr (GBytes) file = read_file (path, error);
  g_autoptr (sqlite3) db = chess_schema_open_empty ();
  g_autoptr (sqlite3) backup = chess_backups_open (path);
  g_autoptr (sqlite3) damaged = NULL;
  Repair repair = { .db = db, .backup = backup };
  gint64 revision, covered = backup != NULL ? chess_schema_get_revision (backup) : -1;

  if (file == NULL || !chess_salvage_read (db, file, error) ||
      !chess_db_script (db, "CREATE TEMP TABLE expected (name, key, PRIMARY KEY (name, key))",
                        error))
    return NULL;

  damaged = chess_salvage_open (file);
  repair.damaged = damaged;
  for (int i = 0; i < N_TABLES; i++)
    if (!rebuild_table (&repair, i, error))
      return NULL;

  if (!drop_deleted_learners_work (&repair, error) ||
      (redo != NULL && !redo->replay (db, redo->data, error)))
    return NULL;

  if (redo != NULL && backup != NULL && covered >= redo->base)
    covered = MAX (covered, redo->revision);
  revision = chess_db_select_number (
      db, "SELECT c0 FROM table_rows WHERE number = 1 AND c1 IS NULL" NUMBER (c0), NULL);
  *loss = measure_loss (&repair, revision >= 0 && covered >= revision);

  if (!adopt_orphans (&repair, error) ||
      !chess_db_run (db, error, "UPDATE revision SET number = ?", "x", MAX (revision, covered) + 1))
    return NULL;
  return g_steal_pointer (&db);
}

gboolean
chess_repair_replace (const char *path, sqlite3 *rebuilt, GError **error)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time ());
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *journal_aside = g_strconcat (aside, "-journal", NULL);
  g_autofree char *fresh = g_strconcat (path, ".repaired", NULL);

  if (!chess_db_save_copy (rebuilt, fresh, error))
    return FALSE;

  /* A link leaves no moment without a file, but not every network drive has links. The old file's
   * journal must not be played back into the new one. */
  if (link (path, aside) != 0 && errno != ENOENT && g_rename (path, aside) != 0)
    return chess_db_fail_errno (errno, error);
  g_rename (journal, journal_aside);
  return g_rename (fresh, path) == 0 || chess_db_fail_errno (errno, error);
}

char *
chess_loss_describe (const ChessLoss *self)
{
  if (self->games > 0 && self->others)
    return g_strdup_printf (
        ngettext (
            "Your saved work was damaged and has been repaired. %d game was lost, and some other work may be missing.",
            "Your saved work was damaged and has been repaired. %d games were lost, and some other work may be missing.",
            self->games),
        self->games);
  if (self->games > 0)
    return g_strdup_printf (
        ngettext ("Your saved work was damaged and has been repaired. %d game was lost.",
                  "Your saved work was damaged and has been repaired. %d games were lost.",
                  self->games),
        self->games);
  return g_strdup (
      self->others
          ? _ ("Your saved work was damaged and has been repaired. Some of it may be missing.")
          : _ ("Your saved work was damaged and has been repaired. Nothing was lost."));
}
