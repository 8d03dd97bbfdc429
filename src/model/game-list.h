/* The summaries behind a library's list, newest first. An item exists only while someone holds it,
 * so a long list costs little more than a short one. */

#pragma once

#include "model/game-item-private.h"

G_BEGIN_DECLS

typedef struct _ChessGameList ChessGameList;

/* Tells @owner's listeners of each change. */
ChessGameList *chess_game_list_new (GListModel *owner);
void chess_game_list_free (ChessGameList *self);

guint chess_game_list_get_length (ChessGameList *self);
ChessGameItem *chess_game_list_dup_item (ChessGameList *self,
                                         guint position,
                                         ChessStore *store,
                                         const ChessProfile *learner);

gboolean chess_game_list_contains (ChessGameList *self, const char *id);

/* Takes @summaries. Those at either end that are there already keep their items. */
void chess_game_list_replace (ChessGameList *self, GPtrArray *summaries);

/* Adds @record, or shows it as it is now. */
void chess_game_list_update (ChessGameList *self, const ChessRecord *record);
void chess_game_list_remove (ChessGameList *self, const char *id);

G_END_DECLS
