/* Neither end of a connection can make the other hold memory without bound. */

#include "fixture.h"
#include "room/listener.h"

#define PATIENCE 600000 /* so that no ping is ever late */

/* A listener with no hall behind it, so that a test can say anything to its one caller. */
typedef struct
{
  ChessListener *listener;
  ChessInvitation invitation;
  ChessLink *link;
  int losses;
} Line;

static void
received_cb (gpointer data, ChessLink *link, const ChessPacket *packet)
{
  ((Line *) data)->link = link;
  chess_link_set_member (link, data);
}

static void
lost_cb (gpointer data, ChessLink *link)
{
  ((Line *) data)->link = NULL;
  ((Line *) data)->losses++;
}

/* Returns the caller, once it has said hello. */
static ChessRoomClient *
line_open (Line *self, guint timeout)
{
  static const ChessListenerFuncs funcs = { received_cb, lost_cb };
  g_autofree char *pem = chess_identity_generate (NULL);
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_pem (pem, -1, NULL);
  g_autofree char *fingerprint = chess_identity_dup_fingerprint (certificate);
  g_autoptr (GInetAddress) address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  ChessRoomClient *client;

  self->listener = chess_listener_new (address, 0, certificate, timeout, &funcs, self, NULL);
  self->invitation.port = chess_listener_get_port (self->listener);
  g_strlcpy (self->invitation.host, "127.0.0.1", sizeof self->invitation.host);
  g_strlcpy (self->invitation.fingerprint, fingerprint, sizeof self->invitation.fingerprint);
  client = chess_room_client_new (&self->invitation, "Aoife", WHITE_TOKEN, NULL);
  WAIT_FOR (self->link != NULL);
  chess_link_send (self->link,
                   &(ChessPacket){ CHESS_PACKET_WELCOME, CHESS_ROOM_VERSION, .member = "me" });
  WAIT_FOR (STATE (client) == CHESS_ROOM_INSIDE);
  return client;
}

static char *
print_padded (ChessPacket packet, gsize size)
{
  g_autofree char *padding = g_strnfill (size, 'x');

  packet.text = padding;
  return chess_packet_print (&packet);
}

/* The client cannot read while the main loop stands still. The one turn of it that follows
 * holds a sweep, and is too short for the client to hang up first. */
static void
test_client_behind (void)
{
  Line line = { 0 };
  G_GNUC_UNUSED g_autoptr (ChessRoomClient) client = line_open (&line, 5000);
  g_autofree char *text = print_padded ((ChessPacket){ CHESS_PACKET_PONG }, 64 * 1024L);

  for (int i = 0; i < 1024; i++)
    chess_link_send_text (line.link, text);
  g_usleep (300 * G_TIME_SPAN_MILLISECOND);
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpint (line.losses, ==, 1);

  WAIT_FOR (line.link != NULL);
  chess_listener_free (line.listener);
}

static void
test_server_too_fast (void)
{
  Line line = { 0 };
  g_autoptr (ChessRoomClient) client = line_open (&line, PATIENCE);
  g_autofree char *text = print_padded ((ChessPacket){ CHESS_PACKET_PONG }, 32 * 1024L);
  int sent = 0;

  for (; sent < 1024 && STATE (client) == CHESS_ROOM_INSIDE; sent++)
    {
      chess_link_send_text (line.link, text);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  g_assert_cmpint (sent, >=, 60);
  g_assert_cmpint (STATE (client), ==, CHESS_ROOM_RECONNECTING);
  chess_listener_free (line.listener);
}

static void
test_large_member (void)
{
  Line line = { 0 };
  g_autoptr (ChessRoomClient) client = line_open (&line, PATIENCE);
  g_autofree char *text = g_strnfill (CHESS_ROOM_MAX_REQUEST, 'a');

  chess_link_send (line.link,
                   &(ChessPacket){ CHESS_PACKET_MEMBER, .member = "large", .name = text });
  chess_link_send (line.link, &(ChessPacket){ CHESS_PACKET_MEMBER, .member = text });
  chess_link_send (line.link, &(ChessPacket){ CHESS_PACKET_MEMBER, .member = "small" });
  WAIT_FOR (chess_roster_find_member (ROSTER (client), "small") != NULL);
  g_assert_cmpuint (COUNT (client, members), ==, 1);
  chess_listener_free (line.listener);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floods/client-behind", test_client_behind);
  g_test_add_func ("/floods/server-too-fast", test_server_too_fast);
  g_test_add_func ("/floods/large-member", test_large_member);
  return g_test_run ();
}
