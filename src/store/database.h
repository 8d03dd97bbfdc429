/* A thin layer over SQLite: values are always bound, and failures become GErrors. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

G_BEGIN_DECLS

#define CHESS_STORE_ERROR (chess_store_error_quark ())

typedef enum
{
  CHESS_STORE_ERROR_FULL,
  CHESS_STORE_ERROR_DAMAGED,
  CHESS_STORE_ERROR_NEWER,
  CHESS_STORE_ERROR_FAILED,
  CHESS_STORE_ERROR_BAD_FILE, /* a learner's file; the message is translated */
} ChessStoreError;

GQuark chess_store_error_quark (void);

/* Sets @error from the last failure on @db, and returns FALSE. */
gboolean chess_db_fail (sqlite3 *db, GError **error);

/* Runs statements that take no values. */
gboolean chess_db_script (sqlite3 *db, const char *sql, GError **error);

/* @types has a letter for each value: 's' for a string or NULL, 'i' for an int, 'x' for a gint64.
 */
sqlite3_stmt *chess_db_query (sqlite3 *db, GError **error, const char *sql, const char *types, ...);
gboolean chess_db_run (sqlite3 *db, GError **error, const char *sql, const char *types, ...);

/* Keeps all that @write does, or none of it. */
typedef gboolean (*ChessDbWriteFunc) (sqlite3 *db, gpointer data, GError **error);
gboolean chess_db_transact (sqlite3 *db, ChessDbWriteFunc write, gpointer data, GError **error);

/* Moves to the next row. FALSE after the last, or with @error set; also for a NULL @query. */
gboolean chess_db_next (sqlite3_stmt *query, GError **error);

/* Lent until the next row. Never NULL. */
const char *chess_db_get_text (sqlite3_stmt *query, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

G_END_DECLS
