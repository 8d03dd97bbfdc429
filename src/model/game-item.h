/* A game in a library's list. Its summary is there at once, and its moves are read when asked for.
 *
 * Properties, all read-only; the words are in the language of the moment:
 *   id, opponent, result, date (string)
 *   text (string): the last three, to search in.
 *   over (boolean)
 *   record (pointer to a ChessRecord): NULL at first; reading it has the moves fetched.
 *   opening (string): its name, or empty; like "record", it needs the moves.
 */

#pragma once

#include <gio/gio.h>

#include "game/record.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_ITEM (chess_game_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameItem, chess_game_item, CHESS, GAME_ITEM, GObject)

const char *chess_game_item_get_id (ChessGameItem *self);
gboolean chess_game_item_is_over (ChessGameItem *self);

/* Lent until "record" is next notified. NULL until it has been read, which this call sets off. */
const ChessRecord *chess_game_item_get_record (ChessGameItem *self);

G_END_DECLS
