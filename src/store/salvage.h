/* Reads the rows on every sound page of a damaged database, even where the pages that led to them
 * are gone. SQLite's own recovery extension is not in the library that distributions ship. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* Fills two new temporary tables of @db, with columns c0, c1 and so on, from the bytes of a file:
 *   table_rows: the rows of every ordinary table, each with its rowid as "number".
 *   index_rows: the first eight columns of every index and WITHOUT ROWID table.
 * Only its shape tells which table a row is from. */
gboolean chess_salvage_read (sqlite3 *db, GBytes *file, GError **error);

/* A read-only view of the same bytes that puts up with as much damage as SQLite can. */
sqlite3 *chess_salvage_open (GBytes *file);

G_END_DECLS
