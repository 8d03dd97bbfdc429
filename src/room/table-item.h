/* An offer, a game or the host's board, as one member sees it. It never changes.
 *
 * Properties, all read-only:
 *   kind
 *   title, terms: translated. The host's board has empty terms.
 */

#pragma once

#include "room/outbox.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_TABLE_OWN_OFFER,
  CHESS_TABLE_OPEN_OFFER,
  CHESS_TABLE_CHALLENGE,
  CHESS_TABLE_OWN_GAME,
  CHESS_TABLE_GAME,
  CHESS_TABLE_OWN_BOARD,
  CHESS_TABLE_BOARD,
} ChessTableKind;

#define CHESS_TYPE_TABLE_KIND (chess_table_kind_get_type ())
GType chess_table_kind_get_type (void);

#define CHESS_TYPE_TABLE_ITEM (chess_table_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessTableItem, chess_table_item, CHESS, TABLE_ITEM, GObject)

/* @names are those of the people in its seats. NULL if @table is over, or is a challenge between
 * others than @me. */
ChessTableItem *chess_table_item_new (const ChessTableInfo *table,
                                      const char *me,
                                      const char *const names[CHESS_N_COLORS],
                                      ChessOutbox *outbox);

const char *chess_table_item_get_id (ChessTableItem *self);
ChessTableKind chess_table_item_get_kind (ChessTableItem *self);
char *chess_table_item_dup_title (ChessTableItem *self);

/* The id of who plays @color. NULL unless this is a game. */
const char *chess_table_item_get_player (ChessTableItem *self, ChessColor color);

/* Their name, in a game. */
const char *chess_table_item_get_name (ChessTableItem *self, ChessColor color);

/* Accepts an offer. */
void chess_table_item_take (ChessTableItem *self);

/* Withdraws or declines an offer, or puts the host's board away. */
void chess_table_item_cancel (ChessTableItem *self);

/* Goes to it. The client's "game-started" follows, even if the user is there already. */
void chess_table_item_watch (ChessTableItem *self);

G_END_DECLS
