/* Carrying a learner between computers. Both calls finish through chess_store_read_finish(), with
 * the ChessProfile as the store now has them. */

#pragma once

#include "store/learner-file.h"
#include "store/store.h"

G_BEGIN_DECLS

void chess_store_export_learner_async (ChessStore *self,
                                       const char *id,
                                       GFile *file,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

/* Adds the learner, or merges with the one who has their identity. A faulty file changes nothing.
 */
void chess_store_import_learner_async (ChessStore *self,
                                       GFile *file,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

G_END_DECLS
