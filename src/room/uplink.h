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

#define CHESS_TYPE_UPLINK (chess_uplink_get_type ())
G_DECLARE_FINAL_TYPE (ChessUplink, chess_uplink, CHESS, UPLINK, GObject)

/* Dials at once. */
ChessUplink *chess_uplink_new (const ChessInvitation *invitation);

const ChessInvitation *chess_uplink_get_invitation (ChessUplink *self);

/* Dials this address from now on. The pin stays as it is. */
void chess_uplink_redirect (ChessUplink *self, const char *host, guint16 port);

/* Does nothing while it is not open. */
void chess_uplink_send (ChessUplink *self, const ChessPacket *packet);

/* Waits for the next packet however long it takes. */
void chess_uplink_allow_silence (ChessUplink *self);

/* Hangs up and dials again, later after each failure. Unless @persistent, it gives up after a few,
 * and returns FALSE. */
gboolean chess_uplink_retry (ChessUplink *self, gboolean persistent);

/* Likewise, when others at the same address have used up its turns for now. */
gboolean chess_uplink_wait_for_turn (ChessUplink *self);

/* The room has answered, so the failures so far count no more. */
void chess_uplink_forget_failures (ChessUplink *self);

void chess_uplink_hang_up (ChessUplink *self);

G_END_DECLS
