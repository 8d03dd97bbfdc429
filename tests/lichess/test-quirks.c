/* Where the real server does what its specification does not say, and fair play without it. */

#include "base/process.h"
#include "core/fen.h"
#include "model/record-pgn.h"
#include "rig.h"

#define ITALIAN "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6"

static const ChessLichessTerms rapid = { .control = { 900000, 10000 } };

static guint
count_challenges (Rig *rig)
{
  return g_list_model_get_n_items (chess_lichess_lobby_get_challenges (rig->lobby));
}

static void
seek (Rig *rig)
{
  WAIT_FOR_MOCK ("open_streams seek", "0");
  chess_lichess_lobby_search (rig->lobby, NULL, &rapid);
  WAIT_FOR_MOCK ("open_streams seek", "1");
}

/* Its second is long, so that only a cancellation can end a request. */
static void
test_http_2 (Rig *rig, gconstpointer data)
{
  g_autofree char *certificate = g_build_filename (rig->home, "certificate.pem", NULL);
  g_autoptr (ChessLichessApi) api =
      chess_lichess_api_new (mock ("slow_tls '%s'", certificate), 10000);
  g_autoptr (GTlsDatabase) trusted = g_tls_file_database_new (certificate, NULL);

  g_tls_backend_set_default_database (g_tls_backend_get_default (), trusted);
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (GInputStream) stream = NULL;
      gboolean mute = i % 2;

      chess_lichess_api_open_async (api, mute ? "/mute" : "/api/board/seek", "time=10", cancellable,
                                    rig_keep_result, &result);
      WAIT_FOR_MOCK ("slow_tls_report", "http/1.1 1");
      if (mute)
        g_cancellable_cancel (cancellable);
      rig_await (&result);
      stream = chess_lichess_api_open_finish (result, NULL);
      g_assert_cmpint (stream == NULL, ==, mute);

      g_cancellable_cancel (cancellable);
      if (stream != NULL)
        g_input_stream_close (stream, cancellable, NULL);
      WAIT_FOR_MOCK ("slow_tls_report", "http/1.1 0");
    }
  g_tls_backend_set_default_database (g_tls_backend_get_default (), NULL);
}

static void
test_first_move (Rig *rig, gconstpointer color)
{
  gboolean white = g_str_equal (color, "white");

  rig_sign_in (rig);
  seek (rig);
  rig_start_game (rig, color);
  if (white)
    WAIT_FOR (rig_notices (rig, "Seconds left"));
  else
    g_assert_null (chess_game_get_notice (rig->game));

  rig_idle (30);
  mock ("finish aborted");
  WAIT_FOR (rig_notices (rig, white ? "Your first move did not come" : "opponent did not make"));
}

static void
test_moves_go_first (Rig *rig, gconstpointer data)
{
  g_autoptr (ChessLichessApi) api = chess_lichess_api_new (rig->url, 10000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) chat = NULL, move = NULL;

  mock ("fail /chat hang");
  chess_lichess_api_call_async (api, "GET", "/api/board/game/a/chat", NULL, cancellable,
                                rig_keep_result, &chat);
  WAIT_FOR_MOCK ("count /chat", "1");
  chess_lichess_api_play_async (api, "/api/board/game/a/resign", NULL, rig_keep_result, &move);
  rig_await (&move);
  g_assert_null (chat);
  g_cancellable_cancel (cancellable);
  rig_await (&chat);

  rig_start_game (rig, "");
  rig_move (rig, "e4");
  WAIT_FOR_MOCK ("moves", "e2e4");
  rig_idle (4); /* for the answer to be read, which frees the connection */
  mock ("play e7e5");
  rig_move (rig, "Nf3");
  WAIT_FOR_MOCK ("moves", "e2e4 e7e5 g1f3");
  g_assert_cmpint (mock_number ("connections /move/"), ==, 1);

  /* A move whose kept connection breaks is not sent twice. */
  mock ("fail /move/ lose-answer");
  mock ("play b8c6");
  WAIT_FOR (rig_count_moves (rig) == 4);
  mock ("silence game");
  rig_move (rig, "Bc4");
  WAIT_FOR_MOCK ("count /game/stream", "2");
  g_assert_cmpint (mock_number ("count /move/"), ==, 3);
}

static void
test_moves_share_a_connection (Rig *rig, gconstpointer data)
{
  g_autoptr (ChessLichessApi) api = chess_lichess_api_new (rig->url, 10000);

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (GAsyncResult) move = NULL;

      chess_lichess_api_play_async (api, "/api/board/game/a/move/e2e4", NULL, rig_keep_result,
                                    &move);
      rig_await (&move);
      rig_idle (1);
    }
  g_assert_cmpint (mock_number ("count /move/"), ==, 3);
  g_assert_cmpint (mock_number ("connections /move/"), ==, 1);
}

static void
test_rematch_declined (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("rematch");
  WAIT_FOR (count_challenges (rig) == 1);
  chess_lichess_lobby_dismiss (rig->lobby, "game0001");
  WAIT_FOR (count_challenges (rig) == 0);
}

static void
test_own_challenge (Rig *rig, gconstpointer old_token)
{
  rig_sign_in (rig);
  chess_lichess_lobby_search (rig->lobby, "Sokha", &(ChessLichessTerms){ .days = 3 });
  WAIT_FOR (count_challenges (rig) == 1);
  if (old_token)
    {
      mock ("age_tokens");
      mock ("cut event");
    }
  else
    {
      rig_open_account (rig, rig->url, RIG_AOIFE);
      rig_sign_in (rig);
    }
  WAIT_FOR_MOCK ("count 'GET /api/challenge'", "2");
  rig_idle (2);
  WAIT_FOR (count_challenges (rig) == 1);
}

