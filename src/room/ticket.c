#include "room/ticket.h"

ChessPacket *
chess_ticket_parse (const char *text, gsize length)
{
  g_autoptr (ChessPacket) ticket = chess_packet_parse (text, length);

  if (ticket == NULL || ticket->type != CHESS_PACKET_TICKET ||
      ticket->version != CHESS_TICKET_VERSION)
    return NULL;
  return g_steal_pointer (&ticket);
}

char *
chess_ticket_dup_token (const ChessPacket *ticket, const ChessInvitation *room)
{
  ChessInvitation last;

  if (ticket != NULL && chess_is_hex (ticket->token, CHESS_SECRET_LENGTH) &&
      chess_invitation_parse (&last, ticket->text, NULL) &&
      g_str_equal (last.fingerprint, room->fingerprint))
    return g_strdup (ticket->token);
  return chess_secret_generate ();
}
