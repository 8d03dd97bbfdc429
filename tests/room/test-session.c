/* Rooms and the learners of one computer: whose game it is, and what a switch does. */

#include "../home.h"
#include "fixture.h"
#include "room/manager.h"

typedef struct
{
  ChessModel *model;
  ChessRoomManager *manager;
  ChessLearner *aoife, *dara;
} Computer;

#define SESSION(computer) chess_room_manager_get_session ((computer)->manager)
#define CLIENT(computer) chess_room_session_get_client (SESSION (computer))
#define GAME(computer) chess_model_get_game ((computer)->model)
#define WARNING(computer) chess_room_manager_get_quit_warning ((computer)->manager)

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
wait_for_result (GAsyncResult **place)
{
  WAIT_FOR (*place != NULL);
}

/* Aoife is at it. A second one in a test is the same computer, started again. */
static Computer *
computer_new (void)
{
  Computer *self = g_rc_box_new0 (Computer);
  g_autoptr (GAsyncResult) result = NULL;

  home_use ();
  self->model = chess_model_new (NULL);
  chess_model_load_async (self->model, keep_result_cb, &result);
  wait_for_result (&result);
  chess_model_load_finish (self->model, result);
  if (chess_model_is_new (self->model))
    {
      chess_model_add_learner (self->model, "Aoife");
      chess_model_add_learner (self->model, "Dara");
    }
  self->aoife = peek_item (chess_model_get_learners (self->model), 0);
  self->dara = peek_item (chess_model_get_learners (self->model), 1);
  self->manager = chess_room_manager_new (self->model);
  return self;
}

static void
computer_free (Computer *self)
{
  gpointer session = SESSION (self);

  g_object_add_weak_pointer (session, &session);
  chess_room_manager_shut_down (self->manager);
  g_object_unref (self->manager);
  g_assert_null (session);
  chess_model_close (self->model);
  g_object_unref (self->model);
  g_rc_box_release (self);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Computer, computer_free)

static void
switch_to (Computer *self, ChessLearner *learner)
{
  chess_model_switch_learner (self->model, learner);
  WAIT_FOR (chess_model_get_learner (self->model) == learner);
}

static void
wait_until_inside (Computer *self)
{
  WAIT_FOR (CLIENT (self) != NULL && STATE (CLIENT (self)) == CHESS_ROOM_INSIDE);
  settle (CLIENT (self));
}

/* The learner plays e4 against @rival. */
static void
start_game (Computer *self, ChessRoomClient *rival)
{
  SEND (CLIENT (self), ChessOfferPacket, .start.control.base = 600000);
  WAIT_FOR (COUNT (rival, tables) == 1);
  chess_room_client_accept (rival, ITEM (rival, tables, 0));
  WAIT_FOR (GAME (self) != NULL);
  play (CLIENT (self), "e4");
  WAIT_FOR (count_moves (rival) == 1);
}

static void
join_and_play (Computer *self, Room *room)
{
  chess_room_session_join (SESSION (self), &room->invitation);
  wait_until_inside (self);
  start_game (self, room->host);
}

static ChessRoomClient *
host_a_guest (Computer *self)
{
  g_autofree char *text = NULL;
  ChessInvitation invitation;

  chess_room_session_host (SESSION (self));
  wait_until_inside (self);
  text = chess_room_session_dup_invitation (SESSION (self));
  g_assert_true (chess_invitation_parse (&invitation, text, NULL));
  return visit (&invitation, "Bopha", NULL);
}

static guint
count_games (ChessLearner *learner)
{
  ChessLibrary *library = chess_learner_get_library (learner);

  chess_library_load (library);
  WAIT_FOR (chess_library_is_loaded (library));
  return g_list_model_get_n_items (G_LIST_MODEL (library));
}

static gboolean
has_text (gpointer object, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  return g_strcmp0 (text, expected) == 0;
}

static void
test_game_stays_with_its_learner (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) guest = host_a_guest (computer);
  g_autoptr (ChessGame) game = NULL;

  start_game (computer, guest);
  game = g_object_ref (GAME (computer));
  switch_to (computer, computer->dara);
  act (guest, CHESS_ACTION_RESIGN);
  WAIT_FOR (chess_game_is_over (game));
  g_assert_null (GAME (computer));
  g_clear_object (&game);

  g_clear_pointer (&computer, computer_free);
  computer = computer_new ();
  g_assert_cmpuint (count_games (computer->dara), ==, 0);
  g_assert_cmpuint (count_games (computer->aoife), ==, 1);
  switch_to (computer, computer->aoife);
  g_assert_cmpint (chess_game_get_record (GAME (computer))->outcome.result, ==,
                   CHESS_RESULT_WHITE_WINS);
  g_assert_cmpint (chess_game_get_record (GAME (computer))->origin, ==, CHESS_ORIGIN_ROOM);
}

