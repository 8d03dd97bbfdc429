/* Adding puzzles is all or nothing. */

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "../home.h"
#include "puzzle/added.h"
#include "puzzle/set.h"
#include "samples.h"

#define MANY 10000

static ChessPuzzleReport
add (const char *text, GError **error)
{
  g_autoptr (GFile) file = sample_write (home_use (), text, -1);
  ChessPuzzleReport report;
  gboolean done = chess_puzzle_import (home_use (), file, NULL, NULL, NULL, &report, error);

  g_assert_true (done == (error == NULL));
  return report;
}

static gboolean
add_many (GCancellable *cancellable, ChessPuzzleProgressFunc progress, GError **error)
{
  g_autoptr (GString) text = sample_new_many (MANY);
  g_autoptr (GFile) file = sample_write (home_use (), text->str, -1);
  ChessPuzzleReport report;

  return chess_puzzle_import (home_use (), file, cancellable, progress, cancellable, &report,
                              error);
}

static guint
count_added (void)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (home_use ());

  return chess_puzzle_set_count_added (set);
}

static char *
dup_path (const char *suffix)
{
  return g_strconcat (home_use (), "/" CHESS_ADDED_PUZZLES_NAME, suffix, NULL);
}

static GBytes *
load_stored (void)
{
  g_autofree char *path = dup_path ("");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_unchanged (GBytes *before)
{
  g_autoptr (GBytes) after = load_stored ();
  g_autofree char *copy = dup_path (".new");

  g_assert_true (g_bytes_equal (before, after));
  g_assert_false (g_file_test (copy, G_FILE_TEST_EXISTS));
}

static void
test_twice (void)
{
  ChessPuzzleReport report = add (SAMPLE MATE_ROW, NULL);
  g_autoptr (GBytes) before = load_stored ();

  g_assert_cmpuint (report.n_added, ==, 2);
  g_assert_cmpuint (report.n_known, ==, 1);
  report = add (SAMPLE "fi-0123456789," MATE_PLAY ",900", NULL);
  g_assert_cmpuint (report.n_added, ==, 0);
  g_assert_cmpuint (report.n_known, ==, 3);
  assert_unchanged (before);

  g_assert_cmpuint (add (SAMPLE "other," MATE_PLAY ",3500", NULL).n_added, ==, 1);
  g_assert_cmpuint (count_added (), ==, 3);
}

static void
test_bad_rows (void)
{
  g_autoptr (GString) text = g_string_new (SAMPLE);
  g_autofree char *sentence = NULL;
  ChessPuzzleReport report;

  for (int i = 0; i < 150; i++)
    g_string_append_printf (text, "bad%d," MATE_FEN ",b7b6 a1h8,900\n", i);
  report = add (text->str, NULL);
  g_assert_cmpuint (report.n_bad, ==, 150);
  g_assert_cmpuint (report.n_named, ==, CHESS_PUZZLE_REPORT_MAX_NAMED);
  sentence = chess_puzzle_bad_row_describe (&report.named[1]);
  g_assert_cmpstr (sentence, ==, "Line 5, “bad1”: One of the moves is not allowed.");
  g_assert_cmpuint (count_added (), ==, 2);
}

static void
test_no_good_row (void)
{
  const char *const texts[] = { "", HEADER, "name,age\nAoife,9\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      add (texts[i], &error);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
      g_assert_null (load_stored ());
    }
}

static void
cancel_cb (double fraction, guint n_rows, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, >, 0);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = NULL;

  add (SAMPLE, NULL);
  before = load_stored ();
  g_assert_false (add_many (cancellable, cancel_cb, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_unchanged (before);
}

static void
die_cb (double fraction, guint n_rows, gpointer data)
{
  raise (SIGKILL);
}

static void
test_kill (void)
{
  int status;

  add (SAMPLE, NULL);
  if (fork () == 0)
    _exit (add_many (NULL, die_cb, NULL));
  wait (&status);
  g_assert_true (WIFSIGNALED (status));
  g_assert_cmpuint (count_added (), ==, 2);

  g_assert_true (add_many (NULL, NULL, NULL));
  g_assert_cmpuint (count_added (), ==, MANY + 2);
}

static void
test_no_room (void)
{
  g_autoptr (GString) text = sample_new_many (MANY);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = NULL;
  ChessPuzzleReport report;
  struct rlimit limit;

  add (SAMPLE, NULL);
  before = load_stored ();
  file = sample_write (home_use (), text->str, -1);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100000, limit.rlim_max });
  chess_puzzle_import (home_use (), file, NULL, NULL, NULL, &report, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FAILED);
  g_assert_cmpuint (report.n_added, ==, 0);
  assert_unchanged (before);
}

