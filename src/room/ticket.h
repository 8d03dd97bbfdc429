/* The way back to a seat, as a file of one line of JSON. */

#pragma once

#include "room/invitation.h"

G_BEGIN_DECLS

/* All but the person's @name are empty while they have no seat. */
typedef struct
{
  const char *name, *room, *invitation, *token;
  gboolean host;
} ChessTicket;

/* Accepts any bytes. NULL unless they are a ticket of this version. */
ChessTicket *chess_ticket_parse (const char *text, gsize length);
void chess_ticket_free (ChessTicket *self);
char *chess_ticket_print (const ChessTicket *self);

/* The token with which to enter @room, or NULL. A token goes only to the room that it was made for.
 * @self may be NULL. */
const char *chess_ticket_get_token (const ChessTicket *self, const ChessInvitation *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessTicket, chess_ticket_free)

G_END_DECLS
