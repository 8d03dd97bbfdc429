/* A class in its room: who gets in as whom, and what reaches the teacher. */

#include "../home.h"
#include "class/protocol.h"
#include "class/upload.h"
#include "computer.h"

/* Of a family that the class knows nothing of. */
typedef struct
{
  ChessPacket packet;
  const char *text;
} NotePacket;

CHESS_DECLARE_PACKET (NotePacket);
CHESS_DEFINE_PACKET (NotePacket, "note", "notes", CHESS_FIELD (NotePacket, "text", text))

typedef struct
{
  Computer *teacher, *aoife;
  ChessMeeting *meeting;
  ChessClass *class;
} Club;

#define ENROLMENT(computer)                                                                        \
  ((ChessEnrolment *) peek_item (chess_school_get_enrolments ((computer)->school), 0))
#define IDENTITY(computer) chess_learner_get_profile (LEARNER (computer))->identity

static void
wait_until_present (Computer *pupil)
{
  WAIT_FOR (ENROLMENT (pupil) != NULL && get_boolean (ENROLMENT (pupil), "present"));
}

static void
admit (Club *club, Computer *pupil)
{
  ChessInvitation place = computer_get_invitation (club->teacher);
  g_autofree char *token = chess_secret_generate ();

  /* The computers share one home, where each would find another's ticket to this room. */
  chess_room_session_add_token (SESSION (pupil), place.fingerprint, token);
  place.secret[0] = '\0';
  chess_room_session_join (SESSION (pupil), &place);
  WAIT_FOR (COUNT (CLIENT (club->teacher), knocks) == 1);
  chess_room_client_admit_all (CLIENT (club->teacher));
  wait_until_present (pupil);
  settle (CLIENT (club->teacher));
}

static void
start_teacher (Club *club)
{
  club->teacher = computer_new ("Teacher");
  club->meeting = computer_teach (club->teacher);
  club->class = chess_meeting_get_class (club->meeting);
}

static void
rejoin (Computer *pupil)
{
  WAIT_FOR (CLIENT (pupil) == NULL && *chess_enrolment_get_name (ENROLMENT (pupil)) != '\0');
  chess_enrolment_join (ENROLMENT (pupil));
}

/* Aoife has made one attempt, and is in the room. */
static void
set_up (Club *club, gconstpointer unused)
{
  start_teacher (club);
  club->aoife = computer_new ("Aoife");
  computer_attempt (club->aoife, "fork", CHESS_ATTEMPT_FAILED);
  admit (club, club->aoife);
  WAIT_FOR (N_ATTEMPTS (PUPIL (club->class, 0)) == 1);
}

static void
tear_down (Club *club, gconstpointer unused)
{
  computer_free (club->aoife);
  computer_free (club->teacher);
  home_remove ();
}

static ChessRoomClient *
visit_club (Club *club, const char *name)
{
  ChessInvitation invitation = computer_get_invitation (club->teacher);

  return visit (&invitation, name, NULL);
}

static void
test_next_week (Club *club, gconstpointer unused)
{
  computer_attempt (club->aoife, "pin", CHESS_ATTEMPT_SOLVED);
  WAIT_FOR (N_ATTEMPTS (PUPIL (club->class, 0)) == 2);
  chess_room_session_leave (SESSION (club->teacher));
  g_assert_false (chess_pupil_is_present (PUPIL (club->class, 0)));
  WAIT_FOR (CLIENT (club->aoife) == NULL);
  computer_free (club->aoife);
  computer_free (club->teacher);

  start_teacher (club);
  g_assert_cmpuint (N_ATTEMPTS (PUPIL (club->class, 0)), ==, 2);
  club->aoife = computer_new ("Aoife");
  computer_attempt (club->aoife, "pin", CHESS_ATTEMPT_SOLVED);
  rejoin (club->aoife);
  WAIT_FOR (N_ATTEMPTS (PUPIL (club->class, 0)) == 3);
  g_assert_cmpuint (N_PUPILS (club->class), ==, 1);
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_only_what_is_new (Club *club, gconstpointer unused)
{
  ChessInvitation invitation = computer_get_invitation (club->teacher);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);

  for (guint meeting = 0; meeting < 2; meeting++)
    {
      g_autoptr (ChessRoomClient) client = visit (&invitation, "Dara", WHITE_TOKEN);
      g_autoptr (ChessUpload) upload = chess_upload_new (client, "dara", "en");
      guint added = meeting == 0 ? 4200 : 3;
      int batches = 0;

      g_signal_connect_swapped (client, "received::stored", G_CALLBACK (count_cb), &batches);

      /* The second time, they are from before the first meeting. */
      for (guint i = 0; i < added; i++)
        g_ptr_array_add (entries,
                         print_attempt (entries->len, "fork", "solved", 1700000000 - meeting));
      chess_upload_set_entries (upload, entries);
      WAIT_FOR (N_PUPILS (club->class) == 2 && N_ATTEMPTS (PUPIL (club->class, 1)) == entries->len);
      settle (client);
      g_assert_cmpint (batches == 1, ==, meeting == 1);
    }
}

