/* Copies of a database, in the folder "backups" beside it: the latest, and the last of each of the
 * two days of use before that. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* Copies @db, which is open on @path. A damaged file fails here, and replaces no backup. */
gboolean chess_backups_add (sqlite3 *db, const char *path, GError **error);

/* A copy in memory of the newest backup of @path that is sound, or NULL. */
sqlite3 *chess_backups_open (const char *path);

/* The revision of the newest backup, which is not checked; or -1. */
gint64 chess_backups_get_revision (const char *path);

G_END_DECLS
