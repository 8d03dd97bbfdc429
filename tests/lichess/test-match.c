/* Playing a game while all goes well. */

#include "rig.h"

#define CASTLING "'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1'"

static void
start_after_two_moves (Rig *rig)
{
  rig_start_game (rig, "");
  mock ("play e2e4 e7e5");
  WAIT_FOR (rig_count_moves (rig) == 2);
}

static void
expect_ending (Rig *rig, ChessResult result, ChessEnding ending)
{
  WAIT_FOR (rig->finished != NULL);
  g_assert_cmpint (rig->finished->outcome.result, ==, result);
  g_assert_cmpint (rig->finished->outcome.ending, ==, ending);
  g_assert_false (chess_lichess_games_any_live (rig->games));
  g_assert_null (chess_game_get_notice (rig->game));
  WAIT_FOR_MOCK ("open_streams game", "0");
}

static void
test_mate (Rig *rig, gconstpointer data)
{
  g_autofree char *id = g_strconcat (
      "lichess:game0001:", chess_learner_get_id (chess_model_get_learner (rig->model)), NULL);

  rig_start_game (rig, "black");
  mock ("play f2f3");
  rig_move (rig, "e5");
  WAIT_FOR_MOCK ("moves", "f2f3 e7e5");
  mock ("play g2g4");
  rig_move (rig, "Qh4");
  WAIT_FOR_MOCK ("moves", "f2f3 e7e5 g2g4 d8h4");
  g_assert_false (chess_game_allows_help (rig->game));
  mock ("finish mate black");

  expect_ending (rig, CHESS_RESULT_BLACK_WINS, CHESS_ENDING_CHECKMATE);
  g_assert_cmpstr (rig->finished->id, ==, id);
  g_assert_cmpstr (rig->finished->seats[CHESS_WHITE].name, ==, "Sokha");
  g_assert_cmpint (rig->turns, ==, 2);
  g_assert_true (chess_game_allows_help (rig->game));
}

/* The server's times are milliseconds, and stand still until both sides have moved. */
static void
test_clocks (Rig *rig, gconstpointer data)
{
  const ChessRecord *record;

  rig_start_game (rig, "white 900+10");
  record = chess_game_get_record (rig->game);
  rig_idle (1);
  chess_game_tick (rig->game);
  g_assert_cmpint (record->control.increment, ==, 10000);
  g_assert_cmpint (record->remaining[CHESS_WHITE], ==, 900000);

  mock ("play e2e4 e7e5");
  mock ("set_times 61000 123456");
  WAIT_FOR (record->remaining[CHESS_BLACK] == 123456);
  rig_idle (1);
  chess_game_tick (rig->game);
  g_assert_cmpint (record->remaining[CHESS_WHITE], <, 61000);
  g_assert_cmpint (record->remaining[CHESS_WHITE], >, 50000);
}

static void
test_castling (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "white 600+0 fromPosition " CASTLING);
  mock ("fail /move/e1g1 refuse");
  rig_move (rig, "O-O");
  WAIT_FOR_MOCK ("moves", "e1h1");
  mock ("play e8c8");
  WAIT_FOR (rig_count_moves (rig) == 2);
  for (int ply = 0; ply < 2; ply++)
    g_assert_cmpint (
        chess_move_kind (chess_history_get_move (chess_game_get_record (rig->game)->history, ply)),
        ==, CHESS_MOVE_CASTLE);
}

static void
test_chess960 (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "white 600+0 chess960 '1k6/6P1/8/8/8/8/8/RK6 w Q - 0 1'");
  rig_move (rig, "O-O-O");
  WAIT_FOR_MOCK ("moves", "b1a1");
  mock ("play b8b7");
  rig_move (rig, "g8=N");
  WAIT_FOR_MOCK ("moves", "b1a1 b8b7 g7g8n");
}

static void
test_unplayable (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  chess_lichess_games_open (rig->games, mock ("start white 3d horde"));
  WAIT_FOR (rig->failure != NULL);
  g_assert_error (rig->failure, CHESS_LICHESS_ERROR, CHESS_LICHESS_ERROR_UNPLAYABLE);
}

