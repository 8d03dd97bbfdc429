/* Dropped players, restarted hosts and the room's file. */

#include <glib/gstdio.h>

#include "fixture.h"

static char *
stop (Room *room)
{
  char *saved;

  g_clear_pointer (&room->server, chess_room_server_free);
  chess_saver_flush (room->saver);
  g_assert_true (g_file_get_contents (room->path, &saved, NULL, NULL));
  return saved;
}

static void
restart (Room *room, const char *saved)
{
  ChessRoomOptions options = { "Class", "127.0.0.1", 0, TRUE, room->saver, saved };

  room->server = chess_room_server_new (&options, NULL);
}

static void
test_rejoin (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *id = NULL;

  room_start_game (room, 0);
  room_play (room, "e4");
  id = g_strdup (get_record (room->white)->id);
  g_clear_object (&room->white);
  WAIT_FOR (chess_member_item_is (ITEM (room->black, members, 1), CHESS_MEMBER_AWAY));
  play (room->black, "e5");
  settle (room->black);

  room->invitation.secret[0] = '\0';
  room->white = visit (&room->invitation, "Aoife", WHITE_TOKEN);
  g_assert_cmpstr (get_record (room->white)->id, ==, id);
  g_assert_cmpint (count_moves (room->white), ==, 2);
  room_play (room, "Nf3");
}

static void
test_deserted (void)
{
  g_autoptr (Room) room = room_new (250);

  room_start_game (room, 0);
  g_clear_object (&room->white);
  act (room->black, CHESS_ACTION_CLAIM_WIN);
  g_assert_cmpint (get_record (room->black)->outcome.result, ==, CHESS_RESULT_BLACK_WINS);
}

/* The host dies with two moves unsaved, and a third is made while it is down. */
static void
test_stale_file (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *saved = NULL;
  const char *moves = "e2e4 e7e5 g1f3 b8c6 f1b5";
  GStatBuf status;

  room_start_game (room, 600000);
  room_play (room, "e4 e5");
  saved = stop (room);
  g_assert_no_errno (g_stat (room->path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  restart (room, saved);
  room_play (room, "Nf3");
  WAIT_FOR (STATE (room->white) == CHESS_ROOM_INSIDE && STATE (room->black) == CHESS_ROOM_INSIDE);
  room_play (room, "Nc6");

  g_free (stop (room));
  WAIT_FOR (STATE (room->white) == CHESS_ROOM_RECONNECTING);
  play (room->white, "Bb5");
  restart (room, saved);
  WAIT_FOR (g_str_equal (chess_room_client_get_game_info (room->white)->moves, moves) &&
            g_str_equal (chess_room_client_get_game_info (room->black)->moves, moves));
  g_assert_cmpint (count_moves (room->white), ==, 5);
  WAIT_FOR (STATE (room->host) == CHESS_ROOM_INSIDE);
  SEND (room->host, ChessRulesPacket, .locked = TRUE);
  WAIT_FOR (get_boolean (room->white, "locked"));
}

static void
test_adjourn (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *saved = NULL;
  ChessRoom *inside;

  room_start_game (room, 600000);
  room_play (room, "e4 e5");
  g_clear_pointer (&room->server, chess_room_server_close);
  WAIT_FOR (STATE (room->white) == CHESS_ROOM_ENDED);
  g_assert_cmpstr (chess_room_client_get_reason (room->white), ==, "adjourned");
  chess_saver_flush (room->saver);
  g_assert_true (g_file_get_contents (room->path, &saved, NULL, NULL));

  restart (room, saved);
  g_object_unref (room->white);
  room->white = visit (&room->invitation, "Aoife", WHITE_TOKEN);
  g_assert_cmpint (count_moves (room->white), ==, 2);
  g_assert_false (chess_room_client_get_game_info (room->white)->running);

  /* However late the opponent is, the win cannot be claimed. */
  inside = chess_room_server_get_room (room->server);
  chess_room_expire (inside, 0);
  settle (room->white);
  g_assert_false (chess_game_allows (chess_room_client_get_game (room->white), CHESS_WHITE,
                                     CHESS_ACTION_CLAIM_WIN));
}

static void
test_port_taken (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *saved = stop (room);
  g_autoptr (ChessRoomServer) squatter = chess_room_server_new (
      &(ChessRoomOptions){ "Other", "127.0.0.1", room->invitation.port }, NULL);
  ChessInvitation moved;

  g_assert_nonnull (squatter);
  WAIT_FOR (STATE (room->host) == CHESS_ROOM_RECONNECTING);
  restart (room, saved);
  moved = chess_room_server_get_invitation (room->server);
  g_assert_cmpint (moved.port, !=, room->invitation.port);
  chess_room_client_redirect (room->host, moved.host, moved.port);
  WAIT_FOR (STATE (room->host) == CHESS_ROOM_INSIDE);
}

static void
test_version_1 (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *sample = NULL;
  g_autofree char *pem = chess_identity_generate (NULL);
  g_autofree char *escaped = g_strescape (pem, NULL);
  g_autoptr (GString) saved = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "room", "version-1.room", NULL), &sample, NULL, NULL));
  saved = g_string_new (sample);
  g_string_replace (saved, "@PEM@", escaped, 1);
  g_string_replace (saved, "\n", "\r\n", 0);
  g_free (stop (room));
  restart (room, g_string_prepend (saved, "\xEF\xBB\xBF")->str);
  g_assert_null (chess_room_server_dup_trouble (room->server));

  room->invitation = chess_room_server_get_invitation (room->server);
  g_assert_cmpstr (room->invitation.secret, ==, "0123456789abcdef0123456789abcdef");
  room->white = visit (&room->invitation, "Aoife", WHITE_TOKEN);
  g_assert_true (get_boolean (room->white, "phrases-only"));
  g_assert_cmpint (count_moves (room->white), ==, 3);
  g_assert_cmpint (get_record (room->white)->remaining[CHESS_BLACK], ==, 290000);
  g_assert_cmpstr (get_record (room->white)->seats[CHESS_BLACK].name, ==, "បុប្ផា");
  g_assert_false (chess_room_client_get_game_info (room->white)->running);
}

