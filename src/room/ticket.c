#include "room/ticket.h"

#include "room/packet.h"

#define FILE_VERSION 1

typedef struct
{
  ChessPacket packet;
  gint64 version;
  ChessTicket ticket;
} TicketLine;

CHESS_DEFINE_LINE (TicketLine,
                   "ticket",
                   CHESS_FIELD (TicketLine, "version", version),
                   CHESS_FIELD (TicketLine, "token", ticket.token),
                   CHESS_FIELD (TicketLine, "name", ticket.name),
                   CHESS_FIELD (TicketLine, "room", ticket.room),
                   CHESS_FIELD (TicketLine, "host", ticket.host),
                   CHESS_FIELD (TicketLine, "text", ticket.invitation))

ChessTicket *
chess_ticket_parse (const char *text, gsize length)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&TicketLine_type, text, length);

  if (packet == NULL || CHESS_PACKET_AS (TicketLine, packet)->version != FILE_VERSION)
    return NULL;
  return &((TicketLine *) g_steal_pointer (&packet))->ticket;
}

void
chess_ticket_free (ChessTicket *self)
{
  chess_packet_unref (G_STRUCT_MEMBER_P (self, -G_STRUCT_OFFSET (TicketLine, ticket)));
}

char *
chess_ticket_print (const ChessTicket *self)
{
  return chess_packet_print (CHESS_PACKET (TicketLine, FILE_VERSION, *self));
}

const char *
chess_ticket_get_token (const ChessTicket *self, const ChessInvitation *room)
{
  ChessInvitation last;

  if (self != NULL && chess_is_hex (self->token, CHESS_SECRET_LENGTH) &&
      chess_invitation_parse (&last, self->invitation, NULL) &&
      g_str_equal (last.fingerprint, room->fingerprint))
    return self->token;
  return NULL;
}
