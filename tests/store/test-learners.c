/* Each learner has their own games and progress, in new databases and in old. */

#include "stores.h"

static ChessStore *
open_sample (const char *name)
{
  g_autofree char *path = dup_path ("test.db"), *sql = read_sample (name);

  run_sql (path, sql);
  return chess_store_new (path);
}

static void
test_version_1 (void)
{
  ChessStore *store = open_sample ("version-1.sql");
  g_autoptr (GPtrArray) learners = list_learners (store);
  const ChessProfile *first = learners->pdata[0];

  g_assert_cmpuint (learners->len, ==, 1);
  g_assert_null (first->name);
  chess_store_choose_learner (store, first->id);
  g_assert_cmpuint (count_games (store), ==, 2);
  close_store (store);
}

static void
test_version_2 (void)
{
  ChessStore *store = open_sample ("version-2.sql");
  g_autoptr (GPtrArray) learners = list_learners (store);
  const ChessProfile *second = learners->pdata[1];

  g_assert_cmpstr (second->name, ==, "Órla");
  g_assert_cmpstr (second->language, ==, "ga");
  g_assert_cmpstr (second->place, ==, "rook/lines");
  g_assert_cmpint (chess_profile_get_progress (second, "rook/first")->due, ==, 1798217600);
  g_assert_cmpuint (count_games (store), ==, 0);
  chess_store_choose_learner (store, second->id);
  g_assert_cmpuint (count_games (store), ==, 1);
  close_store (store);
}

static void
test_apart (void)
{
  g_autofree char *path = dup_path ("test.db");
  ChessStore *store = chess_store_new (path);
  g_autoptr (ChessProfile) added = chess_profile_new (NULL, NULL, "'); -- សុខា", "km");
  g_autoptr (GPtrArray) both = NULL, left = NULL;
  const ChessProfile *first, *second;

  save_new_game (store);
  chess_profile_set_progress (added, "pawn/first", (ChessProgress){ .stars = 2 });
  chess_store_save_progress (store, added, "pawn/first");
  chess_store_choose_learner (store, added->id);
  save_new_game (store);
  save_new_game (store);
  close_store (store);

  store = chess_store_new (path);
  both = list_learners (store);
  first = both->pdata[0];
  second = both->pdata[1];
  g_assert_cmpstr (second->name, ==, added->name);
  g_assert_cmpint (second->sequence, >, first->sequence);
  g_assert_cmpint (chess_profile_get_progress (first, "pawn/first")->stars, ==, 0);
  g_assert_cmpint (chess_profile_get_progress (second, "pawn/first")->stars, ==, 2);
  chess_store_choose_learner (store, second->id);
  g_assert_cmpuint (count_games (store), ==, 2);

  chess_store_delete_learner (store, second->id);
  g_assert_cmpuint (count_games (store), ==, 0);
  chess_store_choose_learner (store, first->id);
  g_assert_cmpuint (count_games (store), ==, 1);
  left = list_learners (store);
  g_assert_cmpuint (left->len, ==, 1);
  close_store (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/learners/version-1", test_version_1);
  g_test_add_func ("/learners/version-2", test_version_2);
  g_test_add_func ("/learners/apart", test_apart);

  return g_test_run ();
}
