/* A client's side of one game: the authority that stands for the server. It sends the user's moves
 * until the server has them, so none is lost to a dropped connection or a restarted host.
 *
 * Signals:
 *   send (const ChessPacket *)
 */

#pragma once

#include "game/game.h"
#include "room/packet.h"

G_BEGIN_DECLS

#define CHESS_TYPE_RELAY (chess_relay_get_type ())
G_DECLARE_FINAL_TYPE (ChessRelay, chess_relay, CHESS, RELAY, GObject)

/* The game in @packet as the member @me sees it, which owns *@relay. NULL for a bad packet. */
ChessGame *chess_relay_create_game (ChessPacket *packet, const char *me, ChessRelay **relay);

/* The server's latest word on the game. */
const ChessPacket *chess_relay_get_packet (ChessRelay *self);
void chess_relay_follow (ChessRelay *self, ChessPacket *packet);

/* Until the next packet, the clocks stand still and nothing but a move is allowed. */
void chess_relay_hold (ChessRelay *self);

G_END_DECLS
