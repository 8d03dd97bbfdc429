/* Saving elsewhere the work that cannot reach the database. */

#pragma once

#include "store/store.h"

G_BEGIN_DECLS

/* Writes a .learner file into @folder for each learner who has unsaved work. */
void chess_store_rescue_async (ChessStore *self,
                               GFile *folder,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean chess_store_rescue_finish (ChessStore *self, GAsyncResult *result, GError **error);

G_END_DECLS
