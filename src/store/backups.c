#include "store/backups.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "store/schema.h"

#define N_BACKUPS 3
#define DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

/* Numbers, not dates, so that a wrong clock cannot put them out of order. 1 is the newest. */
static char *
dup_backup_path (const char *path, int number)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);

  return g_strdup_printf ("%s/backups/%s.%d", folder, name, number);
}

static gboolean
is_from_another_day (const char *backup)
{
  GStatBuf status;

  return g_stat (backup, &status) == 0 &&
         status.st_mtime / DAY != g_get_real_time () / G_TIME_SPAN_DAY;
}

static void
rotate (const char *path)
{
  for (int number = N_BACKUPS; number > 1; number--)
    {
      g_autofree char *from = dup_backup_path (path, number - 1);
      g_autofree char *to = dup_backup_path (path, number);

      g_rename (from, to);
    }
}

/* Those that a kill left behind. One that another program is writing is younger. */
static void
remove_old_drafts (const char *folder)
{
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  const char *name;

  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    {
      g_autofree char *draft = g_build_filename (folder, name, NULL);

      if (strstr (name, ".part") != NULL && is_from_another_day (draft))
        g_unlink (draft);
    }
}

gboolean
chess_backups_add (sqlite3 *db, const char *path, GError **error)
{
  g_autofree char *fresh = dup_backup_path (path, 0), *newest = dup_backup_path (path, 1);
  g_autofree char *folder = g_path_get_dirname (fresh);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return chess_db_fail_errno (errno, error);

  remove_old_drafts (folder);
  if (!chess_schema_check (db, error) || !chess_db_save_copy (db, fresh, error))
    return FALSE;
  if (is_from_another_day (newest))
    rotate (path);
  return g_rename (fresh, newest) == 0 || chess_db_fail_errno (errno, error);
}

sqlite3 *
chess_backups_open (const char *path)
{
  sqlite3 *db = NULL;

  for (int number = 1; db == NULL && number <= N_BACKUPS; number++)
    {
      g_autofree char *backup = dup_backup_path (path, number);
      GStatBuf status;

      if (g_stat (backup, &status) == 0 && status.st_size > 0)
        db = chess_schema_open_copy (backup, 0, NULL);
    }
  return db;
}

gint64
chess_backups_get_revision (const char *path)
{
  g_autofree char *newest = dup_backup_path (path, 1);
  g_autoptr (sqlite3) db = NULL;

  return sqlite3_open_v2 (newest, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK
             ? chess_schema_get_revision (db)
             : -1;
}
