/* A computer opponent, as the lobby offers it.
 *
 * Properties, all read-only; the words are in the language of the moment:
 *   id (string): its seat's.
 *   name, description (string)
 *   note (string): the learner's score against it, or that it is the one to try; else empty.
 */

#pragma once

#include "model/library.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_ITEM (chess_opponent_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentItem, chess_opponent_item, CHESS, OPPONENT_ITEM, GObject)

ChessOpponentItem *chess_opponent_item_new (const ChessSeat *seat);

const char *chess_opponent_item_get_id (ChessOpponentItem *self);
const ChessSeat *chess_opponent_item_get_seat (ChessOpponentItem *self);
const char *chess_opponent_item_get_note (ChessOpponentItem *self);

/* Being @next is noted only of an opponent that has not been played. */
void chess_opponent_item_set_score (ChessOpponentItem *self, ChessScore score, gboolean next);

G_END_DECLS
