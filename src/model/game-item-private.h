/* What a library's list does with its items. */

#pragma once

#include "model/game-item.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Copies @learner and @summary. */
ChessGameItem *
chess_game_item_new (ChessStore *store, const ChessProfile *learner, const ChessRecord *summary);

/* Shows the game as @record, which it copies; with NULL, reads it again if it was read. */
void chess_game_item_update (ChessGameItem *self, const ChessRecord *record);

G_END_DECLS
