/* The file that carries a learner to another computer. docs/learners.md gives the format. Both
 * calls block. */

#pragma once

#include <gio/gio.h>

#include "store/database.h"

G_BEGIN_DECLS

#define CHESS_LEARNER_FILE_SUFFIX "learner"
#define CHESS_LEARNER_FILE_MAX_BYTES ((gsize) 1000 * 1000 * 1000)

gboolean chess_learner_file_write (sqlite3 *db, const char *identity, GFile *file, GError **error);

/* A new database in memory that holds the file's one learner. A faulty file is refused whole. */
sqlite3 *chess_learner_file_read (GFile *file, GError **error);
void chess_learner_file_read_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);
sqlite3 *chess_learner_file_read_finish (GFile *file, GAsyncResult *result, GError **error);

G_END_DECLS
