/* A class's tournament, on wooden boards and in the room. */

#include <string.h>

#include "../home.h"
#include "class/tournament-arbiter.h"
#include "class/tournament-news.h"
#include "class/tournament-steps.h"
#include "computer.h"
#include "tournament/trf.h"

typedef struct
{
  Computer *teacher, *pupils[2];
  ChessMeeting *meeting;
  ChessClass *class;
  ChessArbiter *arbiter;
  ChessBulletin *bulletin; /* the first pupil's */
} Club;

#define ENROLMENT(computer)                                                                        \
  ((ChessEnrolment *) peek_item (chess_school_get_enrolments ((computer)->school), 0))
#define STAGE(club) chess_arbiter_get_stage ((club)->arbiter)
#define STEP(club) chess_tournament_find_step ((club)->arbiter, (club)->meeting)
#define TOURNAMENT(club) (chess_arbiter_get_state ((club)->arbiter)->tournament)
#define BULLETIN(club) chess_arbiter_get_bulletin ((club)->arbiter)
#define BOARD(bulletin, i)                                                                         \
  chess_bulletin_line_get (peek_item (chess_bulletin_get_boards (bulletin), i))
#define PLACE(bulletin, i)                                                                         \
  chess_bulletin_line_get (peek_item (chess_bulletin_get_standings (bulletin), i))
#define RESULT(club, number, round)                                                                \
  (chess_tournament_find_entrant (TOURNAMENT (club), number)->rounds[round].result)

static void
start_teacher (Club *club)
{
  club->teacher = computer_new ("Teacher");
  club->meeting = peek_item (chess_school_get_meetings (club->teacher->school), 0);
  if (club->meeting == NULL)
    club->meeting = chess_school_add_class (club->teacher->school, "Club");
  club->class = chess_meeting_get_class (club->meeting);
  club->arbiter = chess_arbiter_new (club->meeting);
  WAIT_FOR (STAGE (club) != CHESS_STAGE_LOADING);
}

static void
stop_teacher (Club *club)
{
  chess_class_flush (club->class);
  g_object_unref (club->arbiter);
  computer_free (club->teacher);
}

static void
restart_teacher (Club *club)
{
  stop_teacher (club);
  start_teacher (club);
}

static void
set_up (Club *club, gconstpointer names)
{
  start_teacher (club);
  chess_arbiter_begin (club->arbiter);
  chess_arbiter_add_names (club->arbiter, names);
}

/* Aoife has White against Dara, in the room, in the first of two rounds. */
static void
set_up_room (Club *club, gconstpointer unused)
{
  start_teacher (club);
  club->pupils[0] = computer_new ("Aoife");
  club->pupils[1] = computer_new ("Dara");
  computer_teach (club->teacher);
  for (int i = 0; i < 2; i++)
    {
      ChessInvitation place = computer_get_invitation (club->teacher);
      Computer *pupil = club->pupils[i];

      chess_room_session_join (SESSION (pupil), &place);
      WAIT_FOR (ENROLMENT (pupil) != NULL && get_boolean (ENROLMENT (pupil), "present"));
    }
  club->bulletin = chess_tournament_news_follow (ENROLMENT (club->pupils[0]));
  chess_arbiter_begin (club->arbiter);
  g_object_set (club->arbiter, "rounds", 2, "minutes", 5, NULL);
  chess_arbiter_start_round (club->arbiter);
  WAIT_FOR (count_moves (CLIENT (club->pupils[0])) == 0 &&
            count_moves (CLIENT (club->pupils[1])) == 0 &&
            chess_bulletin_count_rounds (club->bulletin) == 1);
}

static void
tear_down (Club *club, gconstpointer unused)
{
  g_clear_object (&club->bulletin);
  g_clear_pointer (&club->pupils[0], computer_free);
  g_clear_pointer (&club->pupils[1], computer_free);
  stop_teacher (club);
  home_remove ();
}

