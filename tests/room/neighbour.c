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
  WAIT_FOR (COUNT (client, knocks) == 1);
  SEND (client, ChessAdmitPacket);
  WAIT_FOR (count_lines (client) == 1);
  chess_discovery_announce (discovery, NULL, NULL);
  WAIT_FOR (COUNT (client, members) == 1);
}

static void
guest (ChessDiscovery *discovery)
{
  GListModel *rooms = chess_discovery_get_rooms (discovery);
  g_autoptr (ChessRoomClient) client = NULL;
  ChessFoundRoom *room;

  WAIT_FOR (g_list_model_get_n_items (rooms) == 1);
  room = peek_item (rooms, 0);
  g_assert_cmpstr (chess_found_room_get_name (room), ==, NAME);
  g_assert_cmpstr (chess_found_room_get_place (room)->secret, ==, "");
  client = visit (chess_found_room_get_place (room), "Aoife", NULL);
  WAIT_FOR (chess_chat_send_phrase (chess_room_client_get_chat (client), "hello"));
  WAIT_FOR (g_list_model_get_n_items (rooms) == 0);
  chess_room_client_leave (client);
  WAIT_FOR (STATE (client) == CHESS_ROOM_ENDED);
}

int
main (int argc, char **argv)
{
  g_autoptr (ChessDiscovery) discovery = chess_discovery_new ();

  chess_discovery_start (discovery);
  if (g_strcmp0 (argv[1], "host") == 0)
    host (discovery);
  else if (g_strcmp0 (argv[1], "guest") == 0)
    guest (discovery);
  else
    g_assert_false (chess_discovery_is_working (discovery));
  return 0;
}