static void
test_ordinary_room (void)
{
  g_auto (Line) line = { 0 };
  g_autoptr (Computer) aoife = NULL;

  home_use ();
  aoife = computer_new ("Aoife");
  computer_attempt (aoife, "fork", CHESS_ATTEMPT_FAILED);
  g_object_unref (line_dial (&line, 600000, ""));
  WAIT_FOR (line.link == NULL);
  chess_room_session_join (SESSION (aoife), &line.invitation);
  WAIT_FOR (line.link != NULL);

  chess_link_set_capabilities (line.link, "class");
  chess_link_send (line.link, CHESS_PACKET (ChessWelcomePacket, CHESS_ROOM_VERSION, "me", "Room",
                                            FALSE, "class"));
  chess_link_send (line.link, CHESS_PACKET (ChessEnrolledPacket, WHITE_TOKEN));
  line_settle (&line, CLIENT (aoife));
  SEND (CLIENT (aoife), ChessLeavePacket);
  WAIT_FOR (line.heard.length >= 3);
  g_assert_cmpstr (g_queue_peek_nth (&line.heard, 2), ==, "{\"type\":\"leave\"}");
  g_assert_null (ENROLMENT (aoife));
}

static void
test_identity_is_not_enough (Club *club, gconstpointer unused)
{
  ChessPupil *aoife = PUPIL (club->class, 0);
  g_autofree char *entry = print_attempt (1, "fork", "solved", 1700000000);

  for (int accepted = 0; accepted < 2; accepted++)
    {
      g_autoptr (ChessRoomClient) other = visit_club (club, "Aoife");
      int heard = 0;

      g_signal_connect_swapped (other, "received", G_CALLBACK (count_cb), &heard);
      SEND (other, ChessEnrolPacket, IDENTITY (club->aoife));
      SEND (other, ChessEntriesPacket, entry);
      expect_refusal (other, "forbidden");
      g_assert_cmpint (heard, ==, 0);
      g_assert_cmpuint (N_ATTEMPTS (aoife), ==, 1);
      g_assert_true (chess_pupil_is_claimed (aoife));

      chess_meeting_answer_claim (club->meeting, aoife, accepted);
      g_assert_false (chess_pupil_is_claimed (aoife));
      WAIT_FOR (accepted ? heard == 2 && CLIENT (club->aoife) == NULL
                         : STATE (other) == CHESS_ROOM_ENDED);
      g_assert_true (chess_pupil_is_present (aoife));
    }

  rejoin (club->aoife);
  WAIT_FOR (STATE (CLIENT (club->aoife)) == CHESS_ROOM_KNOCKING);
}

static void
test_pupil_is_no_teacher (Club *club, gconstpointer unused)
{
  ChessRoomClient *client = CLIENT (club->aoife);

  SEND (client, ChessEnrolPacket, "someone else");
  expect_refusal (client, "invalid");
  SEND (client, ChessKnownPacket);
  expect_refusal (client, "forbidden");
  SEND (client, NotePacket);
  expect_refusal (client, "forbidden");
  SEND (client, ChessRulesPacket);
  expect_refusal (client, "forbidden");
  g_assert_cmpuint (N_PUPILS (club->class), ==, 1);
}

static void
refused_cb (GString *first, const char *reason)
{
  if (first->len == 0)
    g_string_assign (first, reason);
}

static void
test_rate (Club *club, gconstpointer unused)
{
  g_autoptr (GString) reason = g_string_new (NULL);

  g_signal_connect_swapped (CLIENT (club->aoife), "refused", G_CALLBACK (refused_cb), reason);

  /* Without waiting for an answer. */
  for (int i = 0; i < 380; i++)
    SEND (CLIENT (club->aoife), ChessEntriesPacket, "x");
  WAIT_FOR (reason->len > 0);
  g_assert_cmpstr (reason->str, ==, "too-fast");
  g_signal_handlers_disconnect_by_data (CLIENT (club->aoife), reason);
}

