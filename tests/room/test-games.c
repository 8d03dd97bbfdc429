/* What people do in a room: knock, play, chat, watch and teach. */

#include "fixture.h"

static void
test_knock (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (ChessRoomClient) first = knock (room, "Aoife");
  g_autoptr (ChessRoomClient) second = knock (room, " Aoife\n");
  g_autoptr (ChessRoomClient) third = knock (room, "<b>Dara</b> with a very long name");

  WAIT_FOR (COUNT (room->host, knocks) == 3);
  g_assert_cmpint (STATE (first), ==, CHESS_ROOM_KNOCKING);
  g_assert_cmpuint (COUNT (first, members), ==, 0);
  g_assert_cmpstr (chess_member_item_get_name (ITEM (room->host, knocks, 1)), ==, "Aoife 2");
  g_assert_cmpstr (chess_member_item_get_name (ITEM (room->host, knocks, 2)), ==,
                   "<b>Dara</b> with a very");
  SEND (first, ChessSayPacket, .text = "Let me in");
  expect_refusal (first, "forbidden");

  chess_room_client_accept (room->host, ITEM (room->host, knocks, 0));
  WAIT_FOR (COUNT (first, members) == 2);
  g_assert_cmpint (STATE (second), ==, CHESS_ROOM_KNOCKING);
  SEND (room->host, ChessAdmitPacket);
  WAIT_FOR (STATE (second) == CHESS_ROOM_INSIDE && COUNT (third, members) == 4);
}

static void
test_mate_and_rematch (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *first = NULL;

  room_start_game (room, 0);
  first = g_strdup (get_table (room->white));
  SEND (room->host, ChessWatchPacket, .table = first);
  room_play (room, "f3 e5 g4 Qh4");
  WAIT_FOR (count_moves (room->host) == 4);
  g_assert_cmpint (get_record (room->host)->outcome.ending, ==, CHESS_ENDING_CHECKMATE);
  g_assert_cmpint (chess_record_count_humans (get_record (room->host)), ==, 0);
  g_assert_cmpint (get_record (room->white)->outcome.result, ==, CHESS_RESULT_BLACK_WINS);
  g_assert_cmpstr (get_record (room->white)->seats[CHESS_BLACK].name, ==, "Bopha");

  act (room->white, CHESS_ACTION_REMATCH);
  act (room->black, CHESS_ACTION_ACCEPT);
  WAIT_FOR (count_moves (room->white) == 0 && count_moves (room->host) == 0);
  g_assert_cmpstr (get_table (room->white), !=, first);
  g_assert_true (g_str_has_suffix (get_record (room->white)->id, ":black"));
}

static void
test_offers (void)
{
  g_autoptr (Room) room = room_new (0);

  room_start_game (room, 60000);
  room_play (room, "e4 e5 Nf3 Nc6");
  act (room->white, CHESS_ACTION_TAKE_BACK);
  act (room->black, CHESS_ACTION_DECLINE);
  g_assert_cmpint (count_moves (room->black), ==, 4);
  act (room->white, CHESS_ACTION_TAKE_BACK);
  act (room->black, CHESS_ACTION_ACCEPT);
  WAIT_FOR (count_moves (room->white) == 2);
  room_play (room, "d4");

  act (room->black, CHESS_ACTION_ASK_FOR_HELP);
  g_assert_false (chess_game_allows_help (chess_room_client_get_game (room->black)));
  act (room->white, CHESS_ACTION_ACCEPT);
  WAIT_FOR (chess_game_allows_help (chess_room_client_get_game (room->black)));

  act (room->white, CHESS_ACTION_OFFER_DRAW);
  SEND (room->white, ChessActPacket, .table = get_table (room->white),
        .action = CHESS_ACTION_ACCEPT, .ply = 3, .undone = 2);
  expect_refusal (room->white, "invalid");
  act (room->black, CHESS_ACTION_ACCEPT);
  WAIT_FOR (get_record (room->white)->outcome.ending == CHESS_ENDING_AGREEMENT);
}

static void
test_clock (void)
{
  g_autoptr (Room) room = room_new (0);

  room_start_game (room, 300);
  WAIT_FOR (get_record (room->black)->outcome.ending == CHESS_ENDING_TIMEOUT);
  g_assert_cmpint (get_record (room->black)->outcome.result, ==, CHESS_RESULT_BLACK_WINS);
}

