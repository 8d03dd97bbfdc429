/* A GListModel of ChessOpponentItem, from the top of the ladder down: the engines, and then the
 * built-in opponents. It follows @settings and the ladder of @library.
 *
 * Properties:
 *   chosen-id (string): at first the suggested opponent's, unless another that has not been beaten
 *     was chosen last time.
 *   chosen (ChessOpponentItem): read-only.
 *   standing (string): the learner's rating, in words; empty unless ratings are shown. Read-only.
 */

#pragma once

#include "model/library.h"
#include "model/opponent-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_LIST (chess_opponent_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentList, chess_opponent_list, CHESS, OPPONENT_LIST, GObject)

ChessOpponentList *chess_opponent_list_new (ChessLibrary *library, GSettings *settings);

ChessOpponentItem *chess_opponent_list_get_chosen (ChessOpponentList *self);

/* Keeps the choice for next time, in the key "opponent". */
void chess_opponent_list_remember (ChessOpponentList *self);

G_END_DECLS
