/* The file that carries a learner to another computer. docs/learners.md gives the format. */

#pragma once

#include <gio/gio.h>

#include "game/record.h"
#include "store/database.h"
#include "store/profile.h"

G_BEGIN_DECLS

#define CHESS_LEARNER_FILE_SUFFIX "learner"
#define CHESS_LEARNER_FILE_MAX_BYTES ((gsize) 8 * 1000 * 1000)

typedef struct
{
  ChessProfile *learner;
  GPtrArray *games; /* of ChessRecord, the last saved first */
} ChessLearnerFile;

/* Both block, so they are for the store's thread. Reading changes nothing in @db. */
gboolean
chess_learner_file_write (sqlite3 *db, const ChessProfile *learner, GFile *file, GError **error);
ChessLearnerFile *chess_learner_file_read (sqlite3 *db, GFile *file, GError **error);

void chess_learner_file_free (ChessLearnerFile *self);

G_END_DECLS
