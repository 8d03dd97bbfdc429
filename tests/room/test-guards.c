/* What a room refuses, and that it goes on serving everyone else. */

#include "fixture.h"

#define OTHER_TOKEN "0000000000000000000000000000000b"

static void
assert_turned_away (ChessRoomClient *visitor, const char *reason)
{
  WAIT_FOR (STATE (visitor) == CHESS_ROOM_ENDED);
  g_assert_cmpstr (chess_room_client_get_reason (visitor), ==, reason);
  g_object_unref (visitor);
}

static void
test_pin (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Room) other = room_new (0);
  ChessInvitation mixed = room->invitation;

  g_strlcpy (mixed.fingerprint, other->invitation.fingerprint, sizeof mixed.fingerprint);
  assert_turned_away (visit (&mixed, "Aoife", NULL), "wrong-room");
  settle (room->host);
  g_assert_cmpuint (COUNT (room->host, members), ==, 1);
}

/* How the room answers a hello with @secret: "welcome", "wait", or the reason of its goodbye. */
static void
assert_answer (Room *room, const char *secret, const char *expected)
{
  g_autoptr (Stranger) stranger = stranger_new (room);
  g_autofree char *token = chess_secret_generate ();
  g_autofree char *hello = chess_packet_print (
      CHESS_PACKET (ChessHelloPacket, CHESS_ROOM_VERSION, "Dara", token, secret));
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", expected);

  soup_websocket_connection_send_text (stranger->websocket, hello);
  WAIT_FOR (stranger->heard.length > 0);
  g_assert_nonnull (strstr (g_queue_peek_head (&stranger->heard), quoted));
}

static void
test_guesses (void)
{
  g_autoptr (Room) room = room_new (0);

  room->white = visit (&room->invitation, "Aoife", WHITE_TOKEN);
  for (int i = 0; i < 5; i++)
    {
      g_autofree char *guess = chess_secret_generate ();

      assert_answer (room, guess, "wrong-secret");
    }
  assert_answer (room, OTHER_TOKEN, "too-fast");
  assert_answer (room, room->invitation.secret, "too-fast");
  assert_answer (room, "", "wait");

  room->black = visit (&room->invitation, "Aoife", WHITE_TOKEN);
  g_assert_cmpint (STATE (room->black), ==, CHESS_ROOM_INSIDE);
  assert_turned_away (g_steal_pointer (&room->white), "replaced");
}

static void
test_stale_invitations (void)
{
  g_autoptr (Room) room = room_new (0);

  for (int i = 0; i < 8; i++)
    assert_answer (room, OTHER_TOKEN, "wrong-secret");
  assert_answer (room, room->invitation.secret, "welcome");
}

static void
test_thirty_knocks (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (GPtrArray) pupils = g_ptr_array_new_with_free_func (g_object_unref);

  room->invitation.secret[0] = '\0';
  for (int i = 0; i < 30; i++)
    {
      g_autofree char *token = chess_secret_generate ();

      g_ptr_array_add (pupils, chess_room_client_new (&room->invitation, "Pupil", token, NULL));
    }
  WAIT_FOR (COUNT (room->host, knocks) == 30);
  chess_room_client_admit_all (room->host);
  for (guint i = 0; i < pupils->len; i++)
    WAIT_FOR (STATE (pupils->pdata[i]) == CHESS_ROOM_INSIDE);
}

static void
test_too_fast_tries_again (void)
{
  g_auto (Line) line = { 0 };
  g_autoptr (ChessRoomClient) client = line_dial (&line, 600000, "");

  chess_link_close (line.link, "too-fast");
  WAIT_FOR (line.heard.length == 2);
  g_assert_cmpint (STATE (client), ==, CHESS_ROOM_CONNECTING);
}

static void
test_lock_and_remove (void)
{
  g_autoptr (Room) room = room_new (0);

  room_start_game (room, 0);
  SEND (room->host, ChessRulesPacket, .locked = TRUE);
  settle (room->host);
  assert_turned_away (knock (room, "Dara"), "locked");
  assert_turned_away (visit (&room->invitation, "Dara", NULL), "locked");

  SEND (room->host, ChessRulesPacket);
  SEND (room->host, ChessRemovePacket, .member = ME (room->white));
  assert_turned_away (g_steal_pointer (&room->white), "removed");
  WAIT_FOR (get_record (room->black)->outcome.result == CHESS_RESULT_BLACK_WINS);
  assert_turned_away (visit (&room->invitation, "Aoife", WHITE_TOKEN), "wrong-secret");

  g_clear_pointer (&room->server, chess_room_server_close);
  assert_turned_away (g_steal_pointer (&room->black), "closed");
  assert_turned_away (visit (&room->invitation, "Dara", NULL), "unreachable");
}

