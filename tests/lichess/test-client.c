/* The account in the model: the library, fair play, and a change of learner. */

#include "lichess/manager.h"
#include "rig.h"

static gboolean
is_banned (Rig *rig)
{
  return chess_coach_is_banned (chess_model_get_coach (rig->model));
}

static ChessLibrary *
get_library (Rig *rig, RigLearner learner)
{
  return chess_learner_get_library (rig_get_learner (rig->model, learner));
}

/* The game as the next start would find it, or NULL. */
static ChessRecord *
read_from_disk (Rig *rig, RigLearner learner)
{
  g_autoptr (GAsyncResult) flushed = NULL;
  g_autoptr (GAsyncResult) opened = NULL;
  g_autoptr (ChessModel) model = NULL;
  g_autoptr (ChessGame) game = NULL;
  ChessLibrary *library;

  chess_model_flush_async (rig->model, rig_keep_result, &flushed);
  rig_await (&flushed);
  model = rig_load_model (rig);
  library = chess_learner_get_library (rig_get_learner (model, learner));
  chess_library_open_async (library, chess_game_get_record (rig->game)->id, NULL, rig_keep_result,
                            &opened);
  rig_await (&opened);
  game = chess_library_open_finish (library, opened, NULL);
  return game != NULL ? chess_record_dup (chess_game_get_record (game)) : NULL;
}

static void
assert_stored (Rig *rig, const char *moves, ChessResult result)
{
  g_autoptr (ChessRecord) record = read_from_disk (rig, RIG_AOIFE);
  g_autofree char *stored = NULL;

  g_assert_nonnull (record);
  stored = chess_record_dup_moves (record);
  g_assert_cmpstr (stored, ==, moves);
  g_assert_cmpint (record->outcome.result, ==, result);
  g_assert_cmpint (record->origin, ==, CHESS_ORIGIN_LICHESS);
  g_assert_null (read_from_disk (rig, RIG_DARA));
}

static void
start_by_post (Rig *rig)
{
  rig_start_game (rig, "white 3d");
  rig_move (rig, "e4");
  WAIT_FOR_MOCK ("moves", "e2e4");
}

static void
test_live_game_outlasts_a_switch (Rig *rig, gconstpointer data)
{
  rig_start_game (rig, "");
  g_assert_true (chess_model_get_game (rig->model) == rig->game);
  g_assert_true (is_banned (rig));

  rig_switch_learner (rig, RIG_DARA);
  mock ("play e2e4 e7e5");
  WAIT_FOR (rig_count_moves (rig) == 2);
  g_assert_true (is_banned (rig));
  g_assert_null (chess_model_get_game (rig->model));

  mock ("finish resign black");
  WAIT_FOR (rig->lobby == NULL);
  WAIT_FOR (chess_game_is_over (rig->game));
  g_assert_false (is_banned (rig));
  assert_stored (rig, "e2e4 e7e5", CHESS_RESULT_BLACK_WINS);
}

static void
test_return_reconnects (Rig *rig, gconstpointer data)
{
  start_by_post (rig);
  g_assert_false (is_banned (rig));

  rig_switch_learner (rig, RIG_DARA);
  WAIT_FOR_MOCK ("open_streams event", "0");
  WAIT_FOR_MOCK ("open_streams game", "0");
  g_assert_true (chess_game_is_paused (rig->game));
  mock ("play e7e5");

  rig_switch_learner (rig, RIG_AOIFE);
  g_assert_true (chess_model_get_game (rig->model) == rig->game);
  rig_move (rig, "Nf3");
  WAIT_FOR_MOCK ("moves", "e2e4 e7e5 g1f3");
  g_assert_cmpint (mock_number ("count /oauth"), ==, 1);
  assert_stored (rig, "e2e4 e7e5 g1f3", CHESS_RESULT_NONE);
}

static void
test_switch_ends_a_search (Rig *rig, gconstpointer data)
{
  rig_sign_in (rig);
  chess_lichess_lobby_search (rig->lobby, NULL, &(ChessLichessTerms){ .control = { 900000, 0 } });
  WAIT_FOR_MOCK ("open_streams seek", "1");
  rig_switch_learner (rig, RIG_DARA);
  WAIT_FOR_MOCK ("open_streams seek", "0");
}

static void
test_ended_unseen (Rig *rig, gconstpointer data)
{
  start_by_post (rig);
  rig_open_account (rig, rig->url, RIG_AOIFE);
  mock ("play e7e5");
  mock ("finish resign white");

  rig_sign_in (rig);
  WAIT_FOR (chess_game_is_over (rig->game));
  assert_stored (rig, "e2e4 e7e5", CHESS_RESULT_WHITE_WINS);
}

static void
test_deleted_and_restored (Rig *rig, gconstpointer data)
{
  start_by_post (rig);
  chess_library_delete (get_library (rig, RIG_AOIFE), chess_game_get_record (rig->game)->id);
  WAIT_FOR_MOCK ("open_streams game", "0");
  mock ("play e7e5");

  chess_library_restore (get_library (rig, RIG_AOIFE), chess_game_get_record (rig->game)->id);
  chess_model_set_game (rig->model, rig->game);
  WAIT_FOR (rig_count_moves (rig) == 2);
  assert_stored (rig, "e2e4 e7e5", CHESS_RESULT_NONE);
}

static void
test_entry_stays_listed (Rig *rig, gconstpointer data)
{
  g_autoptr (ChessLichessEntry) entry = NULL;
  g_autoptr (ChessLichessEntry) later = NULL;
  g_autofree char *detail = NULL;

  start_by_post (rig);
  entry = g_list_model_get_item (chess_lichess_games_get_entries (rig->games), 0);
  mock ("cut event");
  WAIT_FOR_MOCK ("count /account/playing", "2");
  mock ("play e7e5");
  WAIT_FOR (rig_count_moves (rig) == 2);

  later = g_list_model_get_item (chess_lichess_games_get_entries (rig->games), 0);
  g_assert_true (later == entry);
  g_object_get (entry, "detail", &detail, NULL);
  g_assert_cmpstr (detail, ==, "Your turn.");
}

static void
test_one_client_each (Rig *rig, gconstpointer data)
{
  ChessLichessManager *manager = chess_lichess_manager_new (rig->model, rig->url, RIG_SECOND);
  ChessLichessClient *first = chess_lichess_manager_ensure_client (manager);
  ChessLichessClient *second;

  rig_switch_learner (rig, RIG_DARA);
  second = chess_lichess_manager_ensure_client (manager);
  g_assert_true (chess_lichess_client_get_learner (second) ==
                 rig_get_learner (rig->model, RIG_DARA));

  rig_switch_learner (rig, RIG_AOIFE);
  g_assert_true (chess_lichess_manager_ensure_client (manager) == first);
  g_assert_null (chess_lichess_manager_get_quit_warning (manager));
  g_assert_finalize_object (manager);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  rig_add ("/client/switch/live-game", test_live_game_outlasts_a_switch, NULL);
  rig_add ("/client/switch/return", test_return_reconnects, NULL);
  rig_add ("/client/switch/search", test_switch_ends_a_search, NULL);
  rig_add ("/client/switch/one-each", test_one_client_each, NULL);
  rig_add ("/client/ended-unseen", test_ended_unseen, NULL);
  rig_add ("/client/deleted-and-restored", test_deleted_and_restored, NULL);
  rig_add ("/client/entry-stays-listed", test_entry_stays_listed, NULL);

  return rig_run ();
}