static void
test_damaged (void)
{
  static const char *const cases[] = { "", "\xff\xfe", "{\"type\":\"room\",\"version\":2}\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Room) room = room_new (0);
      g_autofree char *old = g_strconcat (room->path, ".old", NULL);
      g_autofree char *trouble = NULL;
      g_autofree char *kept = NULL;

      g_free (stop (room));
      g_assert_true (g_file_set_contents (room->path, cases[i], -1, NULL));
      restart (room, cases[i]);
      trouble = chess_room_server_dup_trouble (room->server);
      g_assert_nonnull (trouble);
      WAIT_FOR (g_file_get_contents (old, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, cases[i]);
      g_assert_no_errno (g_remove (old));
    }
}

static void
test_unwritable (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autofree char *path = g_build_filename (room->path, "under-a-file", NULL);
  g_autoptr (ChessSaver) saver = chess_saver_new (path);
  g_autofree char *trouble = NULL;
  g_autoptr (ChessRoomServer) server = NULL;

  WAIT_FOR (g_file_test (room->path, G_FILE_TEST_EXISTS));
  server =
      chess_room_server_new (&(ChessRoomOptions){ "Class", "127.0.0.1", .saver = saver }, NULL);
  WAIT_FOR ((trouble = chess_room_server_dup_trouble (server)) != NULL);
}

/* How many milliseconds the main loop would sleep unless something arrives; -1 for ever. */
static int
get_sleep (void)
{
  int priority, timeout;

  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (g_main_context_default (), &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout, NULL, 0);
  g_main_context_release (NULL);
  return timeout;
}

static void
test_empty_room_sleeps (void)
{
  g_autoptr (Room) room = room_new (0);

  WAIT_FOR (get_sleep () == -1);
  room->white = visit (&room->invitation, "Aoife", NULL);
  WAIT_FOR (get_sleep () > 1000);

  SEND (room->white, ChessLeavePacket);
  WAIT_FOR (STATE (room->white) == CHESS_ROOM_ENDED && get_sleep () == -1);
  settle (room->host);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recovery/empty-room-sleeps", test_empty_room_sleeps);
  g_test_add_func ("/recovery/rejoin", test_rejoin);
  g_test_add_func ("/recovery/deserted", test_deserted);
  g_test_add_func ("/recovery/stale-file", test_stale_file);
  g_test_add_func ("/recovery/port-taken", test_port_taken);
  g_test_add_func ("/recovery/version-1", test_version_1);
  g_test_add_func ("/recovery/damaged", test_damaged);
  g_test_add_func ("/recovery/unwritable", test_unwritable);
  g_test_add_func ("/recovery/adjourn", test_adjourn);
  return g_test_run ();
}
