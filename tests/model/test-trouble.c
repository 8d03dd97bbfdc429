/* A full disk, a lock and a second program on the same home lose nothing. */

#include <glib/gstdio.h>

#include "faulty-disk.h"
#include "rig.h"

static gboolean
has_problem (ChessModel *model, const char *words)
{
  g_autofree char *problem = chess_model_dup_problem (model);

  return problem != NULL && strstr (problem, words) != NULL;
}

static void
assert_last_game (int length)
{
  ChessModel *model = rig_open (NULL);

  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, length);
  rig_close (model);
}

static void
assert_stored (const char *expected)
{
  g_autofree char *stored = rig_dump (rig_path (NULL));

  g_assert_cmpstr (stored, ==, expected);
}

/* Returns with one move saved and four waiting. */
static ChessModel *
play_into (Fault fault, const char *words)
{
  ChessModel *model = rig_open (NULL);

  rig_play (rig_start (model), "e4");
  g_assert_true (rig_flush (model));
  faulty_disk_fail (fault, 0, G_MAXINT);
  rig_play (chess_model_get_game (model), "e5 Nf3 Nc6 Bb5");
  RIG_WAIT_UNTIL (has_problem (model, words));
  return model;
}

static void
test_retried_by_itself (gconstpointer fault)
{
  ChessModel *model = play_into (GPOINTER_TO_INT (fault), "saving starts again");

  g_assert_false (rig_flush (model));
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  faulty_disk_fail (FAULT_NONE, 0, 0);
  RIG_WAIT_UNTIL (!has_problem (model, ""));
  assert_last_game (5);
  rig_close (model);
}

static void
test_retried_at_quit (void)
{
  ChessModel *model = play_into (FAULT_FULL, "disk is full");

  faulty_disk_fail (FAULT_NONE, 0, 0);
  rig_close (model);
  assert_last_game (5);
}

static void
test_save_elsewhere (void)
{
  ChessModel *model = play_into (FAULT_FULL, "disk is full");
  g_autofree char *stick = g_path_get_dirname (rig_path ("stick/file")), *saved = NULL;
  g_autoptr (GFile) folder = g_file_new_for_path (stick);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GDir) names = NULL;

  chess_learner_set_name (chess_model_get_learner (model), "../Ó: Néill?");
  chess_model_save_elsewhere_async (model, folder, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  g_assert_true (chess_model_save_elsewhere_finish (model, result, NULL));
  g_clear_object (&result);
  rig_close (model);

  faulty_disk_fail (FAULT_NONE, 0, 0);
  assert_last_game (1);
  names = g_dir_open (stick, 0, NULL);
  saved = g_build_filename (stick, g_dir_read_name (names), NULL);
  model = rig_open (NULL);
  g_assert_true (rig_import (model, saved, NULL));
  g_assert_cmpuint (rig_count_learners (model), ==, 1);
  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, 5);
  rig_close (model);
}

static sqlite3 *
hold_lock (void)
{
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (rig_path (NULL), &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 30000);
  g_assert_true (chess_db_script (db, "BEGIN EXCLUSIVE", NULL));
  return db;
}

static void
test_quit_while_locked (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (sqlite3) lock = NULL;

  rig_play (rig_start (model), "e4");
  g_assert_true (rig_flush (model));
  lock = hold_lock ();
  rig_play (chess_model_get_game (model), "e5 Nf3");
  rig_solve (chess_model_get_learner (model), "rook/lines", 2);
  rig_close (model);

  /* The work is there even while the lock lasts. */
  assert_last_game (3);
  g_clear_pointer (&lock, sqlite3_close);

  model = rig_open (NULL);
  g_assert_cmpuint (rig_count_learners (model), ==, 1);
  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, 3);
  g_assert_cmpint (rig_progress (rig_learner (model, 0), "rook/lines")->stars, ==, 2);
  rig_close (model);
}