static void
test_resume_gives_the_live_game (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (GAsyncResult) result = NULL;

  join_and_play (computer, room);
  chess_model_set_game (computer->model, NULL);
  chess_model_resume_game_async (computer->model, get_record (CLIENT (computer))->id,
                                 keep_result_cb, &result);
  wait_for_result (&result);
  g_assert_true (chess_model_resume_game_finish (computer->model, result, NULL));
  g_assert_true (GAME (computer) == chess_room_client_get_game (CLIENT (computer)));
  act (room->host, CHESS_ACTION_RESIGN);
  WAIT_FOR (chess_game_is_over (GAME (computer)));
}

static void
test_hosting_survives_a_switch (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) guest = host_a_guest (computer);
  ChessRoomClient *host = CLIENT (computer);

  switch_to (computer, computer->dara);
  g_assert_null (CLIENT (computer));
  g_assert_nonnull (WARNING (computer));
  SEND (host, ChessPairPacket);
  WAIT_FOR (COUNT (host, tables) == 1);
  chess_room_client_accept (host, ITEM (host, tables, 0));
  WAIT_FOR (count_moves (guest) == 0 && count_moves (host) == 0);
  g_assert_null (GAME (computer));

  switch_to (computer, computer->aoife);
  g_assert_true (CLIENT (computer) == host);
  g_assert_true (GAME (computer) == chess_room_client_get_game (host));
}

static void
test_deleting_the_host_closes_the_room (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) guest = host_a_guest (computer);

  chess_model_delete_learner (computer->model, computer->aoife);
  WAIT_FOR (STATE (guest) == CHESS_ROOM_ENDED);
  g_assert_cmpstr (chess_room_client_get_reason (guest), ==, "closed");
  g_assert_null (WARNING (computer));
}

/* Their files hold their name, and a host's also the names and games of the guests. */
static void
delete_and_find_no_files (Computer *self, const char *suffix)
{
  g_autofree char *path = chess_learner_dup_room_path (self->aoife, suffix);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) files = NULL;
  gpointer session = SESSION (self);

  WAIT_FOR (g_file_test (path, G_FILE_TEST_EXISTS));
  g_object_add_weak_pointer (session, &session);
  chess_model_delete_learner (self->model, self->aoife);
  WAIT_FOR (chess_model_get_learner (self->model) == self->dara);
  g_assert_null (session);
  files = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (files), ==, NULL);
}

static void
test_deleting_a_host_removes_their_room (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) guest = host_a_guest (computer);

  start_game (computer, guest);
  delete_and_find_no_files (computer, ".room");
}

static void
test_deleting_a_guest_removes_their_ticket (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();

  join_and_play (computer, room);
  delete_and_find_no_files (computer, ".ticket");
}

static void
test_returning_reconnects (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessGame) game = NULL;

  join_and_play (computer, room);
  game = g_object_ref (GAME (computer));
  switch_to (computer, computer->dara);
  WAIT_FOR (chess_member_item_is (ITEM (room->host, members, 1), CHESS_MEMBER_AWAY));
  g_assert_null (CLIENT (computer));
  play (room->host, "e5");

  switch_to (computer, computer->aoife);
  WAIT_FOR (CLIENT (computer) != NULL && count_moves (CLIENT (computer)) == 2);
  g_assert_true (GAME (computer) == game);
  g_assert_false (chess_game_is_paused (game));
  play (CLIENT (computer), "Nf3");
  WAIT_FOR (count_moves (room->host) == 3);
}

static void
test_no_game_no_connection (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();

  chess_room_session_join (SESSION (computer), &room->invitation);
  wait_until_inside (computer);
  switch_to (computer, computer->dara);
  switch_to (computer, computer->aoife);
  g_assert_true (has_text (SESSION (computer), "last-room", "Class"));
  g_assert_null (CLIENT (computer));
}

static void
test_rejoin_after_a_restart (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessGame) stored = NULL;

  join_and_play (computer, room);
  g_clear_pointer (&computer, computer_free);
  play (room->host, "e5");

  computer = computer_new ();
  stored = g_object_ref (GAME (computer));
  g_assert_null (CLIENT (computer));
  chess_room_session_rejoin (SESSION (computer));
  WAIT_FOR (CLIENT (computer) != NULL && count_moves (CLIENT (computer)) == 2);
  g_assert_true (chess_room_client_get_game (CLIENT (computer)) == stored);
}

static void
test_quit_warning (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();

  g_assert_null (WARNING (computer));
  join_and_play (computer, room);
  g_assert_nonnull (WARNING (computer));
  act (CLIENT (computer), CHESS_ACTION_RESIGN);
  g_assert_null (WARNING (computer));
}

