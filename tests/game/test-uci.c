/* Other chess programs as opponents, well behaved and not. */

#include <string.h>

#include "game/game.h"
#include "game/human-player.h"
#include "game/uci-player.h"

static const char *
get_mock (void)
{
  return g_test_get_filename (G_TEST_DIST, "game", "mock-engine", NULL);
}

static ChessGame *
start_game (const char *program, const char *fault, int patience, gboolean chess960)
{
  ChessPosition start;
  ChessRecord *record;

  g_setenv ("MOCK_FAULT", fault, TRUE);
  chess_position_init_chess960 (&start, 518);
  start.setup.chess960 = chess960;
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  record->seats[CHESS_BLACK].kind = CHESS_SEAT_ENGINE;
  return chess_game_new (record, chess_human_player_new (),
                         chess_uci_player_new (program, patience), g_get_monotonic_time);
}

static const ChessHistory *
get_history (ChessGame *game)
{
  return chess_game_get_record (game)->history;
}

static void
play (ChessGame *game, const char *text)
{
  ChessMove move;

  g_assert_cmpint (
      chess_setup_parse_move (&chess_history_get_current (get_history (game))->setup, text, &move),
      ==, CHESS_NOTATION_OK);
  chess_player_move (chess_game_get_player (game, CHESS_WHITE), move);
}

static void
await_engine (ChessGame *game)
{
  while (chess_game_get_turn (game) == CHESS_BLACK && chess_game_get_failure (game) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_reply (ChessGame *game, const char *square)
{
  await_engine (game);
  g_assert_cmpstr (chess_game_get_failure (game), ==, NULL);
  g_assert_cmpstr (
      chess_square_name (chess_move_to (chess_history_get_move (get_history (game), 1))), ==,
      square);
}

static void
finish (ChessGame *game)
{
  g_assert_finalize_object (game);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_handshake (gconstpointer ending)
{
  ChessGame *game = start_game (get_mock (), "", CHESS_UCI_PATIENCE, FALSE);
  ChessUciPlayer *engine = CHESS_UCI_PLAYER (chess_game_get_player (game, CHESS_BLACK));

  g_setenv ("MOCK_DEFAULT", ending, TRUE);
  play (game, "e4");
  assert_reply (game, "e5");
  g_assert_cmpstr (chess_uci_player_get_name (engine), ==, "Mock 1.0");
  g_assert_cmpstr (chess_uci_player_get_option (engine, "Notes File"), ==, "");
  g_assert_cmpstr (chess_uci_player_get_option (engine, "Skill Level"), ==, "20");
  finish (game);
}

typedef struct
{
  const char *name;
  int patience;
  const char *words;
} Fault;

static const Fault faults[] = {
  { "illegal", CHESS_UCI_PATIENCE, "e8e6" }, { "no-move", CHESS_UCI_PATIENCE, "not allowed" },
  { "exits", CHESS_UCI_PATIENCE, "closed" }, { "endless", CHESS_UCI_PATIENCE, "closed" },
  { "silent", 1000, "did not answer" },      { "hangs", 1000, "did not answer" },
};

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  ChessGame *game = start_game (get_mock (), fault->name, fault->patience, FALSE);

  play (game, "e4");
  await_engine (game);
  g_assert_nonnull (strstr (chess_game_get_failure (game), fault->words));
  g_assert_cmpint (chess_history_get_length (get_history (game)), ==, 1);

  g_setenv ("MOCK_FAULT", "", TRUE);
  chess_game_set_paused (game, FALSE);
  assert_reply (game, "e5");
  finish (game);
}

static void
note (gboolean *happened)
{
  *happened = TRUE;
}

/* e5 would be a legal answer to 1. d4 too, but it answers a move that was taken back. */
static void
test_take_back (gconstpointer fault)
{
  ChessGame *game = start_game (get_mock (), fault, 2000, FALSE);
  gboolean searching = FALSE;

  g_signal_connect_swapped (chess_game_get_player (game, CHESS_BLACK), "ready", G_CALLBACK (note),
                            &searching);
  play (game, "e4");
  while (!searching)
    g_main_context_iteration (NULL, TRUE);
  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_TAKE_BACK);
  play (game, "d4");
  assert_reply (game, "d5");
  finish (game);
}

static void
test_cannot_play (void)
{
  ChessGame *missing = start_game ("/no/such/engine", "", CHESS_UCI_PATIENCE, FALSE);
  ChessGame *plain = start_game (get_mock (), "", CHESS_UCI_PATIENCE, TRUE);

  play (missing, "e4");
  await_engine (missing);
  g_assert_nonnull (strstr (chess_game_get_failure (missing), "could not be started"));
  play (plain, "e4");
  await_engine (plain);
  g_assert_nonnull (strstr (chess_game_get_failure (plain), "Chess960"));
  finish (missing);
  finish (plain);
}

static void
test_real_engine (gconstpointer program)
{
  ChessGame *game;

  if (!g_file_test (program, G_FILE_TEST_IS_EXECUTABLE))
    {
      g_test_skip ("It is not installed");
      return;
    }

  game = start_game (program, "", CHESS_UCI_PATIENCE, TRUE);
  play (game, "e4");
  await_engine (game);
  g_assert_cmpint (chess_history_get_length (get_history (game)), ==, 2);
  finish (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/uci/no-default", "", test_handshake);
  g_test_add_data_func ("/uci/empty-default", " <empty>", test_handshake);
  g_test_add_data_func ("/uci/take-back", "slow", test_take_back);
  g_test_add_data_func ("/uci/take-back-unheard", "deaf", test_take_back);
  g_test_add_func ("/uci/cannot-play", test_cannot_play);
  g_test_add_data_func ("/uci/stockfish", "/usr/games/stockfish", test_real_engine);
  g_test_add_data_func ("/uci/ours", g_getenv ("FICHEALL_CLI"), test_real_engine);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/uci/fault/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }

  return g_test_run ();
}
