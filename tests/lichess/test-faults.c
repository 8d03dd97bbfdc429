/* Playing while the connection and the server misbehave. */

#include "rig.h"

static void
expect_recovery (Rig *rig, const char *moves, int length)
{
  WAIT_FOR_MOCK ("moves", moves);
  WAIT_FOR (rig_count_moves (rig) == length && chess_game_get_notice (rig->game) == NULL);
}

typedef struct
{
  const char *path, *fault, *notice;
  int requests;
} MoveCase;

static const MoveCase move_cases[] = {
  { "/faults/move/request-lost", "lose-request", "cannot be reached", 2 },
  { "/faults/move/answer-lost", "lose-answer", "cannot be reached", 1 },
  { "/faults/move/html", "html", "cannot be read", 2 },
  { "/faults/move/busy", "busy", "Wait a minute", 2 },
};

/* The stream is deaf, so only a new one can tell what became of the move. */
static void
test_move_arrives_once (Rig *rig, gconstpointer data)
{
  const MoveCase *row = data;

  rig_start_game (rig, "");
  mock ("silence game");
  mock ("fail /move/ %s", row->fault);
  rig_move (rig, "e4");
  WAIT_FOR (rig_notices (rig, row->notice));
  g_assert_cmpint (rig_count_moves (rig), ==, 1);

  expect_recovery (rig, "e2e4", 1);
  mock ("play e7e5");
  expect_recovery (rig, "e2e4 e7e5", 2);
  g_assert_cmpint (mock_number ("count /move/"), ==, row->requests);
}

static void
test_move_refused (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  mock ("fail /move/ refuse");
  rig_move (rig, "e4");
  WAIT_FOR (rig_notices (rig, "did not accept that move"));
  g_assert_cmpint (rig_count_moves (rig), ==, 0);
  rig_move (rig, "d4");
  expect_recovery (rig, "d2d4", 1);
}

static void
watch_cb (ChessGame *game, ChessGameEvent event)
{
  g_assert_cmpint (event, !=, CHESS_GAME_TAKEN_BACK);
}

static void
test_older_state (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  g_signal_connect (rig->game, "changed", G_CALLBACK (watch_cb), NULL);
  mock ("offer draw");
  rig_move (rig, "e4");
  WAIT_FOR_MOCK ("moves", "e2e4");
  mock ("play e7e5");
  expect_recovery (rig, "e2e4 e7e5", 2);
}

static void
test_stream_lost (Rig *rig, gconstpointer how)
{
  rig_start_game (rig, "black");
  mock ("%s", (const char *) how);
  mock ("play e2e4");
  WAIT_FOR (chess_game_get_notice (rig->game) != NULL);
  g_assert_false (chess_lichess_match_is_connected (rig->match));
  expect_recovery (rig, "e2e4", 1);
  g_assert_cmpint (mock_number ("count /game/stream"), ==, 2);
}

static void
test_unknown_things (Rig *rig, gconstpointer data)
{
  static const char *const lines[] = {
    "{\"type\":\"novelty\",\"game\":7}",
    "{\"type\":\"gameStart\",\"game\":{\"gameId\":\"../../token\"}}",
    "{\"type\":\"challenge\",\"challenge\":[]}",
    "{\"type\":\"gameFinish\"}",
    "{\"type\":\"chatLine\",\"room\":\"player\",\"text\":\"\\ud83d\\ud83d\",\"username\":null}",
    "{\"type\":\"gameState\",\"moves\":\"\",\"status\":\"paused\",\"wtime\":\"x\",\"new\":{}}",
    "{\"type\":",
    "<html>",
    "[1]",
  };

  rig_start_game (rig, "black");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      mock ("send game '%s'", lines[i]);
      mock ("send event '%s'", lines[i]);
    }
  mock ("send game [ 200000");
  mock ("play e2e4");
  mock ("challenge");
  WAIT_FOR (rig->challenges == 1);
  expect_recovery (rig, "e2e4", 1);
  g_assert_cmpint (mock_number ("count /stream/"), ==, 2);
  g_assert_null (rig->finished);
}

/* Another program takes the event stream back each time. */
static void
test_back_off (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("set evicting yes");
  mock ("close event");
  WAIT_FOR_MOCK ("count /stream/event", "5");
  g_assert_cmpint (mock_number ("span /stream/event"), >=, 8);
  WAIT_FOR (chess_lichess_lobby_get_trouble (rig->lobby) != NULL);
}

static void
test_reconnection_earns_429 (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("fail /stream/event busy");
  mock ("cut event");
  WAIT_FOR (chess_lichess_error_is (chess_lichess_lobby_get_trouble (rig->lobby),
                                    CHESS_LICHESS_ERROR_BUSY));
  WAIT_FOR (chess_lichess_lobby_get_trouble (rig->lobby) == NULL);
  g_assert_cmpint (mock_number ("span /stream/event"), >=, 60);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (move_cases); i++)
    rig_add (move_cases[i].path, test_move_arrives_once, &move_cases[i]);
  rig_add ("/faults/move/refused", test_move_refused, NULL);
  rig_add ("/faults/move/older-state", test_older_state, NULL);
  rig_add ("/faults/stream/cut", test_stream_lost, "cut game");
  rig_add ("/faults/stream/closed", test_stream_lost, "close game");
  rig_add ("/faults/stream/silent", test_stream_lost, "silence game");
  rig_add ("/faults/stream/line-too-long", test_stream_lost, "send game x 300000");
  rig_add ("/faults/stream/impossible-moves", test_stream_lost,
           "send game '{\"type\":\"gameState\",\"moves\":\"e2e5\"}'");
  rig_add ("/faults/stream/unknown-things", test_unknown_things, NULL);
  rig_add ("/faults/stream/back-off", test_back_off, NULL);
  rig_add ("/faults/stream/busy", test_reconnection_earns_429, NULL);

  return rig_run ();
}
