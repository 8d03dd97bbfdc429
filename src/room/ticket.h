/* The way back to a seat: a packet, kept in a file. Its fields are the person's `name` and, while
 * they have a seat, the `room`'s name, its invitation as `text`, their `token`, and `host`. */

#pragma once

#include "room/invitation.h"
#include "room/packet.h"

G_BEGIN_DECLS

#define CHESS_TICKET_VERSION 1

/* Accepts any bytes. NULL unless they are a ticket of this version. */
ChessPacket *chess_ticket_parse (const char *text, gsize length);

/* The token with which to enter @room. A token goes only to the room that it was made for, so this
 * is a new one unless @ticket, which may be NULL, is for that room. */
char *chess_ticket_dup_token (const ChessPacket *ticket, const ChessInvitation *room);

G_END_DECLS
