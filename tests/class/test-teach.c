/* Showing a board to a room, and asking it for a move. */

#include "../home.h"
#include "class/teach-lectern.h"
#include "class/teach-words.h"
#include "computer.h"
#include "core/notation.h"
#include "learn/course.h"
#include "learn/referee.h"
#include "room/status.h"

#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
#define SLIDE(client) chess_room_client_get_slide (client)

typedef struct
{
  Computer *teacher;
  ChessLectern *lectern;
  ChessInvitation invitation;
  ChessRoomClient *aoife, *dara;
} Club;

static void
open_room (Club *club, gboolean is_class)
{
  club->teacher = computer_new ("Teacher");
  if (is_class)
    computer_teach (club->teacher);
  else
    chess_room_session_host (SESSION (club->teacher));
  WAIT_FOR (CLIENT (club->teacher) != NULL && STATE (CLIENT (club->teacher)) == CHESS_ROOM_INSIDE);
  club->invitation = computer_get_invitation (club->teacher);
  club->lectern = chess_lectern_of (SESSION (club->teacher), club->teacher->model);
}

static void
set_up (Club *club, gconstpointer is_class)
{
  open_room (club, GPOINTER_TO_INT (is_class));
  club->aoife = visit (&club->invitation, "Aoife", NULL);
  club->dara = visit (&club->invitation, "Dara", NULL);
}

static void
tear_down (Club *club, gconstpointer unused)
{
  g_object_unref (club->aoife);
  g_object_unref (club->dara);
  computer_free (club->teacher);
  home_remove ();
}

static ChessMove
parse (const ChessSlide *slide, const char *text)
{
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&slide->setup, text, &move), ==, CHESS_NOTATION_OK);
  return move;
}

static gboolean
sees (Club *club, ChessRoomClient *client)
{
  g_autofree char *shown = chess_slide_print (chess_lectern_get_slide (club->lectern));
  g_autofree char *seen = SLIDE (client) != NULL ? chess_slide_print (SLIDE (client)) : NULL;

  return g_strcmp0 (shown, seen) == 0;
}

static void
wait_for_screens (Club *club)
{
  WAIT_FOR (sees (club, club->aoife) && sees (club, club->dara));
}

static void
show (Club *club, const char *fen)
{
  ChessSlide slide = { 0 };

  g_assert_true (chess_setup_parse_fen (&slide.setup, fen, FALSE, NULL));
  chess_lectern_show (club->lectern, &slide);
  wait_for_screens (club);
}

static void
show_move (Club *club, const char *move)
{
  chess_lectern_play (club->lectern, parse (chess_lectern_get_slide (club->lectern), move));
  wait_for_screens (club);
}

static ChessPoll *
ask (Club *club)
{
  chess_lectern_ask (club->lectern);
  wait_for_screens (club);
  return chess_lectern_get_poll (club->lectern);
}

static void
answer (Club *club, ChessRoomClient *client, ChessMove move)
{
  chess_room_client_answer (client, move);
  settle (client);
  settle (CLIENT (club->teacher));
}

static char *
dup_text (ChessPoll *poll, guint position, const char *property)
{
  char *text;

  g_object_get (peek_item (G_LIST_MODEL (poll), position), property, &text, NULL);
  return text;
}

static gboolean
has_text (ChessPoll *poll, guint position, const char *property, const char *expected)
{
  g_autofree char *text = dup_text (poll, position, property);

  return g_str_equal (text, expected);
}

static void
test_every_screen (Club *club, gconstpointer unused)
{
  g_autoptr (GArray) marks = chess_marks_new ();
  g_autoptr (ChessRoomClient) late = NULL;

  show (club, BACK_RANK);
  show_move (club, "Ra8");
  g_assert_true (chess_setup_is_checkmate (&SLIDE (club->dara)->setup));

  chess_lectern_go_back (club->lectern);
  chess_marks_add_arrow (marks, CHESS_MARK_RED, 0, 56);
  chess_lectern_draw (club->lectern, marks);
  wait_for_screens (club);
  g_assert_cmpint (SLIDE (club->dara)->setup.turn, ==, CHESS_WHITE);
  g_assert_cmpuint (SLIDE (club->dara)->n_marks, ==, 1);
  g_assert_cmpint (SLIDE (club->dara)->marks[0].to, ==, 56);

  late = visit (&club->invitation, "Late", NULL);
  WAIT_FOR (sees (club, late));
  show (club, "8/8/8/3R4/8/8/8/8 w - - 0 1");

  /* It is nobody's game, so it is left in nobody's Games. */
  settle (CLIENT (club->teacher));
  g_assert_null (chess_room_client_get_game (CLIENT (club->teacher)));
  g_assert_null (chess_room_client_get_game (club->aoife));

  chess_lectern_put_away (club->lectern);
  WAIT_FOR (SLIDE (club->aoife) == NULL && SLIDE (late) == NULL);
}

