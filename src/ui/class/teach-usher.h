/* Joins a room's shown board to the window. It brings the board up for a guest, hands the host's
 * study boards to the lectern, and adds the application's action "teach", which opens the host's
 * own. */

#pragma once

#include "room/manager.h"

G_BEGIN_DECLS

#define CHESS_TYPE_USHER (chess_usher_get_type ())
G_DECLARE_FINAL_TYPE (ChessUsher, chess_usher, CHESS, USHER, GObject)

/* It is to go before @model and @rooms do. */
ChessUsher *chess_usher_new (ChessModel *model, ChessRoomManager *rooms);

G_END_DECLS
