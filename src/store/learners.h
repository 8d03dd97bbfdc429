/* Learners and their progress in the store. There is always at least one. */

#pragma once

#include "store/profile.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Finishes, through chess_store_read_finish(), with a GPtrArray of ChessProfiles, oldest first. */
void chess_store_list_learners_async (ChessStore *self,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Adds @learner, or stores their name, language and place. */
void chess_store_save_learner (ChessStore *self, const ChessProfile *learner);
void chess_store_save_progress (ChessStore *self, const ChessProfile *learner, const char *key);

/* Makes a learner the current one, now and at the next start. */
void chess_store_choose_learner (ChessStore *self, const char *id);

/* With their progress and games. */
void chess_store_delete_learner (ChessStore *self, const char *id);

/* For the store's thread. Writing takes in all of the learner's progress. */
GPtrArray *chess_db_read_learners (sqlite3 *db, GError **error);
gboolean chess_db_write_learner (sqlite3 *db, const ChessProfile *learner, GError **error);

G_END_DECLS