static void
test_ask (Club *club, gconstpointer unused)
{
  ChessMove mate, other;
  ChessPoll *poll;

  show (club, BACK_RANK);
  poll = ask (club);
  mate = parse (SLIDE (club->aoife), "Ra8");
  other = parse (SLIDE (club->aoife), "Ra2");
  answer (club, club->aoife, other);
  answer (club, club->dara, other);
  g_assert_true (has_text (poll, 0, "names", "Aoife · Dara"));
  answer (club, club->aoife, mate);
  g_assert_true (has_text (poll, 0, "names", "Dara") && has_text (poll, 1, "names", "Aoife"));
  g_assert_cmpuint (chess_poll_count_answers (poll), ==, 2);
  g_assert_cmpuint (chess_lectern_count_audience (club->lectern), ==, 2);
  g_assert_cmpuint (SLIDE (club->dara)->n_marks + SLIDE (club->dara)->n_right, ==, 0);

  chess_lectern_try_answer (club->lectern, other);
  wait_for_screens (club);
  g_assert_cmpint (SLIDE (club->dara)->question + SLIDE (club->dara)->n_right, ==, 0);
  SEND (club->dara, ChessAnswerPacket, 1, "a1a8");
  settle (club->dara);
  settle (CLIENT (club->teacher));
  g_assert_true (has_text (poll, 1, "names", "Aoife"));

  WAIT_FOR (chess_lectern_can_reveal (club->lectern));
  chess_lectern_reveal (club->lectern);
  wait_for_screens (club);
  g_assert_true (chess_setup_is_checkmate (&SLIDE (club->aoife)->setup));
  g_assert_true (chess_slide_approves (SLIDE (club->aoife), mate));
  g_assert_false (chess_slide_approves (SLIDE (club->dara), other));
}

static void
test_puzzle (Club *club, gconstpointer unused)
{
  ChessPuzzleSet *puzzles = chess_lectern_get_puzzles (club->lectern);
  g_autofree char *task = NULL;
  g_autofree char *point = NULL;
  ChessMoveList list;
  ChessPuzzle puzzle;
  ChessPoll *poll;
  ChessSetup after;

  chess_lectern_show_puzzles (club->lectern, CHESS_SKILL_MATE_IN_1, 500);
  poll = ask (club);
  task = chess_slide_dup_caption (SLIDE (club->aoife), puzzles);
  g_assert_true (g_str_has_suffix (task, "Give checkmate in one move."));
  g_assert_true (chess_puzzle_set_find (puzzles, SLIDE (club->aoife)->puzzle, &puzzle));

  chess_setup_list_moves (&SLIDE (club->dara)->setup, &list);
  do
    after = chess_setup_after (&SLIDE (club->dara)->setup, list.moves[--list.count]);
  while (list.count > 0 && chess_setup_is_checkmate (&after));
  answer (club, club->aoife, puzzle.moves[1]);
  answer (club, club->dara, list.moves[list.count]);
  if (g_list_model_get_n_items (G_LIST_MODEL (poll)) > 1)
    {
      WAIT_FOR (!has_text (poll, 1, "remark", ""));
      g_assert_cmpint (chess_tally_is_right (peek_item (G_LIST_MODEL (poll), 1)), ==,
                       chess_setup_is_checkmate (&after));
    }
  WAIT_FOR (chess_tally_is_right (peek_item (G_LIST_MODEL (poll), 0)));

  WAIT_FOR (chess_lectern_can_reveal (club->lectern));
  chess_lectern_reveal (club->lectern);
  wait_for_screens (club);
  point = chess_slide_dup_caption (SLIDE (club->aoife), puzzles);
  g_assert_cmpstr (point, !=, task);
  g_assert_true (chess_slide_approves (SLIDE (club->aoife), puzzle.moves[1]));

  chess_lectern_go_on (club->lectern);
  g_assert_cmpstr (chess_lectern_get_slide (club->lectern)->puzzle, !=, puzzle.id);
  g_assert_null (chess_lectern_get_poll (club->lectern));
}

