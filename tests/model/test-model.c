/* Each learner has their own games and attempts, and each game has one live object. */

#include "model/homework.h"
#include "rig.h"

#define DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

static ChessModel *
open_sample (const char *name)
{
  g_autofree char *sql = rig_read_sample (name);

  rig_run_sql (rig_path (NULL), sql);
  return rig_open (NULL);
}

static ChessGame *
open_game (ChessModel *model, const char *id)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_library_open_async (rig_library (model), id, NULL, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  return chess_library_open_finish (rig_library (model), result, NULL);
}

static void
test_version_1 (void)
{
  ChessModel *model = open_sample ("version-1.sql");
  const ChessRecord *timed = chess_game_get_record (chess_model_get_game (model));

  g_assert_cmpuint (rig_count_learners (model), ==, 1);
  g_assert_cmpuint (rig_count_games (model), ==, 2);
  g_assert_cmpint (timed->remaining[CHESS_BLACK], ==, 85000);
  g_assert_cmpint (chess_move_kind (chess_history_get_move (timed->history, 0)), ==,
                   CHESS_MOVE_CASTLE);
  g_assert_true (chess_game_is_paused (chess_model_get_game (model)));
  rig_close (model);
}

static void
test_version_2 (void)
{
  g_autofree char *sql = rig_read_sample ("version-2.sql");
  g_autoptr (ChessGame) room = NULL, lichess = NULL;
  ChessLearner *learner;
  ChessModel *model;

  rig_run_sql (rig_path (NULL), sql);
  rig_run_sql (
      rig_path (NULL),
      "INSERT INTO games SELECT column1, 1, 0, white, NULL, 'remote', 'Seán', fen, 0, moves,"
      " times, 0, 0, 0, 0, result, ending, learner"
      " FROM games, (VALUES ('room:1:white'), ('lichess:abcd1234:second'))");
  model = rig_open (NULL);
  learner = chess_model_get_learner (model);
  g_assert_cmpuint (rig_count_learners (model), ==, 2);
  g_assert_cmpstr (chess_learner_get_name (learner), ==, "Órla");
  g_assert_cmpstr (chess_learner_get_language (learner), ==, "ga");
  g_assert_cmpstr (chess_learner_get_profile (learner)->place, ==, "rook/lines");
  g_assert_cmpint (rig_progress (learner, "rook/first")->stars, ==, 2);
  g_assert_cmpuint (rig_count_games (model), ==, 3);

  room = open_game (model, "room:1:white");
  lichess = open_game (model, "lichess:abcd1234:second");
  g_assert_cmpint (chess_game_get_record (room)->origin, ==, CHESS_ORIGIN_ROOM);
  g_assert_cmpint (chess_game_get_record (lichess)->origin, ==, CHESS_ORIGIN_LICHESS);
  rig_switch (model, rig_learner (model, 0));
  g_assert_cmpuint (rig_count_games (model), ==, 0);
  rig_close (model);
}

static void
test_version_3 (void)
{
  ChessModel *model = open_sample ("version-3.sql");
  ChessLearner *learner = chess_model_get_learner (model);

  g_assert_cmpint (chess_learner_get_profile (learner)->n_attempts, ==, 2);
  g_assert_cmpint (rig_progress (learner, "rook/first")->stars, ==, 3);
  g_assert_cmpint (rig_progress (learner, "rook/lines")->open_slips, ==, 4);
  g_assert_true (chess_record_was_helped (chess_game_get_record (chess_model_get_game (model)), 2));
  rig_close (model);
}

