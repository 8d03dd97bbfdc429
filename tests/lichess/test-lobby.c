/* Seeks, challenges and the list of running games. */

#include <string.h>

#include "rig.h"

static const ChessLichessTerms rapid = { .control = { 900000, 10000 } };
static const ChessLichessTerms blitz = { .control = { 300000, 3000 }, .rated = TRUE };

static void
expect_failure (Rig *rig, ChessLichessError code)
{
  WAIT_FOR (rig->failure != NULL);
  g_assert_error (rig->failure, CHESS_LICHESS_ERROR, (int) code);
  g_assert_null (chess_lichess_lobby_get_search (rig->lobby));
  g_clear_error (&rig->failure);
}

static guint
count_challenges (Rig *rig)
{
  return g_list_model_get_n_items (chess_lichess_lobby_get_challenges (rig->lobby));
}

static guint
count_games (Rig *rig)
{
  return g_list_model_get_n_items (chess_lichess_games_get_entries (rig->games));
}

static void
seek (Rig *rig)
{
  chess_lichess_lobby_search (rig->lobby, NULL, &rapid);
  WAIT_FOR_MOCK ("open_streams seek", "1");
}

/* It is asked for before the event stream is open, and must wait for that. */
static void
test_seek (Rig *rig, gconstpointer data)
{
  mock ("fail /stream/event html");
  rig_browse (rig);
  seek (rig);
  g_assert_cmpstr (mock ("form /seek"), ==, "rated=false&time=15&increment=10");
  g_assert_false (chess_lichess_games_any_live (rig->games));

  mock ("start black 900+10");
  WAIT_FOR (rig->game != NULL);
  g_assert_cmpint (chess_game_get_user_color (rig->game), ==, CHESS_BLACK);
  g_assert_true (chess_lichess_games_any_live (rig->games));
  g_assert_null (chess_lichess_lobby_get_search (rig->lobby));
  rig_idle (7);
  g_assert_no_error (rig->failure);
}

static void
test_seek_cancelled (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  seek (rig);
  rig_idle (1);
  chess_lichess_lobby_cancel_search (rig->lobby);
  WAIT_FOR_MOCK ("open_streams seek", "0");

  seek (rig);
  chess_lichess_lobby_cancel_search (rig->lobby);
  WAIT_FOR_MOCK ("open_streams seek", "0");
  g_assert_no_error (rig->failure);
}

static void
test_seek_expired (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  seek (rig);
  mock ("close seek");
  expect_failure (rig, CHESS_LICHESS_ERROR_NOBODY_FOUND);
}

static void
test_seek_clocks (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  chess_lichess_lobby_search (rig->lobby, NULL, &blitz);
  expect_failure (rig, CHESS_LICHESS_ERROR_BAD_CLOCK);
  g_assert_cmpint (mock_number ("count /seek"), ==, 0);

  mock ("fail /seek blitz");
  chess_lichess_lobby_search (rig->lobby, NULL, &rapid);
  WAIT_FOR (rig->failure != NULL);
  g_assert_nonnull (strstr (rig->failure->message, "Invalid time control"));
}

static void
challenge_friend (Rig *rig)
{
  rig_sign_in (rig);
  chess_lichess_lobby_search (rig->lobby, "Sokha", &blitz);
  WAIT_FOR (chess_lichess_search_get_id (chess_lichess_lobby_get_search (rig->lobby)) != NULL);
}

static void
test_friend_accepts (Rig *rig, gconstpointer data)
{
  challenge_friend (rig);
  g_assert_cmpstr (mock ("form /challenge/Sokha"), ==,
                   "rated=true&clock.limit=300&clock.increment=3&keepAliveStream=true");
  rig_idle (CHESS_LICHESS_PATIENCE + 2);
  g_assert_cmpint (mock_number ("open_streams challenge"), ==, 1);
  g_assert_cmpint (rig->challenges + count_challenges (rig), ==, 0);

  mock ("settle accepted");
  WAIT_FOR (rig->game != NULL);
  g_assert_null (chess_lichess_lobby_get_search (rig->lobby));
}

static void
test_friend_declines (Rig *rig, gconstpointer data)
{
  challenge_friend (rig);
  mock ("settle declined");
  expect_failure (rig, CHESS_LICHESS_ERROR_DECLINED);
}

static void
test_friend_cancelled (Rig *rig, gconstpointer data)
{
  challenge_friend (rig);
  chess_lichess_lobby_cancel_search (rig->lobby);
  WAIT_FOR_MOCK ("count /game0001/cancel", "1");
}

static void
test_friend_cancelled_early (Rig *rig, gconstpointer terms)
{
  rig_sign_in (rig);
  rig_idle (4);
  chess_lichess_lobby_search (rig->lobby, "sokha", terms);
  /* One step at a time, so that the request has arrived and its answer is still unread. */
  while (mock_number ("count /challenge/sokha") == 0)
    {
      g_main_context_iteration (NULL, FALSE);
      g_usleep (10000);
    }
  g_assert_null (chess_lichess_search_get_id (chess_lichess_lobby_get_search (rig->lobby)));
  chess_lichess_lobby_cancel_search (rig->lobby);
  WAIT_FOR_MOCK ("count /game0001/cancel", "1");
  g_assert_cmpint (count_challenges (rig), ==, 0);
}

static void
test_friend_unknown (Rig *rig, gconstpointer data)
{
  static const char *const names[] = { "nobody", "AI", "open", "../token", "a b", "" };

  rig_sign_in (rig);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      chess_lichess_lobby_search (rig->lobby, names[i], &blitz);
      expect_failure (rig, CHESS_LICHESS_ERROR_NO_SUCH_PLAYER);
    }
  g_assert_cmpint (mock_number ("count /challenge/"), ==, 1);
}

