/* A guest's line to a room. It dials, carries packets, notices when the server falls silent, and
 * knows how long to wait before dialling again. Whether to do so is up to its owner.
 *
 * Signals:
 *   opened ()
 *   received (const ChessPacket *): NULL for one that cannot be read.
 *   lost (gboolean wrong_room): it has hung up. @wrong_room: another certificate answered.
 */

#pragma once

#include "room/invitation.h"
#include "room/packet.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_LINK (chess_room_link_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomLink, chess_room_link, CHESS, ROOM_LINK, GObject)

/* Dials at once. */
ChessRoomLink *chess_room_link_new (const ChessInvitation *invitation);

const ChessInvitation *chess_room_link_get_invitation (ChessRoomLink *self);

/* Dials this address from now on. The pin stays as it is. */
void chess_room_link_redirect (ChessRoomLink *self, const char *host, guint16 port);

/* Does nothing while it is not open. */
void chess_room_link_send (ChessRoomLink *self, const ChessPacket *packet);

/* Waits for the next packet however long it takes. */
void chess_room_link_allow_silence (ChessRoomLink *self);

/* Hangs up and dials again, later after each failure. Unless @persistent, it gives up after a few,
 * and returns FALSE. */
gboolean chess_room_link_retry (ChessRoomLink *self, gboolean persistent);

/* Likewise, when others at the same address have used up its turns for now. */
gboolean chess_room_link_wait_for_turn (ChessRoomLink *self);

/* The room has answered, so the failures so far count no more. */
void chess_room_link_forget_failures (ChessRoomLink *self);

void chess_room_link_hang_up (ChessRoomLink *self);

G_END_DECLS