static void
test_version_4 (void)
{
  ChessModel *model = open_sample ("version-4.sql");
  ChessLearner *learner = chess_model_get_learner (model);
  ChessAttemptLog *log = chess_learner_get_log (learner);
  ChessAttempt early = {
    .id = "early", .kind = CHESS_ATTEMPT_PUZZLE, .item = "two", .rating = 500
  };
  const GPtrArray *attempts;

  /* One that is made while the log is being read is in it once. */
  chess_learner_record_attempt (learner, &early);
  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (log));
  chess_learner_record_attempt (learner, &early);

  attempts = chess_attempt_log_get_attempts (log);
  g_assert_cmpuint (attempts->len, ==, 5);
  for (guint i = 0; i < attempts->len; i++)
    {
      const ChessAttempt *attempt = attempts->pdata[i];

      g_assert_cmpint (attempt->score, ==, g_str_equal (attempt->item, "run") ? 11 : 0);
      if (g_str_equal (attempt->item, "one"))
        g_assert_true (attempt->mode == CHESS_ATTEMPT_MODE_THEME && attempt->rating == 640);
    }
  g_assert_cmpint (chess_ability_count_rated (chess_attempt_log_get_ability (log)), ==, 2);
  g_assert_cmpint (rig_progress (learner, "rook/first")->stars, ==, 3);
  rig_close (model);
}

static void
test_round_trip (void)
{
  static const char name[] = "Seán'); DROP TABLE games; -- អុក";
  ChessModel *model = rig_open (NULL);
  const ChessRecord *back;
  ChessRecord *record;
  ChessPosition start;

  g_assert_true (chess_position_parse_fen (&start, "1k6/8/8/8/8/8/8/6KR w H - 0 1", TRUE, NULL));
  record = chess_record_new (&start, (ChessTimeControl){ 180000, 2000 });
  record->seats[CHESS_BLACK].name = g_strdup (name);
  chess_model_start_game (model, record, NULL);
  chess_game_note_help (chess_model_get_game (model));
  rig_play (chess_model_get_game (model), "O-O");
  rig_close (model);

  model = rig_open (NULL);
  back = chess_game_get_record (chess_model_get_game (model));
  g_assert_cmpstr (back->seats[CHESS_BLACK].name, ==, name);
  g_assert_cmpstr (back->learner, ==, chess_learner_get_id (chess_model_get_learner (model)));
  g_assert_cmpint (chess_move_kind (chess_history_get_move (back->history, 0)), ==,
                   CHESS_MOVE_CASTLE);
  g_assert_cmpint (back->control.increment, ==, 2000);
  g_assert_true (chess_record_was_helped (back, 0));

  /* A take-back is no conflict with what was stored. */
  chess_player_act (chess_game_get_player (chess_model_get_game (model), CHESS_WHITE),
                    CHESS_ACTION_TAKE_BACK);
  rig_play (chess_model_get_game (model), "Kf2");
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  rig_close (model);
}

