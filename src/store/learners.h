/* Learners and their progress in the store. Every call names its learner, who is added if the
 * database does not have them. Requests finish through chess_store_finish(). */

#pragma once

#include "store/store.h"

G_BEGIN_DECLS

/* Finishes with a GPtrArray of ChessProfiles, oldest first. */
void chess_store_list_learners_async (ChessStore *self,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Each stores one thing about @learner, so that it cannot undo what another program changed. */
void chess_store_save_name (ChessStore *self, const ChessProfile *learner);
void chess_store_save_language (ChessStore *self, const ChessProfile *learner);
void chess_store_save_place (ChessStore *self, const ChessProfile *learner);

void chess_store_add_attempt (ChessStore *self,
                              const ChessProfile *learner,
                              const ChessAttempt *attempt);

/* Merges @progress with where @learner began at the step @key. */
void chess_store_merge_progress (ChessStore *self,
                                 const ChessProfile *learner,
                                 const char *key,
                                 ChessProgress progress);

/* Makes @learner the one to come back at the next start. */
void chess_store_choose_learner (ChessStore *self, const ChessProfile *learner);

/* With all their work. */
void chess_store_delete_learner (ChessStore *self, const ChessProfile *learner);

/* Takes @other, a database in memory, and merges it in. */
void chess_store_merge (ChessStore *self, sqlite3 *other);

/* Writes @learner's file. Finishes with the same @file. */
void chess_store_export_learner_async (ChessStore *self,
                                       const ChessProfile *learner,
                                       GFile *file,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

G_END_DECLS
