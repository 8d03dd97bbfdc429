/* A damaged database is rebuilt from what can be read and the last backup, and the notice is true.
 */

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "rig.h"

#define PAGE 4096
#define N_GAMES 70

/* A database of the release, with 5 learners, 70 games, one of them very long, and 300 steps. */
static const char *
make_home (void)
{
  static int number;
  g_autofree char *name = g_strdup_printf ("%d/ficheall.db", number++);
  g_autofree char *sql = rig_read_sample ("version-2.sql");
  const char *path = rig_path (name);

  rig_run_sql (path, sql);
  rig_run_sql (
      path,
      "CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
      " WHERE i < 299) SELECT i FROM n;"
      "INSERT INTO learners SELECT 'l' || i, 'identity' || i, 'Name ' || i, 'km', NULL, NULL, 0"
      " FROM n WHERE i <= 3;"
      "INSERT INTO progress SELECT 'l' || (1 + i % 3), 'lesson/step-' || i, 1 + i % 3, 0, 0, 0, i FROM n;"
      "INSERT INTO games SELECT 'game' || i, i, i, 'human', NULL, 'human', NULL, fen, 0,"
      " replace(hex(zeroblob(iif(i = 9, 500, 2))), '00', 'g1f3 g8f6 f3g1 f6g8 ') || 'e2e4', '', 0, 0, 0, 0,"
      " '1-0', 'resignation', 'l' || (1 + i % 3) FROM n, games WHERE i < 70");
  return path;
}

static gint64
get_size (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_size;
}

static void
fill_page (const char *path, gint64 page, char filler)
{
  FILE *file = fopen (path, "r+");
  char bytes[PAGE];

  memset (bytes, filler, PAGE);
  g_assert_no_errno (fseek (file, page * PAGE, SEEK_SET));
  g_assert_cmpuint (fwrite (bytes, 1, PAGE, file), ==, PAGE);
  g_assert_no_errno (fclose (file));
}

static gint64
find_root (const char *path, const char *table)
{
  g_autofree char *sql =
      g_strdup_printf ("SELECT rootpage - 1 FROM sqlite_master WHERE name = '%s'", table);

  return rig_select (path, sql);
}

/* Starts and quits. Returns the notice. */
static char *
start (const char *path)
{
  ChessModel *model = rig_open (path);
  char *notice = chess_model_take_notice (model);

  g_assert_null (chess_model_dup_problem (model));
  g_assert_null (chess_model_take_notice (model));
  rig_close (model);
  return notice;
}

static guint
count_set_aside (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (names)) != NULL)
    count += strstr (name, ".damaged-") != NULL;
  return count;
}

/* No more is lost than was on the page, and nothing is lost in silence. */
static void
test_each_page_without_backup (void)
{
  const char *whole = make_home ();
  g_autofree char *before = rig_dump (whole);

  for (gint64 page = 0; page < get_size (whole) / PAGE; page++)
    {
      const char *path = make_home ();
      g_autofree char *notice = NULL, *after = NULL, *count = NULL;
      gint64 lost;

      fill_page (path, page, page % 2 ? '\0' : 'x');
      notice = start (path);
      after = rig_dump (path);
      lost = N_GAMES - rig_select (path, "SELECT count(*) FROM games");
      count = g_strdup_printf (" %" G_GINT64_FORMAT " game", lost);
      g_test_message ("Page %" G_GINT64_FORMAT ": %s", page, notice != NULL ? notice : "unnoticed");

      g_assert_cmpint (lost, <=, 25);
      g_assert_cmpint (rig_select (path, "SELECT count(*) FROM learners"), ==, 5);
      g_assert_cmpint (
          rig_select (path, "SELECT count(*) FROM learners WHERE identity = 'identity2'"), ==, 1);
      g_assert_cmpint (rig_select (path, "SELECT count(*) FROM progress"), >=, 150);
      g_assert_nonnull (notice);
      g_assert_cmpuint (count_set_aside (path), ==, 1);
      g_assert_true (lost == 0 || strstr (notice, count) != NULL);
      if (strstr (notice, "Nothing was lost") != NULL)
        g_assert_cmpstr (after, ==, before);
    }
}

static const char *
make_used_home (void)
{
  const char *path = make_home ();
  ChessModel *model = rig_open (path);

  rig_play (rig_start (model), "e4 e5");
  rig_solve (chess_model_get_learner (model), "rook/lines", 3);
  rig_close (model);
  return path;
}

static void
test_each_page_with_backup (void)
{
  const char *whole = make_used_home ();
  g_autofree char *before = rig_dump (whole);

  for (gint64 page = 0; page < get_size (whole) / PAGE; page++)
    {
      const char *path = make_used_home ();
      g_autofree char *notice = NULL, *after = NULL;

      fill_page (path, page, '\0');
      notice = start (path);
      after = rig_dump (path);
      g_assert_cmpstr (after, ==, before);
      g_assert_true (notice == NULL || strstr (notice, "Nothing was lost") != NULL);
    }
}

static void
test_cut_short (void)
{
  const char *path = make_home ();
  g_autofree char *notice = NULL;

  g_assert_no_errno (truncate (path, get_size (path) - PAGE));
  notice = start (path);
  g_assert_nonnull (notice);
  g_assert_cmpint (rig_select (path, "SELECT count(name) FROM learners"), ==, 4);
  g_assert_cmpint (rig_select (path, "SELECT count(*) FROM games"), >=, N_GAMES - 25);
}

