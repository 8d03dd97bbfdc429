/* A GListModel of ChessOpponentItem: the built-in opponents, weakest first, and then the engines.
 * It follows the engines in @settings and the scores in @library. */

#pragma once

#include "model/opponent-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_LIST (chess_opponent_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentList, chess_opponent_list, CHESS, OPPONENT_LIST, GObject)

ChessOpponentList *chess_opponent_list_new (ChessLibrary *library, GSettings *settings);

/* The one that the key "opponent" names or, if that has gone, the first. */
const ChessSeat *chess_opponent_list_get_chosen (ChessOpponentList *self);

G_END_DECLS