static void
test_closed_room_stays_closed (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) first = host_a_guest (computer);
  g_autoptr (ChessRoomClient) second = NULL;

  chess_room_session_leave (SESSION (computer));
  WAIT_FOR (CLIENT (computer) == NULL);
  g_assert_true (has_text (SESSION (computer), "last-room", NULL));
  second = host_a_guest (computer);
  g_assert_cmpstr (chess_room_client_get_invitation (first)->fingerprint, !=,
                   chess_room_client_get_invitation (second)->fingerprint);
}

static void
test_trouble (void)
{
  const char *adjourned = "The game is adjourned. It goes on when the room opens again.";
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();

  g_object_set (SESSION (computer), "name", " \n", NULL);
  chess_room_session_join (SESSION (computer), &room->invitation);
  g_assert_true (has_text (SESSION (computer), "trouble", "Type the name that others will see."));

  g_object_set (SESSION (computer), "name", "Aoife", NULL);
  join_and_play (computer, room);
  g_assert_true (has_text (SESSION (computer), "trouble", NULL));
  g_clear_pointer (&room->server, chess_room_server_close);
  WAIT_FOR (has_text (SESSION (computer), "trouble", adjourned));
  g_assert_cmpstr (chess_game_get_notice (GAME (computer)), ==, adjourned);
}

static void
test_short_address (void)
{
  g_autoptr (Room) room = room_new (0);
  g_autoptr (Computer) computer = computer_new ();
  g_autofree char *address = chess_invitation_print_address (&room->invitation);
  GListModel *rooms =
      chess_discovery_get_rooms (chess_room_session_get_discovery (SESSION (computer)));
  const ChessInvitation *place;

  g_assert_true (chess_room_session_look_up (SESSION (computer), address));
  WAIT_FOR (g_list_model_get_n_items (rooms) == 1);
  place = chess_found_room_get_place (peek_item (rooms, 0));
  g_assert_cmpstr (place->fingerprint, ==, room->invitation.fingerprint);
  g_assert_cmpuint (COUNT (room->host, knocks), ==, 0);
  chess_room_session_join (SESSION (computer), place);
  WAIT_FOR (COUNT (room->host, knocks) == 1);
}

static void
test_closing_adjourns (void)
{
  g_autoptr (Computer) computer = computer_new ();
  g_autoptr (ChessRoomClient) guest = host_a_guest (computer);
  g_autoptr (ChessRoomClient) again = NULL;

  start_game (computer, guest);
  chess_room_session_leave (SESSION (computer));
  WAIT_FOR (CLIENT (computer) == NULL && STATE (guest) == CHESS_ROOM_ENDED);
  g_assert_true (has_text (SESSION (computer), "last-room", "Aoife"));

  chess_room_session_rejoin (SESSION (computer));
  wait_until_inside (computer);
  again = visit (chess_room_client_get_invitation (guest), "Bopha",
                 chess_room_client_get_token (guest));
  play (again, "e5");
  WAIT_FOR (count_moves (CLIENT (computer)) == 2);

  chess_room_session_decide (SESSION (computer), ITEM (CLIENT (computer), tables, 0),
                             CHESS_RESULT_DRAW);
  chess_room_session_leave (SESSION (computer));
  WAIT_FOR (CLIENT (computer) == NULL);
  g_assert_cmpint (chess_game_get_record (GAME (computer))->outcome.result, ==, CHESS_RESULT_DRAW);
  g_assert_true (has_text (SESSION (computer), "last-room", NULL));
}

int
main (int argc, char **argv)
{
  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/game-stays-with-its-learner", test_game_stays_with_its_learner);
  g_test_add_func ("/session/resume-gives-the-live-game", test_resume_gives_the_live_game);
  g_test_add_func ("/session/hosting-survives-a-switch", test_hosting_survives_a_switch);
  g_test_add_func ("/session/deleting-the-host-closes-the-room",
                   test_deleting_the_host_closes_the_room);
  g_test_add_func ("/session/deleting-a-host-removes-their-room",
                   test_deleting_a_host_removes_their_room);
  g_test_add_func ("/session/deleting-a-guest-removes-their-ticket",
                   test_deleting_a_guest_removes_their_ticket);
  g_test_add_func ("/session/returning-reconnects", test_returning_reconnects);
  g_test_add_func ("/session/no-game-no-connection", test_no_game_no_connection);
  g_test_add_func ("/session/rejoin-after-a-restart", test_rejoin_after_a_restart);
  g_test_add_func ("/session/quit-warning", test_quit_warning);
  g_test_add_func ("/session/closed-room-stays-closed", test_closed_room_stays_closed);
  g_test_add_func ("/session/trouble", test_trouble);
  g_test_add_func ("/session/short-address", test_short_address);
  g_test_add_func ("/session/closing-adjourns", test_closing_adjourns);
  return g_test_run ();
}