static void
test_friend_by_post (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  chess_lichess_lobby_search (rig->lobby, "Sokha", &(ChessLichessTerms){ .days = 3 });
  WAIT_FOR (count_challenges (rig) == 1);
  g_assert_null (chess_lichess_lobby_get_search (rig->lobby));
  g_assert_cmpstr (mock ("form /challenge/Sokha"), ==, "rated=false&days=3");

  chess_lichess_lobby_dismiss (rig->lobby, "game0001");
  WAIT_FOR (count_challenges (rig) == 0);
  g_assert_cmpint (mock_number ("count /cancel"), ==, 1);
}

static void
test_challenged (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("challenge 180+0");
  mock ("challenge 3d chess960");
  WAIT_FOR (count_challenges (rig) == 2);
  mock ("cut event");
  WAIT_FOR_MOCK ("count /stream/event", "2");

  chess_lichess_lobby_dismiss (rig->lobby, "game0001");
  WAIT_FOR (count_challenges (rig) == 1 && mock_number ("count /game0001/decline") == 1);
  chess_lichess_lobby_accept (rig->lobby, "game0002");
  WAIT_FOR (rig->game != NULL);
  g_assert_cmpint (count_challenges (rig), ==, 0);
  g_assert_cmpint (rig->challenges, ==, 2);

  chess_lichess_lobby_accept (rig->lobby, "game0001");
  expect_failure (rig, CHESS_LICHESS_ERROR_GONE);
}

static void
test_unplayable_challenges (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("challenge 600+0 atomic");
  mock ("challenge 60+0");
  WAIT_FOR (count_challenges (rig) == 2);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (ChessLichessEntry) entry =
          g_list_model_get_item (chess_lichess_lobby_get_challenges (rig->lobby), i);
      g_autofree char *detail = NULL;

      g_object_get (entry, "detail", &detail, NULL);
      g_assert_nonnull (strstr (detail, i == 0 ? "kind of chess" : "too fast"));
      g_assert_false (chess_lichess_entry_is_playable (entry));
    }
  rig_idle (2);
  g_assert_cmpint (rig->challenges + mock_number ("count /decline"), ==, 0);
}

/* Games that were there before are listed, and none is opened unasked. */
static void
test_resume (Rig *rig, gconstpointer data)
{
  mock ("start black 3d");
  mock ("play e2e4");
  rig_sign_in (rig);
  g_assert_cmpint (count_games (rig), ==, 1);
  g_assert_false (chess_lichess_games_any_live (rig->games));
  g_assert_cmpint (mock_number ("count /game/stream"), ==, 0);

  chess_lichess_games_open (rig->games, "game0001");
  WAIT_FOR (rig->game != NULL);
  g_assert_cmpint (rig_count_moves (rig), ==, 1);
  g_assert_cmpint (chess_game_get_record (rig->game)->control.base, ==, 0);
  g_assert_cmpint (chess_lichess_match_get_terms (rig->match)->days, ==, 3);
  g_assert_false (chess_game_allows_help (rig->game));

  chess_lichess_games_open (rig->games, "missing");
  expect_failure (rig, CHESS_LICHESS_ERROR_GONE);
}

static void
test_finished_unseen (Rig *rig, gconstpointer while_away)
{
  mock ("start white none");
  mock ("play e2e4 e7e5");
  rig_sign_in (rig);
  if (while_away)
    mock ("cut event");
  mock ("finish resign white");
  WAIT_FOR (rig->finished != NULL);
  g_assert_cmpint (chess_history_get_length (rig->finished->history), ==, 2);
  g_assert_cmpint (count_games (rig), ==, 0);
  g_assert_null (rig->game);
}

static void
test_live_elsewhere (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  mock ("start white 60+0");
  WAIT_FOR (chess_lichess_games_any_live (rig->games));
  mock ("cut event");
  mock ("finish outoftime black");
  WAIT_FOR (!chess_lichess_games_any_live (rig->games));
  g_assert_cmpint (mock_number ("count /game/stream"), ==, 0);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  rig_add ("/lobby/seek/paired", test_seek, NULL);
  rig_add ("/lobby/seek/cancelled", test_seek_cancelled, NULL);
  rig_add ("/lobby/seek/expired", test_seek_expired, NULL);
  rig_add ("/lobby/seek/clocks", test_seek_clocks, NULL);
  rig_add ("/lobby/friend/accepts", test_friend_accepts, NULL);
  rig_add ("/lobby/friend/declines", test_friend_declines, NULL);
  rig_add ("/lobby/friend/cancelled", test_friend_cancelled, NULL);
  rig_add ("/lobby/friend/cancelled-early", test_friend_cancelled_early, &blitz);
  rig_add ("/lobby/friend/correspondence-cancelled-early", test_friend_cancelled_early,
           &(ChessLichessTerms){ .days = 3 });
  rig_add ("/lobby/friend/unknown", test_friend_unknown, NULL);
  rig_add ("/lobby/friend/correspondence", test_friend_by_post, NULL);
  rig_add ("/lobby/challenged/answers", test_challenged, NULL);
  rig_add ("/lobby/challenged/unplayable", test_unplayable_challenges, NULL);
  rig_add ("/lobby/games/resume", test_resume, NULL);
  rig_add ("/lobby/games/finished-unseen", test_finished_unseen, NULL);
  rig_add ("/lobby/games/finished-while-away", test_finished_unseen, "away");
  rig_add ("/lobby/games/live-elsewhere", test_live_elsewhere, NULL);

  return rig_run ();
}