static void
test_lesson (Club *club, gconstpointer unused)
{
  const ChessLesson *lesson =
      chess_course_find_skill (chess_course_get_default (), CHESS_SKILL_FORK);
  const ChessStep *last = lesson->steps->pdata[lesson->steps->len - 1];

  chess_lectern_show_lesson (club->lectern, lesson, 0);
  g_assert_false (chess_lectern_can_go_back (club->lectern));
  while (!g_str_equal (chess_lectern_get_slide (club->lectern)->step, last->key))
    {
      WAIT_FOR (chess_lectern_can_go_on (club->lectern));
      chess_lectern_go_on (club->lectern);
      wait_for_screens (club);
      g_assert_cmpstr (chess_slide_get_title (SLIDE (club->dara)), ==, lesson->title);
    }
  chess_lectern_go_back (club->lectern);
  g_assert_cmpstr (chess_lectern_get_slide (club->lectern)->step, !=, last->key);
}

static void
test_cues (Club *club, gconstpointer unused)
{
  const ChessLesson *rook = chess_course_get_default ()->lessons->pdata[0];
  ChessMove direct, long_way;
  ChessPoll *poll;

  chess_lectern_show_lesson (club->lectern, rook, 0);
  g_assert_cmpint (chess_lectern_get_cue (club->lectern), ==, CHESS_CUE_ASK);
  poll = ask (club);
  g_assert_cmpint (chess_lectern_get_cue (club->lectern), ==, CHESS_CUE_REVEAL);

  direct = parse (SLIDE (club->aoife), "d2d6");
  long_way = parse (SLIDE (club->dara), "d2h2");
  answer (club, club->aoife, direct);
  answer (club, club->dara, long_way);
  WAIT_FOR (!has_text (poll, 0, "remark", "") && !has_text (poll, 1, "remark", ""));
  g_assert_true (has_text (poll, 1, "remark", "There is a shorter way."));

  WAIT_FOR (chess_lectern_can_reveal (club->lectern));
  chess_lectern_reveal (club->lectern);
  wait_for_screens (club);
  g_assert_true (chess_slide_approves (SLIDE (club->aoife), direct));
  g_assert_false (chess_slide_approves (SLIDE (club->dara), long_way));
  g_assert_cmpint (chess_lectern_get_cue (club->lectern), ==, CHESS_CUE_GO_ON);

  chess_lectern_try_answer (club->lectern, long_way);
  g_assert_cmpint (chess_lectern_get_cue (club->lectern), ==, CHESS_CUE_REVEAL);
}

/* Each move of the way that is shown is right, however many stars are left. */
static void
test_shortest_ways (void)
{
  GPtrArray *lessons = chess_course_get_default ()->lessons;

  for (guint i = 0; i < lessons->len; i++)
    for (guint j = 0; j < ((ChessLesson *) lessons->pdata[i])->steps->len; j++)
      {
        const ChessStep *step = ((ChessLesson *) lessons->pdata[i])->steps->pdata[j];
        g_autoptr (ChessTalk) first = NULL;
        g_autoptr (ChessTalk) talk = NULL;

        if (step->kind != CHESS_STEP_STARS)
          continue;
        first = chess_talk_new_for_step (step);
        talk = chess_talk_work_out (first);
        for (int turn = 0; turn < (int) talk->answers->len; turn++)
          {
            g_autoptr (ChessFeedback) feedback =
                chess_talk_judge (talk, turn, g_array_index (talk->answers, ChessMove, turn));

            g_assert_cmpint (feedback->kind, !=, CHESS_FEEDBACK_WRONG);
          }
      }
}

/* So a teacher who knows no chess can always press on to the answer. */
static void
test_every_step (void)
{
  GPtrArray *lessons = chess_course_get_default ()->lessons;

  for (guint i = 0; i < lessons->len; i++)
    for (guint j = 0; j < ((ChessLesson *) lessons->pdata[i])->steps->len; j++)
      {
        const ChessStep *step = ((ChessLesson *) lessons->pdata[i])->steps->pdata[j];
        g_autoptr (ChessTalk) opening = chess_talk_new_for_step (step);
        g_autoptr (ChessTalk) talk = NULL;
        g_autofree char *caption = NULL;
        const ChessSlide *end;

        talk = chess_talk_work_out (opening);
        end = &g_array_index (talk->pages, ChessTalkPage, talk->pages->len - 1).slide;
        caption = chess_slide_dup_caption (end, NULL);
        if (end->explains != (step->kind != CHESS_STEP_SHOW) || caption == NULL ||
            *caption == '\0' || (talk->answers->len > 0) != chess_referee_takes (step))
          g_test_fail_printf ("%s does not end in its answer", step->key);
      }
}