static void
use_sample (void)
{
  g_autofree char *sql = rig_read_sample ("version-2.sql");

  rig_run_sql (rig_path (NULL), sql);
}

static void
test_locked_at_start (gconstpointer with_backup)
{
  ChessLearner *learner;
  ChessModel *model;

  use_sample ();
  if (with_backup != NULL)
    rig_close (rig_open (NULL));

  faulty_disk_fail (FAULT_LOCKED, 0, G_MAXINT);
  model = rig_open (NULL);
  g_assert_true (has_problem (model, "Another program"));
  g_assert_false (chess_model_is_new (model));
  learner = chess_model_get_learner (model);
  rig_play (rig_start (model), "d4 d5");
  rig_solve (learner, "pawn/first", 3);

  faulty_disk_fail (FAULT_NONE, 0, 0);
  RIG_WAIT_UNTIL (!has_problem (model, ""));
  g_assert_true (rig_flush (model));
  g_assert_cmpuint (rig_count_learners (model), ==, 2);
  g_assert_true (chess_model_get_learner (model) == learner);
  g_assert_cmpstr (chess_learner_get_name (learner), ==, "Órla");
  g_assert_cmpint (rig_progress (learner, "rook/first")->stars, ==, 2);
  g_assert_cmpint (rig_progress (learner, "pawn/first")->stars, ==, 3);
  rig_play (chess_model_get_game (model), "c4");
  g_assert_cmpuint (rig_count_games (model), ==, 2);
  rig_close (model);
  assert_last_game (3);
}

/* A file where the folder should be stands in for a home that cannot be written. */
static void
test_unwritable_at_start (void)
{
  const char *obstacle = rig_path ("home");
  g_autofree char *path = g_build_filename (obstacle, "ficheall.db", NULL);
  ChessModel *model;

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  model = rig_open (path);
  g_assert_true (has_problem (model, "cannot be saved"));
  g_assert_true (chess_model_is_new (model));
  rig_play (rig_start (model), "d4");

  g_assert_no_errno (g_unlink (obstacle));
  RIG_WAIT_UNTIL (!has_problem (model, ""));
  rig_play (chess_model_get_game (model), "d5");
  rig_close (model);

  model = rig_open (path);
  g_assert_cmpuint (rig_count_learners (model), ==, 1);
  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, 2);
  rig_close (model);
}

static void
test_newer (void)
{
  g_autofree char *before = NULL, *after = NULL;
  gsize size, size_after;
  ChessModel *model;

  use_sample ();
  rig_run_sql (rig_path (NULL), "PRAGMA user_version = 999");
  g_assert_true (g_file_get_contents (rig_path (NULL), &before, &size, NULL));

  model = rig_open (NULL);
  rig_play (rig_start (model), "e4");
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  g_assert_true (has_problem (model, "newer version"));
  rig_close (model);

  g_assert_true (g_file_get_contents (rig_path (NULL), &after, &size_after, NULL));
  g_assert_cmpmem (before, size, after, size_after);
}

static void
test_two_first_starts (void)
{
  for (int round = 0; round < 10; round++)
    {
      g_autofree char *name = g_strdup_printf ("%d/ficheall.db", round);
      ChessModel *one = chess_model_new (rig_path (name)), *two = rig_open (rig_path (name));

      g_assert_true (rig_flush (one));
      g_assert_false (has_problem (one, "") || has_problem (two, ""));
      rig_close (one);
      rig_close (two);
      g_assert_cmpint (rig_select (rig_path (name), "SELECT count(*) FROM learners"), ==, 1);
    }
}

typedef struct
{
  const char *path;
  const char *first, *second; /* what each program plays after 1. e4 */
  const char *stored;
} Race;