static void
test_from_position (Rig *rig, gconstpointer data)
{
  g_autofree char *pgn = NULL;

  rig_start_game (rig,
                  "white 600+0 fromPosition 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1'");
  rig_move (rig, "O-O");
  WAIT_FOR_MOCK ("moves", "b1h1");
  mock ("play b8a8");
  WAIT_FOR (rig_count_moves (rig) == 2);
  pgn = chess_record_write_pgn (chess_game_get_record (rig->game), NULL);
  g_assert_nonnull (strstr (pgn, "O-O-O"));
}

static void
test_dropped_offers (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  mock ("forbid_take_backs");
  mock ("play e2e4 e7e5");
  rig_act (rig, CHESS_ACTION_TAKE_BACK);
  WAIT_FOR (rig_notices (rig, "did not pass on your request"));

  rig_act (rig, CHESS_ACTION_OFFER_DRAW);
  WAIT_FOR (chess_game_get_offer (rig->game, NULL) == CHESS_ACTION_OFFER_DRAW);
  rig_idle (6);
  g_assert_null (chess_game_get_notice (rig->game));

  mock ("play g1f3 b8c6");
  rig_act (rig, CHESS_ACTION_OFFER_DRAW);
  WAIT_FOR (rig_notices (rig, "did not pass on your offer"));
}

static void
test_pause (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("fail /seek busy");
  chess_lichess_lobby_search (rig->lobby, NULL, &rapid);
  WAIT_FOR (chess_lichess_search_is_held (chess_lichess_lobby_get_search (rig->lobby)));
  WAIT_FOR_MOCK ("open_streams seek", "1");
  g_assert_false (chess_lichess_search_is_held (chess_lichess_lobby_get_search (rig->lobby)));
  g_assert_no_error (rig->failure);
}

static void
test_export (Rig *rig, gconstpointer data)
{
  g_autofree char *pgn = NULL;

  rig_start_game (rig, "");
  mock ("play e2e4 e7e5 g1f3");
  mock ("finish timeout white");
  WAIT_FOR (rig->finished != NULL);
  pgn = chess_record_write_pgn (rig->finished, NULL);
  g_assert_nonnull (strstr (pgn, "[Site \"https://lichess.org/game0001\"]"));
  g_assert_nonnull (strstr (pgn, "[Termination \"abandoned\"]"));
  g_assert_true (g_regex_match_simple ("1\\. e4 e5 2\\. Nf3 { ?\\[%clk 0:10:00\\]", pgn, 0, 0));
}

/* Whether the next start would help, or play, after these moves. */
static gboolean
helps_after_restart (Rig *rig, const char *moves)
{
  g_autoptr (GAsyncResult) flushed = NULL;
  g_autoptr (ChessRecord) record = NULL;
  g_autoptr (ChessModel) model = NULL;
  ChessPosition start;

  chess_model_flush_async (rig->model, rig_keep_result, &flushed);
  rig_await (&flushed);
  model = rig_load_model (rig);

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  g_assert_true (chess_record_push_text (record, moves, ""));
  return chess_coach_check_history (chess_model_get_coach (model), NULL, record->history, NULL);
}

static void
test_restart_in_live_game (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("start_now");
  WAIT_FOR (rig->game != NULL);
  g_assert_false (helps_after_restart (rig, "a2a3"));

  mock ("finish resign white");
  WAIT_FOR (!chess_coach_is_banned (chess_model_get_coach (rig->model)));
  g_assert_true (helps_after_restart (rig, "a2a3"));
}

static void
test_restart_in_correspondence (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "white 3d");
  mock ("play " ITALIAN);
  WAIT_FOR (rig_count_moves (rig) == 10);
  g_assert_false (helps_after_restart (rig, ITALIAN));
  g_assert_false (helps_after_restart (rig, ITALIAN " a2a4"));
  g_assert_true (helps_after_restart (rig, "e2e4 e7e5"));

  mock ("finish draw");
  WAIT_FOR (rig->finished != NULL);
  g_assert_true (helps_after_restart (rig, ITALIAN));
}

int
main (int argc, char **argv)
{
  chess_process_init ();
  rig_init (&argc, &argv);
  rig_add ("/quirks/http-2", test_http_2, NULL);
  rig_add ("/quirks/first-move/ours", test_first_move, "white");
  rig_add ("/quirks/first-move/theirs", test_first_move, "black");
  rig_add ("/quirks/moves-go-first", test_moves_go_first, NULL);
  rig_add ("/quirks/moves-share-a-connection", test_moves_share_a_connection, NULL);
  rig_add ("/quirks/rematch-declined", test_rematch_declined, NULL);
  rig_add ("/quirks/own-challenge/listed", test_own_challenge, NULL);
  rig_add ("/quirks/own-challenge/old-token", test_own_challenge, "old");
  rig_add ("/quirks/from-position", test_from_position, NULL);
  rig_add ("/quirks/dropped-offers", test_dropped_offers, NULL);
  rig_add ("/quirks/pause", test_pause, NULL);
  rig_add ("/quirks/export", test_export, NULL);
  rig_add ("/quirks/restart/live", test_restart_in_live_game, NULL);
  rig_add ("/quirks/restart/correspondence", test_restart_in_correspondence, NULL);
  return rig_run ();
}
