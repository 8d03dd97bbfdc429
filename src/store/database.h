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
  CHESS_STORE_ERROR_LOCKED,
  CHESS_STORE_ERROR_FAILED,

  /* The messages of these are translated. */
  CHESS_STORE_ERROR_BAD_FILE, /* a learner's file */
  CHESS_STORE_ERROR_NOT_FOUND,
} ChessStoreError;

GQuark chess_store_error_quark (void);

/* Sets @error from the last failure on @db, and returns FALSE. */
gboolean chess_db_fail (sqlite3 *db, GError **error);

/* The same for @cause, an errno value. */
gboolean chess_db_fail_errno (int cause, GError **error);

/* Moves @failure, if there is one, to @error. Returns whether there was none. */
gboolean chess_db_propagate (GError *failure, GError **error);

/* Runs statements that take no values. */
gboolean chess_db_script (sqlite3 *db, const char *sql, GError **error);

/* @types has a letter for each value: 's' for a string or NULL, 'i' for an int, 'x' for a gint64,
 * 'b' for a GBytes. Values that the statement has no place for are ignored. */
sqlite3_stmt *chess_db_query (sqlite3 *db, GError **error, const char *sql, const char *types, ...);
gboolean chess_db_run (sqlite3 *db, GError **error, const char *sql, const char *types, ...);

/* Keeps all that @write does, or none of it. */
typedef gboolean (*ChessDbWriteFunc) (sqlite3 *db, gpointer data, GError **error);
gboolean chess_db_transact (sqlite3 *db, ChessDbWriteFunc write, gpointer data, GError **error);

/* Moves to the next row. FALSE after the last, or with @error set; also for a NULL @query. */
gboolean chess_db_next (sqlite3_stmt *query, GError **error);

/* Lent until the next row. Never NULL. */
const char *chess_db_get_text (sqlite3_stmt *query, int column);

/* The same, as a copy that is valid UTF-8, or NULL for SQL's. */
char *chess_db_dup_text (sqlite3_stmt *query, int column);

/* The number that @sql selects, or -1. */
gint64 chess_db_select_number (sqlite3 *db, const char *sql, GError **error);

/* Writes all of @db to @path, which has either its old contents or the new, whatever happens. */
gboolean chess_db_save_copy (sqlite3 *db, const char *path, GError **error);

/* As sqlite3_close(), for use as a GDestroyNotify. */
void chess_db_close (gpointer db);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

G_END_DECLS