static void
play_round (Club *club)
{
  chess_arbiter_pair (club->arbiter);
  chess_arbiter_start_round (club->arbiter);
  for (guint i = 0; STAGE (club) == CHESS_STAGE_PLAYING; i++)
    chess_arbiter_set_result (club->arbiter, chess_bulletin_get_round (BULLETIN (club)),
                              BOARD (BULLETIN (club), i)->number, CHESS_ROUND_WIN);
}

static void
test_suggestion (Club *club, gconstpointer unused)
{
  g_assert_cmpint (STAGE (club), ==, CHESS_STAGE_STUCK);
  g_assert_cmpint (STEP (club), ==, CHESS_NEXT_ADD_NAMES);
  chess_arbiter_add_names (club->arbiter, "B\nC\n\n D \nd");
  g_assert_cmpuint (TOURNAMENT (club)->entrants->len, ==, 4);
  g_assert_false (get_boolean (club->arbiter, "swiss"));
  chess_arbiter_add_names (club->arbiter, "E\nF\nG");
  g_assert_true (get_boolean (club->arbiter, "swiss"));
  g_assert_cmpint (TOURNAMENT (club)->n_rounds, ==, 4);
  g_object_set (club->arbiter, "swiss", FALSE, NULL);
  g_object_set (club->arbiter, "swiss", TRUE, NULL);
  g_assert_cmpint (TOURNAMENT (club)->n_rounds, ==, 4);

  g_object_set (club->arbiter, "rounds", 3, NULL);
  restart_teacher (club);
  chess_arbiter_take_roll (club->arbiter, &(ChessAttendance){ 1, NULL, CHESS_ROUND_ZERO_BYE }, 1);
  g_assert_cmpuint (TOURNAMENT (club)->entrants->len, ==, 6);
  g_assert_cmpint (TOURNAMENT (club)->n_rounds, ==, 3);
  g_assert_cmpint (STAGE (club), ==, CHESS_STAGE_PREVIEW);
  g_assert_cmpint (chess_tournament_count_rounds (TOURNAMENT (club)), ==, 0);
}

static void
test_wooden_boards (Club *club, gconstpointer unused)
{
  g_autofree char *headline = NULL;

  for (int round = 0; round < 3; round++)
    {
      play_round (club);
      restart_teacher (club);
      g_assert_cmpint (PLACE (BULLETIN (club), 0)->note != NULL, ==, round > 0);
      g_assert_cmpint (STAGE (club), ==, round < 2 ? CHESS_STAGE_BETWEEN : CHESS_STAGE_OVER);
      g_assert_cmpint (STEP (club), ==, round < 2 ? CHESS_NEXT_PAIR : CHESS_NEXT_PRINT);
    }
  headline = chess_bulletin_dup_headline (BULLETIN (club));
  g_assert_cmpstr (headline, ==, "First place: A · B · C");

  chess_bulletin_show_round (BULLETIN (club), 0);
  chess_arbiter_set_result (club->arbiter, 0, BOARD (BULLETIN (club), 0)->number, CHESS_ROUND_LOSS);
  g_assert_cmpstr (BOARD (BULLETIN (club), 0)->score, ==, "0–1");
  g_assert_cmpstr (PLACE (BULLETIN (club), 0)->name, ==, BOARD (BULLETIN (club), 0)->black);
  g_assert_cmpstr (PLACE (BULLETIN (club), 0)->score, ==, "2");
}

