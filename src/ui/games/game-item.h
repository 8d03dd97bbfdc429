/* A stored game as an item of a list, with the words that describe it.
 * Properties: "text", all those words, for searching. */

#pragma once

#include <glib-object.h>

#include "game/record.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_ITEM (chess_game_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameItem, chess_game_item, CHESS, GAME_ITEM, GObject)

/* Takes @record. */
ChessGameItem *chess_game_item_new (ChessRecord *record);

const ChessRecord *chess_game_item_get_record (ChessGameItem *self);
const char *chess_game_item_get_opponent (ChessGameItem *self);
const char *chess_game_item_get_result (ChessGameItem *self);
const char *chess_game_item_get_date (ChessGameItem *self);

G_END_DECLS
