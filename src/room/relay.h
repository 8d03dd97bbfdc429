/* A room's form of ChessAuthority: a client's side of one game. It sends the user's moves until the
 * server has them, so none is lost to a dropped connection or a restarted host.
 *
 * Signals:
 *   send (const ChessPacket *)
 */

#pragma once

#include "model/library.h"
#include "room/protocol.h"

G_BEGIN_DECLS

#define CHESS_TYPE_RELAY (chess_relay_get_type ())
G_DECLARE_FINAL_TYPE (ChessRelay, chess_relay, CHESS, RELAY, GObject)

/* A reference to the game in @packet as the member @me sees it, with *@relay as its authority. It
 * is @library's one object for that game, unless @library is NULL. NULL for a bad packet. */
ChessGame *chess_relay_open_game (const ChessGamePacket *packet,
                                  const char *me,
                                  ChessLibrary *library,
                                  ChessRelay **relay);

/* The server's latest word on the game. */
const ChessGameInfo *chess_relay_get_info (ChessRelay *self);
void chess_relay_follow (ChessRelay *self, const ChessGamePacket *packet);

/* Until the next packet, the clocks stand still and nothing but a move is allowed. */
void chess_relay_hold (ChessRelay *self);

G_END_DECLS