static void
test_removal (Club *club, gconstpointer unused)
{
  ChessRoomClient *teacher = CLIENT (club->teacher);

  chess_member_item_silence (ITEM (teacher, members, 1), TRUE);
  chess_member_item_remove (ITEM (teacher, members, 1));
  rejoin (club->aoife);
  WAIT_FOR (COUNT (teacher, knocks) == 1);
  chess_room_client_admit_all (teacher);
  wait_until_present (club->aoife);
  g_assert_true (chess_roster_user_is (ROSTER (CLIENT (club->aoife)), CHESS_MEMBER_SILENCED));
  g_assert_cmpuint (N_PUPILS (club->class), ==, 1);

  chess_class_remove_pupil (club->class, PUPIL (club->class, 0));
  rejoin (club->aoife);
  WAIT_FOR (COUNT (teacher, knocks) == 1);
}

static char *
start_game (Club *club)
{
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 600000 });
  return chess_meeting_start_game (club->meeting, PUPIL (club->class, 0), PUPIL (club->class, 1),
                                   record);
}

/* A game that is adjourned leaves her a ticket besides the enrolment's. */
static void
test_forgetting (Club *club, gconstpointer unused)
{
  g_autoptr (Computer) dara = computer_new ("Dara");
  g_autofree char *folder = g_strdup (chess_enrolment_get_folder (ENROLMENT (club->aoife)));
  ChessInvitation place;

  admit (club, dara);
  g_free (start_game (club));
  WAIT_FOR (count_moves (CLIENT (club->aoife)) == 0);
  chess_room_session_leave (SESSION (club->teacher));
  WAIT_FOR (CLIENT (club->aoife) == NULL && CLIENT (club->teacher) == NULL);

  chess_school_forget_enrolment (club->aoife->school, ENROLMENT (club->aoife));
  WAIT_FOR (!g_file_test (folder, G_FILE_TEST_EXISTS));

  computer_teach (club->teacher);
  place = computer_get_invitation (club->teacher);
  place.secret[0] = '\0';
  chess_room_session_join (SESSION (club->aoife), &place);
  WAIT_FOR (COUNT (CLIENT (club->teacher), knocks) == 1);
}

static void
test_opening_while_closing (Club *club, gconstpointer unused)
{
  g_assert_false (chess_room_session_can_enter (SESSION (club->teacher)));
  chess_room_session_leave (SESSION (club->teacher));
  g_assert_nonnull (CLIENT (club->teacher));
  g_assert_true (chess_room_session_can_enter (SESSION (club->teacher)));
  chess_meeting_open (club->meeting, SESSION (club->teacher));
  WAIT_FOR (chess_meeting_is_open (club->meeting));
  rejoin (club->aoife);
  wait_until_present (club->aoife);

  /* Quitting comes before an opening that still waits. */
  chess_room_session_leave (SESSION (club->teacher));
  chess_meeting_open (club->meeting, SESSION (club->teacher));
  chess_room_session_shut_down (SESSION (club->teacher));
  WAIT_FOR (CLIENT (club->aoife) == NULL);
  g_assert_false (chess_meeting_is_open (club->meeting));
}

static void
teacher_heard_cb (ChessMeeting *meeting, ChessPupil *pupil, const NotePacket *note)
{
  g_autofree char *text = g_strconcat (note->text, chess_pupil_get_name (pupil), NULL);

  chess_meeting_send (meeting, NULL, CHESS_PACKET (NotePacket, text));
}

static void
pupil_heard_cb (GString *heard, const NotePacket *note)
{
  g_string_append (heard, note->text);
}

static void
test_messages (Club *club, gconstpointer unused)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (ChessRoomClient) guest = visit_club (club, "Guest");

  g_signal_connect (club->meeting, "received::note", G_CALLBACK (teacher_heard_cb), NULL);
  g_signal_connect_swapped (ENROLMENT (club->aoife), "received::note", G_CALLBACK (pupil_heard_cb),
                            heard);
  g_signal_connect_swapped (guest, "received::note", G_CALLBACK (pupil_heard_cb), heard);
  chess_enrolment_send (ENROLMENT (club->aoife), CHESS_PACKET (NotePacket, "From "));
  WAIT_FOR (heard->len > 0);
  settle (guest);
  g_assert_cmpstr (heard->str, ==, "From Aoife");
}

static void
test_chat (Club *club, gconstpointer unused)
{
  g_autoptr (Computer) dara = computer_new ("Dara");
  ChessChat *chat = chess_room_client_get_chat (CLIENT (club->aoife));

  admit (club, dara);
  g_free (start_game (club));
  g_assert_cmpint (chess_chat_get_mode (chat), ==, CHESS_CHAT_PHRASES_ONLY);
  chess_chat_set_muted (chat, ME (CLIENT (club->teacher)), TRUE);
  chess_chat_send_text (chess_room_client_get_chat (CLIENT (club->teacher)), "Five minutes left");
  chess_chat_send_phrase (chat, "hello");
  WAIT_FOR (count_lines (CLIENT (club->aoife)) == 2 && count_lines (CLIENT (club->teacher)) == 2);
}