static void
test_authority (void)
{
  static const char *const open_to_all[] = { "pong", "leave", "offer", "take",   "cancel", "watch",
                                             "move", "act",   "say",   "answer", NULL };
  g_autoptr (Room) room = room_new (0);
  g_autofree char *table = NULL;

  room_start_game (room, 0);
  table = g_strdup (get_table (room->white));
  for (guint i = 0; chess_packet_get_registered (i) != NULL; i++)
    {
      const ChessPacketType *type = chess_packet_get_registered (i);
      ChessPacket *request;

      if (g_strv_contains (open_to_all, type->name))
        continue;
      request = g_malloc0 (type->size);
      request->type = type;
      chess_room_client_send (room->black, request);
      g_free (request);
      expect_refusal (room->black, "forbidden");
    }
  SEND (room->host, ChessActPacket, .table = table, .action = CHESS_ACTION_RESIGN);
  expect_refusal (room->host, "invalid");
  SEND (room->host, ChessTakePacket, .table = table);
  expect_refusal (room->host, "invalid");
  SEND (room->black, ChessCancelPacket, .table = table);
  expect_refusal (room->black, "invalid");
  SEND (room->black, ChessActPacket, .table = table, .action = CHESS_ACTION_CLAIM_WIN);
  expect_refusal (room->black, "invalid");

  SEND (room->host, ChessMovePacket, .table = table, .move = "e2e4");
  SEND (room->black, ChessMovePacket, .table = table, .move = "e2e4");
  SEND (room->white, ChessMovePacket, .table = table, .move = "e2e5");
  settle (room->host);
  settle (room->black);
  settle (room->white);
  g_assert_cmpint (count_moves (room->white), ==, 0);

  room_play (room, "d4 d5");
  SEND (room->white, ChessMovePacket, .table = table, .move = "e2e4", .ply = 0);
  settle (room->white);
  g_assert_cmpstr (chess_room_client_get_game_info (room->white)->moves, ==, "d2d4 d7d5");
}

static void
test_malformed (void)
{
  static const char *const cases[][2] = {
    { "hello", "malformed" },
    { "{\"type\":\"move\"}", "malformed" },
    { "{\"type\":\"hello\",\"version\":2}", "version" },
    { "{\"type\":\"hello\",\"version\":1,\"name\":\"A\",\"token\":\"short\"}", "malformed" },
    { "{\"type\":\"hello\",\"version\":1,\"name\":\" \",\"token\":\"" OTHER_TOKEN "\"}",
      "malformed" },
  };
  g_autoptr (Room) room = room_new (0);

  room_start_game (room, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Stranger) stranger = stranger_new (room);

      soup_websocket_connection_send_text (stranger->websocket, cases[i][0]);
      WAIT_FOR (stranger->bye != NULL);
      g_assert_cmpstr (stranger->bye, ==, cases[i][1]);
    }
  room_play (room, "e4 e5");
}

static Stranger *
sign_in (Room *room)
{
  Stranger *stranger = stranger_new (room);
  g_autofree char *hello =
      chess_packet_print (CHESS_PACKET (ChessHelloPacket, CHESS_ROOM_VERSION, .name = "Dara",
                                        .token = OTHER_TOKEN, .secret = room->invitation.secret));

  soup_websocket_connection_send_text (stranger->websocket, hello);
  return stranger;
}

static void
test_too_much (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Stranger) large = sign_in (room);
  g_autoptr (Stranger) hasty = NULL;
  g_autofree char *text = g_strnfill (CHESS_ROOM_MAX_REQUEST + 1, ' ');

  room_start_game (room, 0);
  soup_websocket_connection_send_text (large->websocket, text);
  WAIT_FOR (stranger_is_cut_off (large));

  hasty = sign_in (room);
  for (int i = 0; i < 300; i++)
    soup_websocket_connection_send_text (hasty->websocket, "{\"type\":\"pong\"}");
  WAIT_FOR (hasty->bye != NULL);
  g_assert_cmpstr (hasty->bye, ==, "too-fast");
  room_play (room, "e4 e5");
}