static void
add_meanwhile_cb (double fraction, guint n_rows, gpointer data)
{
  g_autofree char *elsewhere = g_build_filename (home_use (), "elsewhere", NULL);
  g_autoptr (GFile) file = sample_write (elsewhere, SAMPLE, -1);
  g_autoptr (GError) error = NULL;
  ChessPuzzleReport report;

  chess_puzzle_import (home_use (), file, NULL, NULL, NULL, &report, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_two_at_once (void)
{
  g_assert_true (add_many (NULL, add_meanwhile_cb, NULL));
  g_assert_cmpuint (count_added (), ==, MANY);
}

static void
test_damaged (void)
{
  g_autofree char *path = dup_path ("");

  add (SAMPLE, NULL);
  g_assert_true (g_file_set_contents (path, SAMPLE, -1, NULL));
  g_assert_cmpuint (count_added (), ==, 0);
  g_assert_cmpuint (add (SAMPLE, NULL).n_added, ==, 2);
}

static void
test_newer (void)
{
  g_autofree char *path = dup_path ("");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = NULL;
  sqlite3 *db;

  add (MATE_ROW, NULL);
  sqlite3_open (path, &db);
  sqlite3_exec (db, "PRAGMA user_version = 99", NULL, NULL, NULL);
  sqlite3_close (db);
  before = load_stored ();

  g_assert_cmpuint (count_added (), ==, 0);
  add (SAMPLE, &error);
  g_assert_nonnull (strstr (error->message, "newer version"));
  assert_unchanged (before);
}

typedef struct
{
  GAsyncResult *result;
  guint n_rows, n_changes;
} Watch;

static void
progress_cb (double fraction, guint n_rows, gpointer data)
{
  Watch *watch = data;

  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_null (watch->result);
  watch->n_rows = n_rows;
}

static void
added_cb (GObject *source, GAsyncResult *result, gpointer watch)
{
  ((Watch *) watch)->result = g_object_ref (result);
}

static void
changed_cb (ChessPuzzleSet *set, Watch *watch)
{
  watch->n_changes++;
}

static void
test_async (void)
{
  g_autoptr (GString) text = sample_new_many (MANY);
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (home_use ());
  g_autoptr (GFile) file = NULL;
  ChessPuzzleReport report;
  ChessPuzzle puzzle;
  Watch watch = { 0 };

  add (SAMPLE, NULL);
  file = sample_write (home_use (), text->str, -1);
  g_assert_cmpuint (chess_puzzle_set_count_added (set), ==, 2);
  g_signal_connect (set, "changed", G_CALLBACK (changed_cb), &watch);
  chess_puzzle_set_add_async (set, file, NULL, progress_cb, &watch, added_cb, &watch);
  while (!watch.result)
    {
      g_main_context_iteration (NULL, TRUE);
      g_assert_true (chess_puzzle_set_find (set, "fork1", &puzzle));
    }

  g_assert_true (chess_puzzle_set_add_finish (set, watch.result, &report, NULL));
  g_assert_cmpuint (report.n_added, ==, MANY);
  g_assert_cmpuint (watch.n_rows, >, 0);
  g_assert_cmpuint (watch.n_changes, ==, 1);
  g_assert_true (chess_puzzle_set_find (set, "row9999", &puzzle));
  g_object_unref (watch.result);
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);

  /* This one forks, so it comes before any thread. */
  g_test_add_func ("/import/kill", test_kill);
  g_test_add_func ("/import/twice", test_twice);
  g_test_add_func ("/import/bad-rows", test_bad_rows);
  g_test_add_func ("/import/no-good-row", test_no_good_row);
  g_test_add_func ("/import/cancel", test_cancel);
  g_test_add_func ("/import/no-room", test_no_room);
  g_test_add_func ("/import/two-at-once", test_two_at_once);
  g_test_add_func ("/import/damaged", test_damaged);
  g_test_add_func ("/import/newer", test_newer);
  g_test_add_func ("/import/async", test_async);
  return g_test_run ();
}
