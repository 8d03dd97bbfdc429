#include "store/database.h"

#include <errno.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK (chess - store - error - quark, chess_store_error)

gboolean
chess_db_fail_errno (int cause, GError **error)
{
  gboolean full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;

  g_set_error_literal (error, CHESS_STORE_ERROR,
                       full ? CHESS_STORE_ERROR_FULL : CHESS_STORE_ERROR_FAILED,
                       g_strerror (cause));
  return FALSE;
}

gboolean
chess_db_fail (sqlite3 *db, GError **error)
{
  int code = sqlite3_errcode (db), cause = sqlite3_system_errno (db);
  ChessStoreError kind = CHESS_STORE_ERROR_FAILED;

  if (cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
    return chess_db_fail_errno (cause, error);

  if (code == SQLITE_FULL)
    kind = CHESS_STORE_ERROR_FULL;
  else if (code == SQLITE_BUSY)
    kind = CHESS_STORE_ERROR_LOCKED;
  else if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
    kind = CHESS_STORE_ERROR_DAMAGED;

  g_set_error_literal (error, CHESS_STORE_ERROR, kind, sqlite3_errmsg (db));
  return FALSE;
}

gboolean
chess_db_propagate (GError *failure, GError **error)
{
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
chess_db_script (sqlite3 *db, const char *sql, GError **error)
{
  return sqlite3_exec (db, sql, NULL, NULL, NULL) == SQLITE_OK || chess_db_fail (db, error);
}

static sqlite3_stmt *
prepare (sqlite3 *db, GError **error, const char *sql, const char *types, va_list values)
{
  sqlite3_stmt *query;

  if (sqlite3_prepare_v2 (db, sql, -1, &query, NULL) != SQLITE_OK)
    {
      chess_db_fail (db, error);
      return NULL;
    }

  /* NOLINTBEGIN(clang-analyzer-valist.*): it loses track of a list that is passed on */
  for (int i = 0; types[i] != '\0'; i++)
    {
      if (types[i] == 's')
        sqlite3_bind_text (query, i + 1, va_arg (values, const char *), -1, SQLITE_TRANSIENT);
      else if (types[i] == 'b')
        {
          GBytes *bytes = va_arg (values, GBytes *);

          sqlite3_bind_blob64 (query, i + 1, g_bytes_get_data (bytes, NULL),
                               g_bytes_get_size (bytes), SQLITE_TRANSIENT);
        }
      else if (types[i] == 'i')
        sqlite3_bind_int (query, i + 1, va_arg (values, int));
      else
        sqlite3_bind_int64 (query, i + 1, va_arg (values, gint64));
    }
  /* NOLINTEND(clang-analyzer-valist.*) */
  return query;
}

sqlite3_stmt *
chess_db_query (sqlite3 *db, GError **error, const char *sql, const char *types, ...)
{
  sqlite3_stmt *query;
  va_list values;

  va_start (values, types);
  query = prepare (db, error, sql, types, values);
  va_end (values);
  return query;
}

gboolean
chess_db_run (sqlite3 *db, GError **error, const char *sql, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) query = NULL;
  va_list values;

  va_start (values, types);
  query = prepare (db, error, sql, types, values);
  va_end (values);
  return query != NULL && (sqlite3_step (query) == SQLITE_DONE || chess_db_fail (db, error));
}

gboolean
chess_db_transact (sqlite3 *db, ChessDbWriteFunc write, gpointer data, GError **error)
{
  if (chess_db_script (db, "BEGIN IMMEDIATE", error) && write (db, data, error) &&
      chess_db_script (db, "COMMIT", error))
    return TRUE;

  chess_db_script (db, "ROLLBACK", NULL);
  return FALSE;
}

gboolean
chess_db_next (sqlite3_stmt *query, GError **error)
{
  int code = query != NULL ? sqlite3_step (query) : SQLITE_DONE;

  if (code != SQLITE_ROW && code != SQLITE_DONE)
    return chess_db_fail (sqlite3_db_handle (query), error);
  return code == SQLITE_ROW;
}

const char *
chess_db_get_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text != NULL ? text : "";
}

char *
chess_db_dup_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}

gint64
chess_db_select_number (sqlite3 *db, const char *sql, GError **error)
{
  g_autoptr (sqlite3_stmt) row = chess_db_query (db, error, sql, "");

  return chess_db_next (row, error) ? sqlite3_column_int64 (row, 0) : -1;
}

/* VACUUM syncs its output, as of SQLite 3.40. */
gboolean
chess_db_save_copy (sqlite3 *db, const char *path, GError **error)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *draft = g_strconcat (path, ".", unique, ".part", NULL);
  gboolean saved = chess_db_run (db, error, "VACUUM INTO ?", "s", draft) &&

                   (g_rename (draft, path) == 0 || chess_db_fail_errno (errno, error));

  if (!saved)
    g_unlink (draft);
  return saved;
}

void
chess_db_close (gpointer db)
{
  sqlite3_close (db);
}