static void
test_draw (Rig *rig, gconstpointer data)
{
  start_after_two_moves (rig);
  mock ("offer draw");
  rig_act (rig, CHESS_ACTION_DECLINE);
  WAIT_FOR_MOCK ("count /draw/no", "1");

  rig_act (rig, CHESS_ACTION_OFFER_DRAW);
  WAIT_FOR (chess_game_get_offer (rig->game, NULL) == CHESS_ACTION_OFFER_DRAW);
  g_assert_false (rig_allows (rig, CHESS_ACTION_ACCEPT));
  mock ("say 'Black declines draw' lichess");
  WAIT_FOR (chess_game_get_offer (rig->game, NULL) == CHESS_ACTION_NONE);

  mock ("offer draw");
  rig_act (rig, CHESS_ACTION_ACCEPT);
  expect_ending (rig, CHESS_RESULT_DRAW, CHESS_ENDING_AGREEMENT);
}

static void
test_take_back (Rig *rig, gconstpointer data)
{
  start_after_two_moves (rig);
  mock ("offer takeback");
  rig_act (rig, CHESS_ACTION_ACCEPT);
  WAIT_FOR (rig_count_moves (rig) == 1);

  mock ("play c7c5");
  rig_act (rig, CHESS_ACTION_TAKE_BACK);
  WAIT_FOR (chess_game_get_offer (rig->game, NULL) == CHESS_ACTION_TAKE_BACK);
  g_assert_cmpint (rig_count_moves (rig), ==, 2);
  mock ("take_back 2");
  WAIT_FOR (rig_count_moves (rig) == 0);
}

static void
test_abort (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  g_assert_false (rig_allows (rig, CHESS_ACTION_RESIGN));
  rig_act (rig, CHESS_ACTION_ABORT);
  expect_ending (rig, CHESS_RESULT_NONE, CHESS_ENDING_ABORTED);
}

static void
test_resign (Rig *rig, gconstpointer data)
{
  start_after_two_moves (rig);
  g_assert_false (rig_allows (rig, CHESS_ACTION_ABORT));
  mock ("fail /resign html");
  rig_act (rig, CHESS_ACTION_RESIGN);
  WAIT_FOR (rig_notices (rig, "cannot be read"));
  rig_act (rig, CHESS_ACTION_RESIGN);
  expect_ending (rig, CHESS_RESULT_BLACK_WINS, CHESS_ENDING_RESIGNATION);
}

static void
test_opponent_leaves (Rig *rig, gconstpointer data)
{
  start_after_two_moves (rig);
  mock ("leave 600");
  WAIT_FOR (rig_notices (rig, "has left"));
  g_assert_false (rig_allows (rig, CHESS_ACTION_CLAIM_WIN));
  mock ("leave");
  WAIT_FOR (chess_game_get_notice (rig->game) == NULL);
  mock ("leave 2");
  rig_act (rig, CHESS_ACTION_CLAIM_WIN);
  expect_ending (rig, CHESS_RESULT_WHITE_WINS, CHESS_ENDING_ABANDONED);
}

/* Only the event stream says that it is over. */
static void
test_repetition_left_started (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  mock ("play g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
  rig_act (rig, CHESS_ACTION_CLAIM_DRAW);
  WAIT_FOR_MOCK ("count /draw/yes", "1");
  mock ("finish draw '' stuck");
  expect_ending (rig, CHESS_RESULT_DRAW, CHESS_ENDING_THREEFOLD);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  rig_add ("/match/mate", test_mate, NULL);
  rig_add ("/match/clocks", test_clocks, NULL);
  rig_add ("/match/castling", test_castling, NULL);
  rig_add ("/match/chess960", test_chess960, NULL);
  rig_add ("/match/unplayable", test_unplayable, NULL);
  rig_add ("/match/draw", test_draw, NULL);
  rig_add ("/match/take-back", test_take_back, NULL);
  rig_add ("/match/abort", test_abort, NULL);
  rig_add ("/match/resign", test_resign, NULL);
  rig_add ("/match/opponent-leaves", test_opponent_leaves, NULL);
  rig_add ("/match/repetition-left-started", test_repetition_left_started, NULL);

  return rig_run ();
}