static void
test_one_live_object (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (ChessGame) first = g_object_ref (rig_start (model)), again = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  const char *id = chess_game_get_record (first)->id;

  rig_start (model);
  again = open_game (model, id);
  g_assert_true (again == first);
  chess_model_resume_game_async (model, id, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  g_assert_true (chess_model_get_game (model) == first);
  g_assert_false (chess_game_is_paused (first));
  g_clear_object (&result);
  rig_close (model);
}

static void
test_game_stays_with_its_learner (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (ChessGame) game = g_object_ref (rig_start (model));
  ChessLearner *first = chess_model_get_learner (model);

  rig_switch (model, chess_model_add_learner (model, "Brian"));
  rig_play (game, "e4");
  chess_model_set_game (model, game);
  g_assert_null (chess_model_get_game (model));
  g_assert_cmpuint (rig_count_games (model), ==, 0);

  rig_switch (model, first);
  g_assert_true (chess_model_get_game (model) == game);
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  rig_close (model);
}

static void
test_quick_switches (void)
{
  ChessModel *model = rig_open (NULL);

  rig_start (model);
  rig_switch (model, chess_model_add_learner (model, "Brian"));
  rig_play (rig_start (model), "e4");
  rig_switch (model, chess_model_add_learner (model, "Ciara"));
  rig_switch (model, rig_learner (model, 0));

  chess_model_switch_learner (model, rig_learner (model, 1));
  chess_model_switch_learner (model, rig_learner (model, 2));
  rig_flush (model);
  g_assert_cmpstr (chess_learner_get_name (chess_model_get_learner (model)), ==, "Ciara");
  g_assert_null (chess_model_get_game (model));
  g_assert_false (chess_learner_is_current (rig_learner (model, 0)));
  rig_close (model);

  model = rig_open (NULL);
  g_assert_cmpstr (chess_learner_get_name (chess_model_get_learner (model)), ==, "Ciara");
  rig_close (model);
}

static void
test_delete_learner (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (ChessLearner) gone = g_object_ref (chess_model_get_learner (model));
  g_autoptr (ChessGame) game = g_object_ref (rig_start (model));
  g_autofree char *enrolments =
      chess_dup_enrolments_folder (chess_learner_get_profile (gone)->identity);
  g_autofree char *class = g_build_filename (enrolments, "class", NULL);
  g_autofree char *homework = g_build_filename (class, CHESS_HOMEWORK_FILE, NULL);
  g_autofree char *stored = NULL;

  g_assert_cmpint (g_mkdir_with_parents (class, 0700), ==, 0);
  g_assert_true (g_file_set_contents (homework, "", -1, NULL));
  rig_solve (gone, "rook/lines", 3);
  chess_model_delete_learner (model, gone);
  g_assert_false (g_file_test (enrolments, G_FILE_TEST_EXISTS));
  rig_play (game, "e4");
  rig_solve (gone, "rook/first", 3);
  rig_flush (model);
  g_assert_true (chess_model_is_new (model));
  rig_close (model);

  stored = rig_dump (rig_path (NULL));
  g_assert_cmpstr (stored, ==, " learner \n");
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM attempts"), ==, 0);
}

static void
test_delete_and_restore (void)
{
  ChessModel *model = rig_open (NULL);
  g_autofree char *old = g_strdup (chess_game_get_record (rig_start (model))->id), *current = NULL;
  g_autoptr (ChessGame) back = NULL;

  rig_play (chess_model_get_game (model), "e4");
  current = g_strdup (chess_game_get_record (rig_start (model))->id);
  chess_library_delete (rig_library (model), old);
  chess_library_delete (rig_library (model), current);
  g_assert_null (chess_model_get_game (model));
  g_assert_cmpuint (rig_count_games (model), ==, 0);

  chess_library_restore (rig_library (model), old);
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  back = open_game (model, old);
  g_assert_cmpint (rig_length (back), ==, 1);
  rig_close (model);
}

static void
test_list (void)
{
  ChessModel *model = open_sample ("version-2.sql");
  GListModel *list = G_LIST_MODEL (rig_library (model));
  const ChessSeat random = { CHESS_SEAT_LEVEL, 0 };
  g_autoptr (ChessGameItem) item = NULL, same = NULL;
  g_autofree char *result = NULL;

  g_assert_cmpuint (rig_count_games (model), ==, 1);
  item = g_list_model_get_item (list, 0);
  g_assert_null (chess_game_item_get_record (item));
  RIG_WAIT_UNTIL (chess_game_item_get_record (item) != NULL);

  chess_player_act (chess_game_get_player (chess_model_get_game (model), CHESS_WHITE),
                    CHESS_ACTION_RESIGN);
  g_object_get (item, "result", &result, NULL);
  g_assert_cmpstr (result, ==, "You lost");
  RIG_WAIT_UNTIL (
      chess_ladder_get_score (chess_library_get_ladder (rig_library (model)), &random).lost == 1);
  g_assert_cmpint (chess_ladder_count_rated (chess_library_get_ladder (rig_library (model))), ==,
                   0);

  g_assert_cmpuint (rig_count_games (model), ==, 1);
  same = g_list_model_get_item (list, 0);
  g_assert_true (same == item);
  rig_close (model);
}

static void
test_review (void)
{
  ChessModel *model = open_sample ("version-2.sql");
  g_autoptr (GBytes) review = g_bytes_new_static ("a\0b", 3), back = NULL;
  g_autoptr (GAsyncResult) result = NULL;

  chess_library_save_review (rig_library (model), "game", review);
  chess_library_load_review_async (rig_library (model), "game", NULL, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  back = chess_library_load_review_finish (rig_library (model), result, NULL);
  g_assert_true (g_bytes_equal (back, review));

  chess_library_delete (rig_library (model), "game");
  rig_close (model);
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM reviews"), ==, 0);
}

static void
test_fair_play (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (GError) error = NULL;
  ChessRecord *record = chess_record_new_rematch (chess_game_get_record (rig_start (model)));

  record->seats[CHESS_BLACK].kind = CHESS_SEAT_LEVEL;
  chess_coach_set_banned (chess_model_get_coach (model), model, TRUE);
  g_assert_false (chess_model_start_game (model, record, &error));
  g_assert_error (error, CHESS_COACH_ERROR, CHESS_COACH_ERROR_BANNED);
  rig_start (model);
  g_assert_cmpuint (rig_count_games (model), ==, 2);
  rig_close (model);
}

static void
test_attempts (void)
{
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const ChessAttempt attempts[] = {
    { .item = "left", .result = CHESS_ATTEMPT_LEFT, .slips = 6, .hints = 2, .answer_shown = TRUE },
    { .item = "ahead", .slips = 1, .stars = 2, .time = now + 3650 * DAY },
    { .item = "mended", .slips = 1, .stars = 2, .time = now + 3650 * DAY },
    { .item = "mended", .stars = 3 },
    { .id = "once", .kind = CHESS_ATTEMPT_MISTAKE, .item = "game/3", .slips = 1 },
    { .id = "once", .kind = CHESS_ATTEMPT_MISTAKE, .item = "game/3", .slips = 1 },
  };
  ChessModel *model = rig_open (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (attempts); i++)
    chess_learner_record_attempt (chess_model_get_learner (model), &attempts[i]);

  /* As they are made, and as they are read. */
  for (int start = 0; start < 2; start++)
    {
      ChessLearner *learner = chess_model_get_learner (model);

      g_assert_cmpint (rig_progress (learner, "left")->stars, ==, 0);
      g_assert_cmpint (rig_progress (learner, "left")->open_slips, ==, 6);
      g_assert_cmpint (rig_progress (learner, "left")->shown, >=, now);
      g_assert_true (chess_progress_is_due (rig_progress (learner, "left"), now + DAY));
      g_assert_true (chess_progress_is_due (rig_progress (learner, "ahead"), now + DAY));
      g_assert_cmpint (rig_progress (learner, "ahead")->done, <=, now);
      g_assert_false (chess_progress_is_due (rig_progress (learner, "mended"), now + DAY));
      g_assert_true (chess_progress_is_due (rig_progress (learner, "mended"), now + 4 * DAY));
      g_assert_cmpint (rig_progress (learner, "game/3")->slips, ==, 0);
      rig_close (model);
      model = start == 0 ? rig_open (NULL) : NULL;
    }
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM attempts"), ==, 5);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/model/version-1", test_version_1);
  g_test_add_func ("/model/version-2", test_version_2);
  g_test_add_func ("/model/version-3", test_version_3);
  g_test_add_func ("/model/version-4", test_version_4);
  g_test_add_func ("/model/round-trip", test_round_trip);
  g_test_add_func ("/model/one-live-object", test_one_live_object);
  g_test_add_func ("/model/game-stays-with-its-learner", test_game_stays_with_its_learner);
  g_test_add_func ("/model/quick-switches", test_quick_switches);
  g_test_add_func ("/model/delete-learner", test_delete_learner);
  g_test_add_func ("/model/delete-and-restore", test_delete_and_restore);
  g_test_add_func ("/model/list", test_list);
  g_test_add_func ("/model/review", test_review);
  g_test_add_func ("/model/fair-play", test_fair_play);
  g_test_add_func ("/model/attempts", test_attempts);

  return g_test_run ();
}
