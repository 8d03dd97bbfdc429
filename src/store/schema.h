/* Opening a database, and bringing an older one up to date. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* The id of the learner that every new file starts with. */
#define CHESS_FIRST_LEARNER "first"

/* SQL for the origin of a game from before version 3, given the names of three of its columns. */
#define CHESS_OLD_ORIGIN(id, white, black)                                                         \
  "CASE WHEN " id " LIKE 'lichess:%' THEN 'lichess'"                                               \
  " WHEN 'remote' IN (" white ", " black ") THEN 'room' ELSE 'local' END"

/* Creates the file if need be. One that is damaged, newer or not ours is left as it is. Here and
 * below, @patience is the milliseconds to wait for another program's lock. */
sqlite3 *chess_schema_open (const char *path, int patience, GError **error);

/* A database in memory: one with no learner, or an up-to-date copy of a file, which is only read.
 */
sqlite3 *chess_schema_open_empty (void);
sqlite3 *chess_schema_open_copy (const char *path, int patience, GError **error);

/* Reads every page. Opening does this too. */
gboolean chess_schema_check (sqlite3 *db, GError **error);

/* Grows with every transaction. -1 if it cannot be read. */
gint64 chess_schema_get_revision (sqlite3 *db);
gboolean chess_schema_raise_revision (sqlite3 *db, GError **error);

G_END_DECLS
