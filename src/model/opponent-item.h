/* A computer opponent, as the lobby offers it.
 *
 * Properties, all read-only; the words are in the language of the moment:
 *   id (string): its seat's.
 *   name, description (string)
 *   note (string): the learner's score against it; empty before their first game.
 *   rating (string): about how strong it is; empty unless ratings are shown.
 *   beaten, suggested (boolean)
 */

#pragma once

#include "model/ladder.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_ITEM (chess_opponent_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentItem, chess_opponent_item, CHESS, OPPONENT_ITEM, GObject)

ChessOpponentItem *chess_opponent_item_new (const ChessSeat *seat);

const char *chess_opponent_item_get_id (ChessOpponentItem *self);
const ChessSeat *chess_opponent_item_get_seat (ChessOpponentItem *self);
gboolean chess_opponent_item_is_beaten (ChessOpponentItem *self);
gboolean chess_opponent_item_is_suggested (ChessOpponentItem *self);

/* All that is shown of it but its name, for a screen reader. */
char *chess_opponent_item_describe (ChessOpponentItem *self);

void chess_opponent_item_update (ChessOpponentItem *self,
                                 const ChessLadder *ladder,
                                 gboolean show_rating);

G_END_DECLS