static void
test_coming_and_going (Club *club, gconstpointer unused)
{
  play_round (club);
  chess_arbiter_take_roll (club->arbiter, &(ChessAttendance){ 1, NULL, CHESS_ROUND_HALF_BYE }, 1);
  chess_arbiter_add_names (club->arbiter, "Late");
  restart_teacher (club);
  play_round (club);
  g_assert_cmpint (RESULT (club, 1, 1), ==, CHESS_ROUND_HALF_BYE);
  g_assert_cmpint (RESULT (club, 1, 2), ==, CHESS_ROUND_ZERO_BYE);
  g_assert_cmpint (RESULT (club, 9, 1), !=, CHESS_ROUND_NONE);

  chess_arbiter_take_back (club->arbiter);
  g_assert_cmpint (STAGE (club), ==, CHESS_STAGE_PREVIEW);
  g_assert_cmpint (RESULT (club, 1, 1), ==, CHESS_ROUND_HALF_BYE);
  g_assert_cmpint (RESULT (club, 1, 2), ==, CHESS_ROUND_NONE);

  chess_arbiter_start_round (club->arbiter);
  chess_class_remove_pupil (club->class, PUPIL (club->class, 1));
  restart_teacher (club);
  g_assert_cmpstr (chess_tournament_find_entrant (TOURNAMENT (club), 2)->name, ==, "#2");
  g_assert_cmpint (RESULT (club, 2, 1), ==, CHESS_ROUND_FORFEIT_LOSS);
  g_assert_cmpint (RESULT (club, 2, 2), ==, CHESS_ROUND_ZERO_BYE);
}

/* However the second round came to be the last, and whatever follows it. */
static void
test_away_at_the_end (Club *club, gconstpointer unused)
{
  for (int way = 0; way < 8; way++)
    {
      gboolean swiss = way & 1, finished = way & 2, undone = way & 4;

      chess_arbiter_begin (club->arbiter);
      g_object_set (club->arbiter, "swiss", swiss, "rounds", finished ? 4 : 2, NULL);
      play_round (club);
      chess_arbiter_take_roll (club->arbiter, &(ChessAttendance){ 1, NULL, CHESS_ROUND_ZERO_BYE },
                               1);
      play_round (club);
      chess_arbiter_finish (club->arbiter);
      restart_teacher (club);

      if (undone)
        chess_arbiter_take_back (club->arbiter);
      else
        g_object_set (club->arbiter, "rounds", 3, NULL);
      g_assert_cmpint (RESULT (club, 1, undone ? 1 : 2), ==, CHESS_ROUND_ZERO_BYE);
      g_assert_cmpint (RESULT (club, 2, undone ? 1 : 2), ==, CHESS_ROUND_NONE);
    }
}

static void
test_damaged_file (Club *club, gconstpointer unused)
{
  g_autofree char *path =
      g_build_filename (chess_class_get_folder (club->class), "tournament", NULL);
  g_autofree char *old = g_strconcat (path, ".old", NULL);
  g_autofree char *trouble = NULL;

  stop_teacher (club);
  g_assert_true (
      g_file_set_contents (path, "{\"type\":\"tournament\",\"version\":2}\n\n", -1, NULL));
  start_teacher (club);
  trouble = chess_arbiter_dup_trouble (club->arbiter);
  g_assert_nonnull (trouble);
  g_assert_cmpint (STAGE (club), ==, CHESS_STAGE_NONE);
  WAIT_FOR (g_file_test (old, G_FILE_TEST_EXISTS));
}

static void
test_two_rounds (Club *club, gconstpointer unused)
{
  g_autofree char *headline = chess_bulletin_dup_headline (club->bulletin);

  g_assert_cmpstr (headline, ==, "You have White against Dara, at board 1.");
  g_assert_cmpint (get_record (CLIENT (club->pupils[0]))->control.base, ==, 300000);
  act (CLIENT (club->pupils[1]), CHESS_ACTION_RESIGN);
  WAIT_FOR (g_strcmp0 (BOARD (club->bulletin, 0)->score, "1–0") == 0);
  g_assert_true (PLACE (club->bulletin, 0)->own);

  chess_arbiter_pair (club->arbiter);
  chess_arbiter_start_round (club->arbiter);
  g_assert_cmpstr (BOARD (BULLETIN (club), 0)->name, ==, "Dara");
  chess_arbiter_set_result (club->arbiter, 1, 2, CHESS_ROUND_DRAW);
  WAIT_FOR (get_record (CLIENT (club->pupils[0]))->outcome.result == CHESS_RESULT_DRAW);
  WAIT_FOR (g_strcmp0 (PLACE (club->bulletin, 0)->score, "1½") == 0);
  g_assert_cmpint (STAGE (club), ==, CHESS_STAGE_OVER);
}

