/* The games of the store's current learner. */

#pragma once

#include "game/record.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Copies @record, and replaces what was stored under its id. */
void chess_store_save_game (ChessStore *self, const ChessRecord *record);

void chess_store_delete_game (ChessStore *self, const char *id);

/* Finishes, through chess_store_read_finish(), with a GPtrArray of at most @limit ChessRecords,
 * the last saved first. A negative @limit means all. */
void chess_store_list_games_async (ChessStore *self,
                                   int limit,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

G_END_DECLS
