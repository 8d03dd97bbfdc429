/* Neither end of a connection can make the other hold memory without bound. */

#include "fixture.h"

#define PATIENCE 600000 /* so that no ping is ever late */

static ChessRoomClient *
line_open (Line *self, guint timeout)
{
  ChessRoomClient *client = line_dial (self, timeout, "");

  chess_link_send (self->link, CHESS_PACKET (ChessWelcomePacket, CHESS_ROOM_VERSION, "me"));
  WAIT_FOR (STATE (client) == CHESS_ROOM_INSIDE);
  return client;
}

static char *
print_padded (gsize size)
{
  g_autofree char *padding = g_strnfill (size, 'x');

  return chess_packet_print (CHESS_PACKET (ChessSayPacket, .text = padding));
}

/* The client cannot read while the main loop stands still. The one turn of it that follows
 * holds a sweep, and is too short for the client to hang up first. */
static void
test_client_behind (void)
{
  g_auto (Line) line = { 0 };
  G_GNUC_UNUSED g_autoptr (ChessRoomClient) client = line_open (&line, 5000);
  g_autofree char *text = print_padded (64 * 1024L);

  for (int i = 0; i < 1024; i++)
    chess_link_send_text (line.link, text);
  g_usleep (300 * G_TIME_SPAN_MILLISECOND);
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpint (line.losses, ==, 1);

  WAIT_FOR (line.link != NULL);
}

static void
test_server_too_fast (void)
{
  g_auto (Line) line = { 0 };
  g_autoptr (ChessRoomClient) client = line_open (&line, PATIENCE);
  g_autofree char *text = print_padded (32 * 1024L);
  int sent = 0;

  for (; sent < 1024 && STATE (client) == CHESS_ROOM_INSIDE; sent++)
    {
      chess_link_send_text (line.link, text);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  g_assert_cmpint (sent, >=, 60);
  g_assert_cmpint (STATE (client), ==, CHESS_ROOM_RECONNECTING);
}

static void
test_large_member (void)
{
  g_auto (Line) line = { 0 };
  g_autoptr (ChessRoomClient) client = line_open (&line, PATIENCE);
  g_autofree char *text = g_strnfill (CHESS_ROOM_MAX_REQUEST, 'a');

  chess_link_send (line.link, CHESS_PACKET (ChessMemberPacket, .member = "large", .name = text));
  chess_link_send (line.link, CHESS_PACKET (ChessMemberPacket, .member = text));
  chess_link_send (line.link, CHESS_PACKET (ChessMemberPacket, .member = "small"));
  WAIT_FOR (chess_roster_find_member (ROSTER (client), "small") != NULL);
  g_assert_cmpuint (COUNT (client, members), ==, 1);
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