static const Race races[] = {
  { "/trouble/two-programs/two-ways", "e5 Nf3 Nc6 Bb5", "c5",
    " game e2e4 c7c5 *\n game e2e4 e7e5 g1f3 b8c6 f1b5 *\n" },
  { "/trouble/two-programs/behind", "e5 Nf3 Nc6", "e5", " game e2e4 e7e5 g1f3 b8c6 *\n" },
  { "/trouble/two-programs/ahead", "e5", "e5 Nf3", " game e2e4 e7e5 g1f3 *\n" },
  { "/trouble/two-programs/ended", "f6 d4 g5 Qh5", "f6 d4 g5 a3",
    " game e2e4 f7f6 d2d4 g7g5 a2a3 *\n game e2e4 f7f6 d2d4 g7g5 d1h5 1-0\n" },
};

static void
test_race (gconstpointer data)
{
  const Race *race = data;
  ChessModel *one = rig_open (NULL), *two;
  g_autofree char *stored = NULL;

  rig_play (rig_start (one), "e4");
  rig_flush (one);
  two = rig_open (NULL);
  rig_play (chess_model_get_game (one), race->first);
  rig_flush (one);
  rig_play (chess_model_get_game (two), race->second);
  rig_close (two);
  rig_close (one);

  stored = rig_dump (rig_path (NULL));
  g_assert_true (g_str_has_suffix (stored, " learner \n"));
  *strstr (stored, " learner") = '\0';
  g_assert_cmpstr (stored, ==, race->stored);
}

/* Each goes on in its own game, however long they take turns. */
static void
test_fork_once (void)
{
  ChessModel *one = rig_open (NULL), *two;
  g_autofree char *id = g_strdup (chess_game_get_record (rig_start (one))->id);

  rig_flush (one);
  two = rig_open (NULL);
  for (int i = 0; i < 2; i++)
    {
      rig_play (chess_model_get_game (one), i == 0 ? "e4" : "e5");
      rig_flush (one);
      rig_play (chess_model_get_game (two), i == 0 ? "d4" : "d5");
      g_assert_cmpuint (rig_count_games (two), ==, 2);
    }
  g_assert_null (chess_library_lookup (rig_library (two), id));
  rig_close (two);
  rig_close (one);
}

/* The first flush sees the check out, and the second any reading that it led to. */
static void
refresh (ChessModel *model)
{
  chess_model_refresh (model);
  rig_flush (model);
  rig_flush (model);
}

static void
count_reading_cb (int *readings)
{
  ++*readings;
}

static void
test_own_work_is_not_read_again (void)
{
  ChessModel *model = rig_open (NULL);
  int readings = 0;

  rig_solve (chess_model_get_learner (model), "rook/lines", 3);
  g_signal_connect_swapped (chess_model_get_learner (model), "progress-changed",
                            G_CALLBACK (count_reading_cb), &readings);
  refresh (model);
  g_assert_cmpint (readings, ==, 0);
  rig_close (model);
}

static void
test_fork_taken_up (void)
{
  ChessModel *one = rig_open (NULL), *two;

  rig_start (one);
  rig_flush (one);
  two = rig_open (NULL);
  rig_play (chess_model_get_game (two), "d4");
  rig_close (two);
  rig_play (chess_model_get_game (one), "e4");
  rig_flush (one);

  two = rig_open (NULL);
  rig_play (chess_model_get_game (two), "e5 Nf3");
  rig_close (two);
  rig_play (chess_model_get_game (one), "c5");
  rig_flush (one);
  rig_play (chess_model_get_game (one), "c3");
  rig_close (one);
  assert_stored (" game d2d4 *\n game e2e4 c7c5 c2c3 *\n game e2e4 e7e5 g1f3 *\n learner \n");
}

static void
test_onlooker (void)
{
  ChessModel *one = rig_open (NULL), *two;
  ChessGame *game = rig_start (one);

  rig_play (game, "e4");
  rig_flush (one);
  two = rig_open (NULL);
  rig_flush (two);
  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_TAKE_BACK);
  rig_play (game, "d4");
  rig_close (one);
  rig_close (two);
  assert_stored (" game d2d4 *\n learner \n");
}

