/* Gets the user's move to the server exactly once.
 *
 * When an answer is lost, nobody knows whether the move arrived. It is then sent again only after
 * a new stream has shown that it did not.
 *
 * Signals:
 *   refused (): the move is given up.
 *   delayed (GError *, gboolean unsure): if unsure, a new stream is needed.
 */

#pragma once

#include "lichess/api.h"
#include "lichess/state.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_COURIER (chess_lichess_courier_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessCourier, chess_lichess_courier, CHESS, LICHESS_COURIER, GObject)

/* Sends the last move of @history. Dropping the courier withdraws a move that has not yet left. */
ChessLichessCourier *
chess_lichess_courier_new (ChessLichessApi *api, const char *game_id, const ChessHistory *history);

/* Returns whether the move is still on its way, and so @state is older than the board. @fresh says
 * that it is the first of a new stream. */
gboolean chess_lichess_courier_check (ChessLichessCourier *self,
                                      const ChessLichessState *state,
                                      gboolean fresh);

G_END_DECLS