static void
start_game (Club *club)
{
  SEND (club->aoife, ChessOfferPacket, .start.control.base = 600000);
  WAIT_FOR (COUNT (club->dara, tables) == 1);
  chess_table_item_take (ITEM (club->dara, tables, 0));
  WAIT_FOR (count_moves (club->aoife) == 0 && count_moves (club->dara) == 0);
  play (club->aoife, "e4");
  WAIT_FOR (count_moves (club->dara) == 1);
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_games_wait (Club *club, gconstpointer unused)
{
  ChessRoom *room = chess_room_session_get_room (SESSION (club->teacher));
  g_autofree char *notice = NULL;
  ChessGame *game;
  int returns = 0;

  start_game (club);
  game = ((ChessTable *) room->tables->pdata[0])->game;
  chess_lectern_show_game (club->lectern, chess_game_get_record (game)->history);
  wait_for_screens (club);
  g_assert_cmpint (SLIDE (club->aoife)->setup.turn, ==, CHESS_BLACK);
  g_assert_true (chess_game_is_paused (game));
  notice = chess_room_describe_notice (club->dara);
  g_assert_cmpstr (notice, ==, "Your game is paused while the host shows a board.");

  /* A move that is made meanwhile waits too. */
  play (club->dara, "e5");
  settle (club->dara);
  g_assert_true (chess_game_is_paused (game));

  g_signal_connect_swapped (club->aoife, "game-started", G_CALLBACK (count_cb), &returns);
  chess_lectern_put_away (club->lectern);
  WAIT_FOR (count_moves (club->aoife) == 2);
  g_assert_false (chess_game_is_paused (game));
  g_assert_cmpint (returns, ==, 1);
}

static void
test_restart (Club *club, gconstpointer is_class)
{
  start_game (club);
  show (club, BACK_RANK);
  computer_free (club->teacher);
  open_room (club, GPOINTER_TO_INT (is_class));

  WAIT_FOR (SLIDE (club->aoife) == NULL && SLIDE (club->dara) == NULL);
  play (club->dara, "e5");
  WAIT_FOR (count_moves (club->aoife) == 2);
  g_assert_cmpuint (COUNT (club->aoife, tables), ==, 1);
}

static void
test_show_then_pair (Club *club, gconstpointer unused)
{
  show (club, BACK_RANK);
  SEND (CLIENT (club->teacher), ChessPairPacket);
  WAIT_FOR (count_moves (club->aoife) == 0 && !get_boolean (club->lectern, "showing"));
  g_assert_null (SLIDE (club->aoife));
  g_assert_cmpint (chess_setup_count_moves (
                       &chess_history_get_current (get_record (club->aoife)->history)->setup),
                   ==, 20);
}

/* The position in the latest game that @stranger was sent. */
static gboolean
watches (Club *club, Stranger *stranger)
{
  for (GList *link = stranger->heard.tail; link != NULL; link = link->prev)
    {
      g_autoptr (ChessPacket) packet = chess_packet_parse (link->data, strlen (link->data));
      const ChessGamePacket *game = CHESS_PACKET_AS (ChessGamePacket, packet);
      g_autoptr (ChessRecord) record =
          game != NULL ? chess_game_info_create_record (&game->game, "") : NULL;

      g_assert_null (packet->type->capability);
      if (record != NULL)
        return chess_setup_same (&chess_history_get_current (record->history)->setup,
                                 &chess_lectern_get_slide (club->lectern)->setup);
    }
  return FALSE;
}

static void
test_released_client (Club *club, gconstpointer unused)
{
  g_autoptr (Stranger) old = stranger_new (&(Room){ .invitation = club->invitation });
  g_autofree char *hello = chess_packet_print (CHESS_PACKET (
      ChessHelloPacket, CHESS_ROOM_VERSION, "Old", WHITE_TOKEN, club->invitation.secret));

  soup_websocket_connection_send_text (old->websocket, hello);
  show (club, BACK_RANK);
  WAIT_FOR (watches (club, old));
  show_move (club, "Ra2");
  WAIT_FOR (watches (club, old));
  chess_lectern_go_back (club->lectern);
  WAIT_FOR (watches (club, old));
  show_move (club, "Ra8");
  WAIT_FOR (watches (club, old));
  chess_lectern_go_back (club->lectern);
  WAIT_FOR (watches (club, old));
  chess_lectern_show_start (club->lectern);
  WAIT_FOR (watches (club, old));
  g_assert_cmpuint (chess_lectern_count_audience (club->lectern), ==, 2);
}

static void
test_pupil_is_no_teacher (Club *club, gconstpointer unused)
{
  ChessRoom *room = chess_room_session_get_room (SESSION (club->teacher));
  ChessPoll *poll;
  int overheard = 0;

  show (club, BACK_RANK);
  poll = ask (club);
  g_signal_connect_swapped (club->dara, "received", G_CALLBACK (count_cb), &overheard);

  SEND (club->aoife, ChessSlidePacket, "8/8/8/8/8/8/8/8");
  expect_refusal (club->aoife, "forbidden");
  SEND (club->aoife, ChessShowPacket);
  expect_refusal (club->aoife, "forbidden");
  SEND (club->aoife, ChessCancelPacket, chess_room_find_board (room)->id);
  expect_refusal (club->aoife, "invalid");
  SEND (club->aoife, ChessAnswerPacket, 1, "a1b2");
  expect_refusal (club->aoife, "invalid");
  SEND (club->aoife, ChessMovePacket, chess_room_find_board (room)->id, "a1a8");
  SEND (club->aoife, ChessAnswerPacket, 1, "a1a2", ME (club->dara));
  settle (club->aoife);
  settle (CLIENT (club->teacher));
  settle (club->dara);

  g_assert_true (has_text (poll, 0, "names", "Aoife"));
  g_assert_cmpuint (chess_poll_count_answers (poll), ==, 1);
  g_assert_cmpint (overheard, ==, 0);
  g_assert_true (sees (club, club->dara));
  g_assert_cmpint (chess_game_get_turn (chess_room_find_board (room)->game), ==, CHESS_WHITE);
}

/* Any values in an answer leave the question working, and any in a slide can be put into words. */
static void
test_fuzz (Club *club, gconstpointer unused)
{
  static const char *const texts[] = {
    "",    " ", "/",    "a1a8",        "Ra8#",    "e1g1",  "a1a8k",
    "O-O", "ក", "fork", "AGa1a1 XRz9", BACK_RANK, "rook/", "8/8/8/8/8/8/8/8"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  ChessPoll *poll;

  show (club, BACK_RANK);
  poll = ask (club);
  for (int i = 0; i < 2000; i++)
    {
      const char *pick[7];
      ChessSlide slide;

      for (gsize j = 0; j < G_N_ELEMENTS (pick); j++)
        pick[j] = texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
      if (i < 60)
        SEND (club->aoife, ChessAnswerPacket, i % 3, pick[0], pick[1]);
      if (!chess_slide_read (&slide, &(ChessSlidePacket){ { NULL },
                                                          pick[0],
                                                          pick[1],
                                                          pick[2],
                                                          pick[3],
                                                          pick[4],
                                                          pick[5],
                                                          pick[6],
                                                          .explains = i % 2 }))
        continue;
      g_assert_null (chess_slide_dup_caption (&slide, chess_lectern_get_puzzles (club->lectern)));
      g_free (chess_slide_dup_news (&slide, &SLIDE (club->dara)->setup));
    }

  SEND (club->aoife, ChessAnswerPacket, 1, "a1a3");
  SEND (club->dara, ChessAnswerPacket, 1, "a1a3");
  WAIT_FOR (g_list_model_get_n_items (G_LIST_MODEL (poll)) == 1 &&
            chess_poll_count_answers (poll) == 2);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (Club *club, gconstpointer is_class);
    gboolean in_any_room;
  } tests[] = {
    { "every-screen", test_every_screen, TRUE },
    { "ask", test_ask, TRUE },
    { "puzzle", test_puzzle },
    { "lesson", test_lesson },
    { "cues", test_cues },
    { "games-wait", test_games_wait },
    { "restart", test_restart },
    { "show-then-pair", test_show_then_pair, TRUE },
    { "released-client", test_released_client },
    { "pupil-is-no-teacher", test_pupil_is_no_teacher, TRUE },
    { "fuzz", test_fuzz },
  };

  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    for (int is_class = !tests[i].in_any_room; is_class <= TRUE; is_class++)
      {
        g_autofree char *path =
            g_strdup_printf ("/teach/%s/%s", is_class ? "class" : "room", tests[i].name);

        g_test_add (path, Club, GINT_TO_POINTER (is_class), set_up, tests[i].run, tear_down);
      }
  g_test_add_func ("/teach/shortest-ways", test_shortest_ways);
  g_test_add_func ("/teach/every-step", test_every_step);
  return g_test_run ();
}
