/* Opening a database, and bringing an older one up to date. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* The id of the learner that every new database starts with. */
#define CHESS_FIRST_LEARNER "first"

/* Creates the file if need be. One that is damaged, newer or not ours is left as it is.
 * A NULL @path gives an empty database in memory. */
sqlite3 *chess_schema_open (const char *path, GError **error);

G_END_DECLS
