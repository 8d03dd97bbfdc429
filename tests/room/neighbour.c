/* Each end of two-networks: `neighbour host` announces a room and lets one guest in, and
 * `neighbour guest` finds it, knocks, and sees it withdrawn. */

#include "fixture.h"
#include "room/discovery.h"

#define NAME "Seomra <ក>"

static void
host (ChessDiscovery *discovery)
{
  g_autoptr (ChessRoomServer) server =
      chess_room_server_new (&(ChessRoomOptions){ NAME, .hosted = TRUE }, NULL);
  ChessInvitation invitation = chess_room_server_get_invitation (server);
  g_autoptr (ChessRoomClient) client =
      visit (&invitation, "Teacher", chess_room_server_get_host_token (server));

  g_assert_cmpstr (invitation.host, ==, "10.0.0.1");
  chess_discovery_announce (discovery, NAME, &invitation);
  WAIT_FOR (VIEW (client)->members->len == 2);
  SEND (client, CHESS_PACKET_ADMIT);
  WAIT_FOR (count_lines (client) == 1);
  chess_discovery_announce (discovery, NULL, NULL);
  WAIT_FOR (VIEW (client)->members->len == 1);
}

static void
guest (ChessDiscovery *discovery)
{
  const GPtrArray *rooms = chess_discovery_get_rooms (discovery);
  g_autoptr (ChessRoomClient) client = NULL;
  const ChessFoundRoom *room;

  WAIT_FOR (rooms->len == 1);
  room = rooms->pdata[0];
  g_assert_cmpstr (room->name, ==, NAME);
  g_assert_cmpstr (room->place.secret, ==, "");
  client = visit (&room->place, "Aoife", NULL);
  WAIT_FOR (chess_chat_send_phrase (chess_room_client_get_chat (client), "hello"));
  WAIT_FOR (rooms->len == 0);
  chess_room_client_leave (client);
  WAIT_FOR (VIEW (client)->state == CHESS_ROOM_ENDED);
}

int
main (int argc, char **argv)
{
  g_autoptr (ChessDiscovery) discovery = chess_discovery_new ();

  if (g_strcmp0 (argv[1], "host") == 0)
    host (discovery);
  else if (g_strcmp0 (argv[1], "guest") == 0)
    guest (discovery);
  else
    g_assert_false (chess_discovery_is_working (discovery));
  return 0;
}