static void
test_challenge (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (ChessRoomClient) guest = visit (&room->invitation, "Aoife", NULL);
  g_autoptr (ChessRoomClient) other = visit (&room->invitation, "Dara", NULL);
  g_autofree char *table = NULL;

  SEND (room->host, ChessOfferPacket, .start.fen = "no position");
  expect_refusal (room->host, "invalid");
  SEND (room->host, ChessOfferPacket, .member = ME (guest), .color = CHESS_BLACK,
        .start.fen = "1r2k3/8/8/8/8/8/8/1R2K3 w Qq - 0 1", .start.chess960 = TRUE);
  WAIT_FOR (COUNT (guest, tables) == 1);
  table = g_strdup (chess_table_item_get_id (ITEM (guest, tables, 0)));
  SEND (other, ChessTakePacket, .table = table);
  expect_refusal (other, "invalid");
  SEND (guest, ChessTakePacket, .table = table);
  WAIT_FOR (count_moves (guest) == 0);
  play (guest, "O-O-O");
  WAIT_FOR (count_moves (room->host) == 1);
  SEND (other, ChessOfferPacket, .member = ME (guest));
  expect_refusal (other, "busy");

  chess_room_client_leave (guest);
  WAIT_FOR (STATE (guest) == CHESS_ROOM_ENDED);
  g_assert_cmpint (get_record (guest)->outcome.result, ==, CHESS_RESULT_BLACK_WINS);
}

static void
test_chat (void)
{
  g_autoptr (Room) room = room_new (0);
  ChessChat *chat;

  room_start_game (room, 0);
  chat = chess_room_client_get_chat (room->white);
  chess_chat_send_text (chat, "{\"type\": <i>e4</i>");
  WAIT_FOR (count_lines (room->black) == 1 && count_lines (room->white) == 1);

  SEND (room->host, ChessRulesPacket, .phrases_only = TRUE);
  WAIT_FOR (chess_chat_get_mode (chat) == CHESS_CHAT_PHRASES_ONLY);
  SEND (room->white, ChessSayPacket, .phrase = "made up", .text = "rude");
  expect_refusal (room->white, "invalid");
  for (int i = 0; i < 6; i++)
    SEND (room->black, ChessSayPacket, .phrase = "oops");
  expect_refusal (room->black, "too-fast");

  SEND (room->host, ChessMutePacket, .member = ME (room->white), .muted = TRUE);
  WAIT_FOR (chess_chat_get_mode (chat) == CHESS_CHAT_CLOSED);
  SEND (room->white, ChessSayPacket, .phrase = "hello");
  expect_refusal (room->white, "muted");
  g_assert_cmpuint (count_lines (room->white), ==, 6);
  g_assert_cmpuint (count_lines (room->host), ==, 0);
}

static void
test_pair (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (GPtrArray) class = g_ptr_array_new_with_free_func (g_object_unref);

  SEND (room->host, ChessPairPacket);
  expect_refusal (room->host, "nobody");
  for (int i = 0; i < 5; i++)
    g_ptr_array_add (class, visit (&room->invitation, "Pupil", NULL));
  SEND (room->host, ChessPairPacket, .start.control.base = 60000);
  WAIT_FOR (COUNT (room->host, tables) == 3);
  g_assert_null (chess_room_client_get_game (room->host));

  chess_room_client_accept (room->host, chess_roster_get_request (ROSTER (room->host)));
  WAIT_FOR (count_moves (room->host) == 0);
  for (guint i = 0; i < class->len; i++)
    {
      WAIT_FOR (count_moves (class->pdata[i]) == 0);
      g_assert_false (chess_room_client_get_game_info (class->pdata[i])->running);
    }
}

