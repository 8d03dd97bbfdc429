/* Changes that a program could not write before it had to quit, as when the database was locked.
 * Each set is a small database of its own, beside the real one. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

gboolean chess_leftovers_save (const char *path, sqlite3 *changes, GError **error);

/* The paths of those that wait for the database at @path. */
GPtrArray *chess_leftovers_list (const char *path);

/* Merges them into @db, and takes any that cannot be read off the list. */
gboolean chess_leftovers_merge (sqlite3 *db, gpointer leftovers, GError **error);

G_END_DECLS
