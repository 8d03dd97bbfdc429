/* SQLite does all the decoding. Each page in turn is put in the place of the root of a stand-in
 * table, in a copy of the file whose first three pages are ours; its overflow pages are then found
 * where they always were. The offsets are those of SQLite's "Database File Format". */

#include "store/salvage.h"

#define DEFAULT_PAGE_SIZE 4096
#define HEADER_SIZE 100
#define PAGE_SIZE_OFFSET 16
#define PAGE_COUNT_OFFSET 28

#define INDEX_INTERIOR 0x02
#define INDEX_LEAF 0x0a
#define TABLE_LEAF 0x0d

#define TABLE_ROOT 1 /* pages, counted from 0 */
#define INDEX_ROOT 2

#define INDEX_COLUMNS "c0, c1, c2, c3, c4, c5, c6, c7"
#define TABLE_COLUMNS                                                                              \
  INDEX_COLUMNS ", c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21, c22"

static gsize
read_u16 (const guint8 *bytes)
{
  return (gsize) bytes[0] << 8 | bytes[1];
}

static gsize
get_page_size (GBytes *file)
{
  gsize length;
  const guint8 *bytes = g_bytes_get_data (file, &length);
  gboolean has_header = length >= HEADER_SIZE && memcmp (bytes, "SQLite format 3", 16) == 0;
  gsize size = has_header ? read_u16 (bytes + PAGE_SIZE_OFFSET) : 0;

  return size >= 1024 && (size & (size - 1)) == 0 ? size : DEFAULT_PAGE_SIZE;
}

/* A copy in whole pages, and at least three, for SQLite to free. */
static guint8 *
dup_pages (GBytes *file, gsize *size)
{
  gsize page_size = get_page_size (file), length = g_bytes_get_size (file);
  guint8 *pages;

  *size = MAX ((length + page_size - 1) / page_size, INDEX_ROOT + 1) * page_size;
  pages = sqlite3_malloc64 (*size);
  if (pages == NULL)
    g_error ("There is no memory for a database");
  memset (pages, 0, *size);
  if (length > 0)
    memcpy (pages, g_bytes_get_data (file, NULL), length);
  return pages;
}

/* With no count in its header, a database is as long as its file. */
static sqlite3 *
open_pages (guint8 *pages, gsize size, unsigned flags)
{
  sqlite3 *db;

  memset (pages + PAGE_COUNT_OFFSET, 0, 4);
  sqlite3_open (":memory:", &db);
  sqlite3_deserialize (db, "main", pages, (gint64) size, (gint64) size,
                       SQLITE_DESERIALIZE_READONLY | flags);
  chess_db_script (db, "PRAGMA cell_size_check = ON; PRAGMA writable_schema = ON", NULL);
  return db;
}

sqlite3 *
chess_salvage_open (GBytes *file)
{
  gsize size;
  guint8 *pages = dup_pages (file, &size);

  return open_pages (pages, size, SQLITE_DESERIALIZE_FREEONCLOSE);
}

static gboolean
graft_stand_ins (guint8 *pages, gsize page_size, GError **error)
{
  g_autofree char *script =
      g_strdup_printf ("PRAGMA page_size = %" G_GSIZE_FORMAT "; PRAGMA auto_vacuum = NONE;"
                       "CREATE TABLE t (" TABLE_COLUMNS ");"
                       "CREATE TABLE i (" INDEX_COLUMNS ", PRIMARY KEY (c0, c1)) WITHOUT ROWID",
                       page_size);
  g_autoptr (sqlite3) db = NULL;
  sqlite3_int64 size;
  guint8 *stand_ins;

  sqlite3_open (":memory:", &db);
  if (!chess_db_script (db, script, error))
    return FALSE;

  stand_ins = sqlite3_serialize (db, "main", &size, 0);
  if (stand_ins == NULL)
    return chess_db_fail (db, error);
  memcpy (pages, stand_ins, MIN ((gsize) size, (INDEX_ROOT + 1) * page_size));
  sqlite3_free (stand_ins);
  return TRUE;
}

/* An index keeps rows on its interior pages too. Those have four bytes more of header, and four
 * before each cell. */
static void
make_leaf (guint8 *page, gsize page_size)
{
  gsize n_cells = MIN (read_u16 (page + 3), (page_size - 12) / 2);

  page[0] = INDEX_LEAF;
  for (gsize i = 0; i < n_cells; i++)
    {
      gsize cell = read_u16 (page + 12 + 2 * i) + 4;

      page[8 + 2 * i] = (guint8) (cell >> 8);
      page[9 + 2 * i] = (guint8) cell;
    }
}

/* Copies the rows of one page, up to the first that is damaged; then from its end, likewise. */
static void
copy_rows (guint8 *pages, gsize size, const char *const selects[2], sqlite3_stmt *insert)
{
  g_autoptr (sqlite3) view = open_pages (pages, size, 0);
  g_autoptr (GError) damage = NULL;

  for (int way = 0; way == 0 || (way == 1 && damage != NULL); way++)
    {
      g_autoptr (sqlite3_stmt) row = chess_db_query (view, NULL, selects[way], "");

      while (chess_db_next (row, way == 0 ? &damage : NULL))
        {
          for (int i = 0; i < sqlite3_column_count (row); i++)
            sqlite3_bind_value (insert, i + 1, sqlite3_column_value (row, i));
          sqlite3_step (insert);
          sqlite3_reset (insert);
        }
    }
}

gboolean
chess_salvage_read (sqlite3 *db, GBytes *file, GError **error)
{
  static const char *const table_selects[] = { "SELECT rowid, * FROM t",
                                               "SELECT rowid, * FROM t ORDER BY rowid DESC" };
  static const char *const index_selects[] = { "SELECT * FROM i",
                                               "SELECT * FROM i ORDER BY c0 DESC, c1 DESC" };
  gsize page_size = get_page_size (file), length, size;
  const guint8 *original = g_bytes_get_data (file, &length);
  g_autoptr (sqlite3_stmt) add_table_row = NULL, add_index_row = NULL;
  guint8 *pages;
  gboolean grafted;

  if (!chess_db_script (db,
                        "CREATE TEMP TABLE table_rows (number, " TABLE_COLUMNS ");"
                        "CREATE TEMP TABLE index_rows (" INDEX_COLUMNS ")",
                        error))
    return FALSE;

  add_table_row = chess_db_query (
      db, NULL, "INSERT INTO table_rows VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
      "");
  add_index_row = chess_db_query (db, NULL, "INSERT INTO index_rows VALUES (?,?,?,?,?,?,?,?)", "");
  pages = dup_pages (file, &size);
  grafted = graft_stand_ins (pages, page_size, error);

  for (gsize at = page_size; grafted && at < length; at += page_size)
    {
      gboolean of_table = original[at] == TABLE_LEAF;
      guint8 *root = pages + (of_table ? TABLE_ROOT : INDEX_ROOT) * page_size;

      if (!of_table && original[at] != INDEX_LEAF && original[at] != INDEX_INTERIOR)
        continue;

      memset (root, 0, page_size);
      memcpy (root, original + at, MIN (page_size, length - at));
      if (original[at] == INDEX_INTERIOR)
        make_leaf (root, page_size);
      copy_rows (pages, size, of_table ? table_selects : index_selects,
                 of_table ? add_table_row : add_index_row);
    }
  sqlite3_free (pages);
  return grafted;
}