static guint
count_results (ChessRoomClient *client)
{
  g_autofree char *results = NULL;
  g_auto (GStrv) lines = NULL;

  g_object_get (ROSTER (client), "results", &results, NULL);
  lines = g_strsplit (results, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_assert_true (g_pattern_match_simple ("Pupil* beat Pupil*.", *line));
  return g_strv_length (lines);
}

static void
test_pair_again (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (GPtrArray) class = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (ChessRoomClient) latecomer = NULL;
  ChessRoom *state = chess_room_server_get_room (room->server);
  ChessMember *rivals[4] = { NULL };
  gboolean had_white[4] = { FALSE };

  for (int i = 0; i < 4; i++)
    g_ptr_array_add (class, visit (&room->invitation, "Pupil", NULL));
  for (guint round = 0; round < 6; round++)
    {
      SEND (room->host, ChessPairPacket);
      WAIT_FOR (COUNT (room->host, tables) == 2);
      for (int i = 0; i < 4; i++)
        {
          ChessMember *member = chess_room_find_member (state, ME (class->pdata[i]));
          gboolean white = member->at->players[CHESS_WHITE] == member;

          g_assert_true (round == 0 || white != had_white[i]);
          g_assert_true (member->at->players[white] != rivals[i]);
          had_white[i] = white;
          rivals[i] = member->at->players[white];
          if (white)
            chess_room_decide_game (state, member->at, CHESS_RESULT_BLACK_WINS);
        }
      WAIT_FOR (count_results (room->host) == 2 * (round + 1));
    }
  latecomer = visit (&room->invitation, "Late", NULL);
  WAIT_FOR (count_results (latecomer) == 12);
}

static void
test_show_board (void)
{
  g_autoptr (Room) room = room_new (0);
  gint64 left;

  room_start_game (room, 60000);
  room_play (room, "e4");
  left = get_record (room->black)->remaining[CHESS_WHITE];
  SEND (room->host, ChessShowPacket);
  WAIT_FOR (count_moves (room->host) == 0 && count_moves (room->white) == 0);
  play (room->host, "d4");
  play (room->host, "d5");
  play (room->host, "c4");
  WAIT_FOR (count_moves (room->black) == 3);
  act (room->host, CHESS_ACTION_TAKE_BACK);
  WAIT_FOR (count_moves (room->black) == 2 && count_moves (room->host) == 2);

  SEND (room->host, ChessCancelPacket, .table = get_table (room->host));
  WAIT_FOR (count_moves (room->white) == 1 && count_moves (room->black) == 1);
  WAIT_FOR (chess_room_client_get_game_info (room->black)->running);
  g_assert_cmpint (get_record (room->black)->remaining[CHESS_WHITE], ==, left);
  room_play (room, "e5");
}

static void
test_decide (void)
{
  static const ChessOutcome outcomes[] = { { CHESS_RESULT_BLACK_WINS, CHESS_ENDING_OTHER },
                                           { CHESS_RESULT_NONE, CHESS_ENDING_ABORTED } };

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    {
      g_autoptr (Room) room = room_new (0);
      ChessRoom *inside = chess_room_server_get_room (room->server);

      room_start_game (room, 60000);
      room_play (room, "e4");
      chess_room_decide_game (inside, chess_room_find_table (inside, get_table (room->white)),
                              outcomes[i].result);
      g_clear_pointer (&room->server, chess_room_server_close);
      WAIT_FOR (STATE (room->white) == CHESS_ROOM_ENDED);
      g_assert_cmpstr (chess_room_client_get_reason (room->white), ==, "closed");
      g_assert_cmpint (get_record (room->white)->outcome.result, ==, outcomes[i].result);
      g_assert_cmpint (get_record (room->white)->outcome.ending, ==, outcomes[i].ending);
    }
}

static void
test_chat_stays_with_its_game (void)
{
  g_autoptr (Room) room = room_new (0);

  room_start_game (room, 0);
  SEND (room->white, ChessSayPacket, .phrase = "hello");
  WAIT_FOR (count_lines (room->black) == 1);
  SEND (room->host, ChessShowPacket);
  WAIT_FOR (count_lines (room->black) == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/knock", test_knock);
  g_test_add_func ("/games/mate-and-rematch", test_mate_and_rematch);
  g_test_add_func ("/games/offers", test_offers);
  g_test_add_func ("/games/clock", test_clock);
  g_test_add_func ("/games/challenge", test_challenge);
  g_test_add_func ("/games/chat", test_chat);
  g_test_add_func ("/games/pair", test_pair);
  g_test_add_func ("/games/pair-again", test_pair_again);
  g_test_add_func ("/games/show-board", test_show_board);
  g_test_add_func ("/games/decide", test_decide);
  g_test_add_func ("/games/chat-stays-with-its-game", test_chat_stays_with_its_game);
  return g_test_run ();
}