static void
test_gone (gconstpointer contents)
{
  const char *path = make_used_home ();
  g_autofree char *before = rig_dump (path), *notice = NULL, *after = NULL;

  g_assert_no_errno (g_unlink (path));
  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  notice = start (path);
  after = rig_dump (path);
  g_assert_nonnull (notice);
  g_assert_cmpstr (after, ==, before);
}

/* The backup has a game and a learner that have been deleted since. */
static void
test_deleted_stay_deleted (void)
{
  const char *path = make_used_home ();
  g_autofree char *before = NULL, *notice = NULL, *after = NULL;

  rig_run_sql (path,
               "DELETE FROM games WHERE id = 'game3' OR learner = 'l2';"
               "DELETE FROM progress WHERE learner = 'l2'; DELETE FROM learners WHERE id = 'l2'");
  before = rig_dump (path);
  fill_page (path, find_root (path, "games"), '\0');
  fill_page (path, find_root (path, "progress"), '\0');
  notice = start (path);
  after = rig_dump (path);
  g_assert_nonnull (notice);
  g_assert_cmpstr (after, ==, before);
}

static void
test_while_running (void)
{
  const char *path = make_used_home ();
  ChessModel *model = rig_open (path);
  ChessLearner *learner = chess_model_get_learner (model);
  g_autofree char *notice = NULL;
  gint64 pages;

  rig_export (learner, rig_path ("own.learner"));
  rig_solve (learner, "pawn/first", 2);
  rig_play (chess_model_get_game (model), "Nf3");
  rig_flush (model);
  pages = get_size (path) / PAGE;
  for (gint64 page = 0; page < pages; page++)
    fill_page (path, page, 'x');
  rig_play (chess_model_get_game (model), "Nc6");
  g_assert_true (rig_flush (model));
  notice = chess_model_take_notice (model);
  g_assert_nonnull (notice);

  /* They are still who their own file says. */
  g_assert_true (rig_import (model, rig_path ("own.learner"), NULL));
  rig_close (model);

  model = rig_open (path);
  g_assert_cmpuint (rig_count_learners (model), ==, 5);
  g_assert_cmpint (rig_progress (chess_model_get_learner (model), "pawn/first")->stars, ==, 2);
  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, 4);
  g_assert_cmpint (rig_select (path, "SELECT count(*) FROM games"), ==, N_GAMES + 1);
  rig_close (model);
}

/* The one that did not repair it must not go on writing to the file that was set aside. */
static void
test_repaired_by_another (void)
{
  const char *path = make_used_home ();
  ChessModel *model = rig_open (path);
  g_autofree char *notice = NULL;

  rig_flush (model);
  fill_page (path, find_root (path, "progress"), '\0');
  notice = start (path);
  g_assert_nonnull (notice);
  rig_play (chess_model_get_game (model), "Nf3");
  rig_close (model);

  g_assert_cmpuint (count_set_aside (path), ==, 1);
  g_assert_cmpint (rig_select (path, "SELECT count(*) FROM games WHERE moves = 'e2e4 e7e5 g1f3'"),
                   ==, 1);
}

static void
test_rotation (void)
{
  const char *newest = rig_path ("backups/ficheall.db.1");
  const struct utimbuf long_ago = { 1, 1 };
  g_autofree char *notice = NULL;

  for (int day = 0; day < 5; day++)
    {
      ChessModel *model = rig_open (NULL);

      rig_start (model);
      rig_close (model);
      g_assert_no_errno (g_utime (newest, (struct utimbuf *) &long_ago));
    }
  g_assert_cmpint (rig_select (newest, "SELECT count(*) FROM games"), ==, 5);
  g_assert_cmpint (rig_select (rig_path ("backups/ficheall.db.3"), "SELECT count(*) FROM games"),
                   ==, 3);
  g_assert_false (g_file_test (rig_path ("backups/ficheall.db.4"), G_FILE_TEST_EXISTS));

  /* A backup that is damaged too gives way to the one before. */
  fill_page (newest, 1, 'x');
  g_assert_true (g_file_set_contents (rig_path (NULL), "Gone", -1, NULL));
  notice = start (rig_path (NULL));
  g_assert_nonnull (strstr (notice, "may be missing"));
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM games"), ==, 4);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/repair/each-page/without-backup", test_each_page_without_backup);
  g_test_add_func ("/repair/each-page/with-backup", test_each_page_with_backup);
  g_test_add_func ("/repair/cut-short", test_cut_short);
  g_test_add_data_func ("/repair/gone/deleted", NULL, test_gone);
  g_test_add_data_func ("/repair/gone/empty", "", test_gone);
  g_test_add_data_func ("/repair/gone/overwritten", "This is no database.", test_gone);
  g_test_add_func ("/repair/deleted-stay-deleted", test_deleted_stay_deleted);
  g_test_add_func ("/repair/while-running", test_while_running);
  g_test_add_func ("/repair/by-another-program", test_repaired_by_another);
  g_test_add_func ("/repair/rotation", test_rotation);

  return g_test_run ();
}