static char *
adjourn (Club *club)
{
  char *id = g_strdup (get_table (CLIENT (club->pupils[0])));

  chess_room_session_leave (SESSION (club->teacher));
  WAIT_FOR (CLIENT (club->pupils[0]) == NULL && CLIENT (club->pupils[1]) == NULL);
  restart_teacher (club);
  g_assert_true (chess_arbiter_has_room_games (club->arbiter));
  return id;
}

static void
test_adjourned (Club *club, gconstpointer unused)
{
  g_autofree char *id = adjourn (club);

  computer_teach (club->teacher);
  chess_meeting_decide_game (club->meeting, id, CHESS_RESULT_BLACK_WINS);
  g_assert_cmpint (RESULT (club, 2, 0), ==, CHESS_ROUND_WIN);
}

static void
test_decided_while_closed (Club *club, gconstpointer unused)
{
  g_autofree char *id = adjourn (club);
  ChessGame *game;

  chess_arbiter_set_result (club->arbiter, 0, 1, CHESS_ROUND_WIN);
  restart_teacher (club);
  computer_teach (club->teacher);
  game = chess_meeting_find_game (club->meeting, id);
  g_assert_true (game == NULL || chess_game_is_over (game));
  g_assert_cmpint (RESULT (club, 1, 0), ==, CHESS_ROUND_WIN);
}

static void
stop_game (Club *club, ChessRoundResult result)
{
  g_autoptr (GArray) fates = g_array_new (FALSE, FALSE, sizeof (ChessGameFate));

  g_array_append_vals (fates, &(ChessGameFate){ 1, result }, 1);
  chess_tournament_stop_games (club->arbiter, club->meeting, 0, fates);
}

static void
test_time_is_up (Club *club, gconstpointer unused)
{
  g_assert_cmpint (STEP (club), ==, CHESS_NEXT_STOP);
  stop_game (club, CHESS_ROUND_PENDING);
  g_assert_false (chess_meeting_is_open (club->meeting));
  g_assert_cmpint (STEP (club), ==, CHESS_NEXT_OPEN_ROOM);

  chess_meeting_open (club->meeting, SESSION (club->teacher));
  WAIT_FOR (chess_meeting_is_open (club->meeting));
  stop_game (club, CHESS_ROUND_DRAW);
  stop_game (club, CHESS_ROUND_WIN);
  g_assert_true (chess_meeting_is_open (club->meeting));
  g_assert_cmpint (RESULT (club, 1, 0), ==, CHESS_ROUND_DRAW);
}

static void
test_take_back (Club *club, gconstpointer unused)
{
  chess_arbiter_take_back (club->arbiter);
  WAIT_FOR (get_record (CLIENT (club->pupils[0]))->outcome.ending == CHESS_ENDING_ABORTED);
  WAIT_FOR (chess_bulletin_count_rounds (club->bulletin) == 0);

  g_object_set (club->arbiter, "in-room", FALSE, NULL);
  chess_arbiter_start_round (club->arbiter);
  g_assert_false (chess_arbiter_has_room_games (club->arbiter));
  g_object_set (club->arbiter, "in-room", TRUE, NULL);
  g_assert_true (chess_arbiter_can_start_games (club->arbiter));
}

static void
heard_cb (GString *heard, const ChessTournamentPacket *packet)
{
  g_string_assign (heard, packet->trf);
}

