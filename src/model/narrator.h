/* Says how a game stands, and what to do next. The messages belong to the caller. */

#pragma once

#include "model/coach.h"
#include "model/message.h"

G_BEGIN_DECLS

/* Tells of @event, and of whatever the game now waits for. */
ChessMessage *chess_narrate (ChessGame *game, ChessGameEvent event);

/* Tells of the earlier position at @ply. */
ChessMessage *chess_narrate_past (ChessGame *game, int ply);

/* Why the user cannot move now in @game, which is not over; NULL if they can. */
ChessMessage *chess_narrate_obstacle (ChessGame *game, ChessCoach *coach);

/* Explains, draws and offers to replay the last move, if it was the opponent's en passant, castling
 * or promotion and nothing more urgent has to be told. Otherwise NULL. */
ChessMessage *chess_narrate_special_move (ChessGame *game);

G_END_DECLS