static void
test_named_stand_in (void)
{
  ChessModel *model;

  use_sample ();
  faulty_disk_fail (FAULT_LOCKED, 0, G_MAXINT);
  model = rig_open (NULL);
  rig_solve (chess_model_get_learner (model), "pawn/first", 3);
  chess_learner_set_name (chess_model_get_learner (model), "Brian");
  g_assert_false (rig_flush (model));
  faulty_disk_fail (FAULT_NONE, 0, 0);
  g_assert_true (rig_flush (model));

  g_assert_cmpuint (rig_count_learners (model), ==, 3);
  g_assert_cmpstr (chess_learner_get_name (chess_model_get_learner (model)), ==, "Brian");
  g_assert_cmpint (rig_progress (chess_model_get_learner (model), "pawn/first")->stars, ==, 3);
  rig_close (model);
}

static void
test_two_programs_learners (void)
{
  ChessModel *one = rig_open (NULL), *two = rig_open (NULL);

  rig_solve (chess_model_get_learner (one), "rook/lines", 3);
  chess_learner_mark_done (chess_model_get_learner (one), "pawn", 3);
  chess_learner_set_name (chess_model_get_learner (one), "Aoife");
  chess_model_add_learner (one, "Brian");
  rig_flush (one);
  rig_solve (chess_model_get_learner (two), "rook/lines", 1);
  chess_learner_mark_done (chess_model_get_learner (two), "pawn", 1);
  chess_learner_set_place (chess_model_get_learner (two), NULL, "rook/lines");
  refresh (two);

  g_assert_cmpuint (rig_count_learners (two), ==, 2);
  g_assert_cmpstr (chess_learner_get_name (rig_learner (two, 0)), ==, "Aoife");
  g_assert_cmpint (rig_progress (rig_learner (two, 0), "rook/lines")->stars, ==, 3);
  g_assert_cmpint (rig_progress (rig_learner (two, 0), "pawn")->stars, ==, 3);

  /* One who is deleted there while at work here comes back with the work. */
  chess_model_delete_learner (one, rig_learner (one, 0));
  rig_close (one);
  rig_play (rig_start (two), "e4");
  rig_close (two);
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM games JOIN learners"
                                                " ON learner = learners.id WHERE name = 'Aoife'"),
                   ==, 1);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_data_func ("/trouble/retry/full", GINT_TO_POINTER (FAULT_FULL),
                        test_retried_by_itself);
  g_test_add_data_func ("/trouble/retry/locked", GINT_TO_POINTER (FAULT_LOCKED),
                        test_retried_by_itself);
  g_test_add_func ("/trouble/retry/at-quit", test_retried_at_quit);
  g_test_add_func ("/trouble/save-elsewhere", test_save_elsewhere);
  g_test_add_func ("/trouble/quit-while-locked", test_quit_while_locked);
  g_test_add_data_func ("/trouble/locked-at-start/from-release", NULL, test_locked_at_start);
  g_test_add_data_func ("/trouble/locked-at-start/with-backup", "", test_locked_at_start);
  g_test_add_func ("/trouble/unwritable-at-start", test_unwritable_at_start);
  g_test_add_func ("/trouble/locked-at-start/named", test_named_stand_in);
  g_test_add_func ("/trouble/two-programs/fork-taken-up", test_fork_taken_up);
  g_test_add_func ("/trouble/two-programs/onlooker", test_onlooker);
  g_test_add_func ("/trouble/newer", test_newer);
  g_test_add_func ("/trouble/two-programs/first-start", test_two_first_starts);
  g_test_add_func ("/trouble/two-programs/fork-once", test_fork_once);
  g_test_add_func ("/trouble/two-programs/learners", test_two_programs_learners);
  g_test_add_func ("/trouble/own-work-is-not-read-again", test_own_work_is_not_read_again);
  for (gsize i = 0; i < G_N_ELEMENTS (races); i++)
    g_test_add_data_func (races[i].path, &races[i], test_race);

  return g_test_run ();
}
