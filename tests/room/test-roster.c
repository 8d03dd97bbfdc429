/* The lists that a room's page shows. */

#include "fixture.h"
#include "room/discovery.h"

static void
assert_text (gpointer object, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
log_change_cb (GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf (log, "%u-%u+%u ", position, removed, added);
}

static void
log_name_cb (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_item_keeps_its_person (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (Room) room = room_new (0);
  g_autoptr (ChessRoomClient) first = knock (room, "Aoife");
  g_autoptr (ChessRoomClient) second = knock (room, "Bopha");
  g_autoptr (ChessMemberItem) gone = NULL;
  ChessMemberItem *staying;

  WAIT_FOR (COUNT (room->host, knocks) == 2);
  gone = g_object_ref (ITEM (room->host, knocks, 0));
  staying = ITEM (room->host, knocks, 1);
  g_signal_connect_swapped (chess_roster_get_knocks (ROSTER (room->host)), "items-changed",
                            G_CALLBACK (log_change_cb), log);
  chess_room_client_leave (first);
  WAIT_FOR (COUNT (room->host, knocks) == 1);
  g_assert_cmpstr (log->str, ==, "0-1+0 ");
  g_assert_true (chess_roster_get_request (ROSTER (room->host)) == G_OBJECT (staying));

  chess_room_client_accept (room->host, gone);
  settle (room->host);
  g_assert_true (get_boolean (staying, "knocking"));
  chess_room_client_accept (room->host, staying);
  WAIT_FOR (!get_boolean (ROSTER (room->host), "knocking"));
  g_assert_true (ITEM (room->host, members, 1) == staying);
  WAIT_FOR (STATE (second) == CHESS_ROOM_INSIDE);
}

static void
test_status (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (Room) room = room_new (0);
  ChessMemberItem *white;

  room_start_game (room, 0);
  settle (room->host);
  white = ITEM (room->host, members, 1);
  assert_text (ITEM (room->host, members, 0), "status", "You · Host");
  assert_text (white, "status", "Playing");
  g_assert_true (get_boolean (ROSTER (room->white), "playing"));

  g_signal_connect_swapped (white, "notify", G_CALLBACK (log_name_cb), log);
  chess_chat_set_muted (chess_room_client_get_chat (room->host), ME (room->white), TRUE);
  act (room->white, CHESS_ACTION_RESIGN);
  WAIT_FOR (get_boolean (white, "available"));
  g_assert_cmpstr (log->str, ==, "status muted status available ");
  assert_text (white, "status", "Muted");
  g_assert_cmpuint (COUNT (room->host, tables), ==, 0);
  g_assert_false (get_boolean (ROSTER (room->white), "playing"));
}

static void
test_challenge (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (ChessRoomClient) guest = visit (&room->invitation, "Aoife", NULL);
  g_autoptr (ChessRoomClient) other = visit (&room->invitation, "Dara", NULL);

  SEND (room->host, ChessOfferPacket, .member = ME (guest), .color = CHESS_BLACK,
        .start.control.base = 300000);
  WAIT_FOR (chess_roster_get_request (ROSTER (guest)) != NULL && COUNT (room->host, tables) == 1);
  settle (other);
  g_assert_cmpuint (COUNT (other, tables), ==, 0);
  g_assert_cmpint (chess_table_item_get_kind (ITEM (room->host, tables, 0)), ==,
                   CHESS_TABLE_OWN_OFFER);
  assert_text (ITEM (guest, tables, 0), "title", "Teacher wants to play you.");
  assert_text (ITEM (guest, tables, 0), "terms", "5 min + 0 s");

  chess_room_client_accept (guest, chess_roster_get_request (ROSTER (guest)));
  WAIT_FOR (COUNT (other, tables) == 1);
  assert_text (ITEM (other, tables, 0), "title", "Aoife – Teacher");
}

static void
test_rules (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (ChessRoomClient) guest = visit (&room->invitation, "Aoife", NULL);

  g_object_set (room->host, "locked", TRUE, "phrases-only", TRUE, NULL);
  WAIT_FOR (get_boolean (guest, "locked") && get_boolean (guest, "phrases-only"));
}

static void
test_two_interfaces (void)
{
  g_autoptr (ChessDiscovery) discovery = chess_discovery_new ();
  g_autoptr (ChessFoundRoom) wired =
      chess_found_room_new ("Class", &(ChessInvitation){ "10.0.0.1", 1, "f" });
  g_autoptr (ChessFoundRoom) wireless =
      chess_found_room_new ("Class", &(ChessInvitation){ "10.0.1.1", 1, "f" });
  GListModel *rooms = chess_discovery_get_rooms (discovery);

  chess_discovery_set_route (discovery, "wired", wired);
  chess_discovery_set_route (discovery, "wireless", wireless);
  g_assert_cmpuint (g_list_model_get_n_items (rooms), ==, 1);
  chess_discovery_set_route (discovery, "wired", NULL);
  g_assert_true (peek_item (rooms, 0) == wireless);
  chess_discovery_set_route (discovery, "wireless", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (rooms), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/item-keeps-its-person", test_item_keeps_its_person);
  g_test_add_func ("/roster/status", test_status);
  g_test_add_func ("/roster/challenge", test_challenge);
  g_test_add_func ("/roster/rules", test_rules);
  g_test_add_func ("/roster/two-interfaces", test_two_interfaces);
  return g_test_run ();
}