static void
test_import (Club *club, gconstpointer unused)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (ChessTournament) file = chess_tournament_new ("Cup", CHESS_TOURNAMENT_SWISS, 1);

  chess_tournament_add_entrant (file, 7, "Dara", 0)->line =
      g_strdup_printf ("001%76s", "2015/03/04");
  chess_tournament_add_entrant (file, 9, "Aoife", 0);
  g_ptr_array_add (file->other_lines, g_strdup ("102 Secret"));
  g_signal_connect_swapped (ENROLMENT (club->pupils[0]), "received::tournament",
                            G_CALLBACK (heard_cb), heard);
  g_assert_true (chess_arbiter_import (club->arbiter, g_steal_pointer (&file), NULL));
  chess_arbiter_start_round (club->arbiter);
  g_assert_true (chess_arbiter_has_room_games (club->arbiter));
  WAIT_FOR (strstr (heard->str, "Cup") != NULL);
  g_assert_null (strstr (heard->str, "2015"));
  g_assert_null (strstr (heard->str, "Secret"));
  g_signal_handlers_disconnect_by_data (ENROLMENT (club->pupils[0]), heard);
}

static char *
mutate (const char *text, GRand *random)
{
  static const char alphabet[] = "0123456789 wb-+=UHZF\n\"{";
  char *copy = g_strdup (text);

  for (int i = g_rand_int_range (random, 1, 4); i > 0; i--)
    copy[g_rand_int_range (random, 0, (int) strlen (text))] =
        alphabet[g_rand_int_range (random, 0, sizeof alphabet - 1)];
  return copy;
}

static void
test_fuzz (Club *club, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *trf = chess_trf_write (TOURNAMENT (club));
  g_autofree char *file = chess_tournament_state_print (chess_arbiter_get_state (club->arbiter));

  SEND (CLIENT (club->pupils[0]), ChessTournamentPacket, trf);
  expect_refusal (CLIENT (club->pupils[0]), "forbidden");
  for (int i = 0; i < 500; i++)
    {
      g_autofree char *message = mutate (trf, random), *text = mutate (file, random);
      ChessTournamentState state;

      g_signal_emit_by_name (ENROLMENT (club->pupils[0]), "received::tournament",
                             CHESS_PACKET (ChessTournamentPacket, message, (gint64) 1 << i % 41));
      g_free (chess_bulletin_dup_headline (club->bulletin));
      chess_tournament_state_init (&state);
      if (chess_tournament_state_parse (&state, text))
        g_free (chess_tournament_state_print (&state));
      chess_tournament_state_clear (&state);
    }
  chess_arbiter_set_result (club->arbiter, 0, 1, CHESS_ROUND_NONE);
  WAIT_FOR (g_strcmp0 (BOARD (club->bulletin, 0)->note, "Called off, with no points") == 0);
}

int
main (int argc, char **argv)
{
  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/tournament/suggestion", Club, "A", set_up, test_suggestion, tear_down);
  g_test_add ("/tournament/wooden-boards", Club, "A\nB\nC", set_up, test_wooden_boards, tear_down);
  g_test_add ("/tournament/coming-and-going", Club, "A\nB\nC\nD\nE\nF\nG\nH", set_up,
              test_coming_and_going, tear_down);
  g_test_add ("/tournament/away-at-the-end", Club, "A\nB\nC\nD\nE\nF\nG\nH", set_up,
              test_away_at_the_end, tear_down);
  g_test_add ("/tournament/time-is-up", Club, NULL, set_up_room, test_time_is_up, tear_down);
  g_test_add ("/tournament/damaged-file", Club, "A", set_up, test_damaged_file, tear_down);
  g_test_add ("/tournament/two-rounds", Club, NULL, set_up_room, test_two_rounds, tear_down);
  g_test_add ("/tournament/adjourned", Club, NULL, set_up_room, test_adjourned, tear_down);
  g_test_add ("/tournament/decided-while-closed", Club, NULL, set_up_room,
              test_decided_while_closed, tear_down);
  g_test_add ("/tournament/take-back", Club, NULL, set_up_room, test_take_back, tear_down);
  g_test_add ("/tournament/import", Club, NULL, set_up_room, test_import, tear_down);
  g_test_add ("/tournament/fuzz", Club, NULL, set_up_room, test_fuzz, tear_down);
  return g_test_run ();
}
