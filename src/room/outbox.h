/* Where a room's members and tables leave their requests, without holding on to its client.
 *
 * Signals:
 *   send (const ChessPacket *)
 */

#pragma once

#include "room/protocol.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OUTBOX (chess_outbox_get_type ())
G_DECLARE_FINAL_TYPE (ChessOutbox, chess_outbox, CHESS, OUTBOX, GObject)

ChessOutbox *chess_outbox_new (void);
void chess_outbox_send (ChessOutbox *self, const ChessPacket *request);

G_END_DECLS