static void
game_ended_cb (ChessResult *place, const char *id, ChessResult result)
{
  *place = result;
}

static void
test_adjourned_game (Club *club, gconstpointer unused)
{
  g_autoptr (Computer) dara = computer_new ("Dara");
  g_autofree char *id = NULL;
  ChessResult result = CHESS_RESULT_NONE;

  admit (club, dara);
  id = start_game (club);
  g_assert_null (start_game (club));
  g_assert_true (chess_game_is_paused (chess_meeting_find_game (club->meeting, id)));
  WAIT_FOR (count_moves (CLIENT (club->aoife)) == 0);
  play (CLIENT (club->aoife), "e4");
  WAIT_FOR (count_moves (CLIENT (dara)) == 1);
  g_assert_false (chess_game_is_paused (chess_meeting_find_game (club->meeting, id)));

  chess_room_session_leave (SESSION (club->teacher));
  WAIT_FOR (CLIENT (club->aoife) == NULL && CLIENT (dara) == NULL);
  computer_free (club->teacher);
  start_teacher (club);
  g_signal_connect_swapped (club->meeting, "game-ended", G_CALLBACK (game_ended_cb), &result);
  rejoin (club->aoife);
  rejoin (dara);
  wait_until_present (club->aoife);
  wait_until_present (dara);
  act (CLIENT (dara), CHESS_ACTION_RESIGN);
  g_assert_cmpint (result, ==, CHESS_RESULT_WHITE_WINS);
  WAIT_FOR (chess_work_get_games (chess_pupil_get_work (PUPIL (club->class, 0)))->len == 1);
}

/* Random values in the class's own messages leave both ends working. */
static void
test_fuzz (Club *club, gconstpointer unused)
{
  static const char *const texts[] = { "",      " ",       "=",     "AAAA", "A===",
                                       "\n\t;", "step\t;", "../..", "ក",    WHITE_TOKEN };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int visitor = 0; visitor < 4; visitor++)
    {
      g_autoptr (ChessRoomClient) client = visit_club (club, "Dara");

      for (int i = 0; i < 20; i++)
        {
          const char *one = texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
          const char *other = texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
          const ChessPacket *packets[] = { CHESS_PACKET (ChessEnrolPacket, one, other),
                                           CHESS_PACKET (ChessEntriesPacket, one),
                                           CHESS_PACKET (ChessKnownPacket, one),
                                           CHESS_PACKET (ChessEnrolledPacket, one),
                                           CHESS_PACKET (ChessStoredPacket) };

          chess_room_client_send (client,
                                  packets[g_rand_int_range (random, 0, G_N_ELEMENTS (packets))]);
          chess_meeting_send (club->meeting, NULL, packets[i % G_N_ELEMENTS (packets)]);
        }
      chess_room_client_leave (client);
      WAIT_FOR (STATE (client) == CHESS_ROOM_ENDED);
    }

  computer_attempt (club->aoife, "pin", CHESS_ATTEMPT_SOLVED);
  WAIT_FOR (N_ATTEMPTS (chess_class_find_identity (club->class, IDENTITY (club->aoife))) == 2);
}

int
main (int argc, char **argv)
{
  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/meeting/next-week", Club, NULL, set_up, test_next_week, tear_down);
  g_test_add ("/meeting/only-what-is-new", Club, NULL, set_up, test_only_what_is_new, tear_down);
  g_test_add ("/meeting/identity-is-not-enough", Club, NULL, set_up, test_identity_is_not_enough,
              tear_down);
  g_test_add ("/meeting/pupil-is-no-teacher", Club, NULL, set_up, test_pupil_is_no_teacher,
              tear_down);
  g_test_add ("/meeting/rate", Club, NULL, set_up, test_rate, tear_down);
  g_test_add ("/meeting/removal", Club, NULL, set_up, test_removal, tear_down);
  g_test_add ("/meeting/forgetting", Club, NULL, set_up, test_forgetting, tear_down);
  g_test_add ("/meeting/opening-while-closing", Club, NULL, set_up, test_opening_while_closing,
              tear_down);
  g_test_add ("/meeting/messages", Club, NULL, set_up, test_messages, tear_down);
  g_test_add ("/meeting/chat", Club, NULL, set_up, test_chat, tear_down);
  g_test_add ("/meeting/adjourned-game", Club, NULL, set_up, test_adjourned_game, tear_down);
  g_test_add ("/meeting/fuzz", Club, NULL, set_up, test_fuzz, tear_down);
  g_test_add_func ("/meeting/ordinary-room", test_ordinary_room);
  return g_test_run ();
}