/* Far more than one message, in a form that libsoup would gather up. */
static void
test_long_request (void)
{
  g_autoptr (Room) room = room_new (60000);
  g_autoptr (Stranger) stranger = sign_in (room);
  GIOStream *stream = soup_websocket_connection_get_io_stream (stranger->websocket);
  guint8 fragment[1008] = { 0x01, 0xFE, 1000 >> 8, 1000 & 0xFF };

  for (int i = 0; i < 200 && !stranger_is_cut_off (stranger); i++)
    {
      g_output_stream_write_all (g_io_stream_get_output_stream (stream), fragment, sizeof fragment,
                                 NULL, NULL, NULL);
      fragment[0] = 0;
      spin ();
    }
  WAIT_FOR (stranger_is_cut_off (stranger));
  settle (room->host);
}

static GSocketConnection *
connect_silently (Room *room)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);

  return g_socket_client_connect_to_host (client, "127.0.0.1", room->invitation.port, NULL, NULL);
}

static gboolean
is_cut_off (GSocketConnection *connection)
{
  return g_socket_condition_check (g_socket_connection_get_socket (connection), G_IO_IN) != 0;
}

static void
test_silent (void)
{
  g_autoptr (Room) room = room_new (500);
  g_autoptr (GSocketConnection) no_tls = connect_silently (room);
  g_autoptr (Stranger) no_hello = stranger_new (room);
  g_autoptr (Stranger) no_pong = sign_in (room);

  room_start_game (room, 0);
  room_play (room, "e4");
  WAIT_FOR (is_cut_off (no_tls) && stranger_is_cut_off (no_hello) && stranger_is_cut_off (no_pong));
  room_play (room, "e5");
}

static void
test_crowd (void)
{
  g_autoptr (Room) room = room_new (60000);
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func (g_object_unref);

  room_start_game (room, 0);
  for (int i = 0; i < 49; i++)
    g_ptr_array_add (crowd, connect_silently (room));
  WAIT_FOR (is_cut_off (crowd->pdata[48]));
  g_assert_false (is_cut_off (crowd->pdata[47]));
  room_play (room, "e4 e5");
}

static void
test_full (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *saved = NULL;
  g_autoptr (GString) lines = NULL;

  g_clear_object (&room->host);
  chess_room_server_free (room->server);
  chess_saver_flush (room->saver);
  g_assert_true (g_file_get_contents (room->path, &saved, NULL, NULL));
  lines = g_string_new (saved);
  for (int i = 2; i < CHESS_ROOM_MAX_MEMBERS; i++)
    g_string_append_printf (lines, "{\"type\":\"member\",\"member\":\"%d\",\"token\":\"f%031d\"}\n",
                            i, i);
  room->server = chess_room_server_new (
      &(ChessRoomOptions){ "Class", "127.0.0.1", .saver = room->saver, .saved = lines->str }, NULL);

  room->white = visit (&room->invitation, "Aoife", NULL);
  g_assert_cmpuint (COUNT (room->white, members), ==, CHESS_ROOM_MAX_MEMBERS);
  assert_turned_away (visit (&room->invitation, "Dara", NULL), "full");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guards/pin", test_pin);
  g_test_add_func ("/guards/guesses", test_guesses);
  g_test_add_func ("/guards/stale-invitations", test_stale_invitations);
  g_test_add_func ("/guards/thirty-knocks", test_thirty_knocks);
  g_test_add_func ("/guards/too-fast-tries-again", test_too_fast_tries_again);

  g_test_add_func ("/guards/lock-and-remove", test_lock_and_remove);
  g_test_add_func ("/guards/authority", test_authority);
  g_test_add_func ("/guards/malformed", test_malformed);
  g_test_add_func ("/guards/too-much", test_too_much);
  g_test_add_func ("/guards/long-request", test_long_request);
  g_test_add_func ("/guards/silent", test_silent);
  g_test_add_func ("/guards/crowd", test_crowd);
  g_test_add_func ("/guards/full", test_full);
  return g_test_run ();
}
