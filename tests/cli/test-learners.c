/* ficheall-cli learners, games and today read every format, and change nothing. */

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "run.h"

#define ORLA "7d793037a0760186574b0282f2f435e7"

static char *home, *path;

static void
use_sample (const char *name, const char *more)
{
  g_autofree char *sql = NULL;
  sqlite3 *db;

  g_unlink (path);
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "store", name, NULL), &sql,
                                      NULL, NULL));
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, more, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

static guint
count (const char *text, const char *part)
{
  guint found = 0;

  while ((text = strstr (text, part)) != NULL)
    {
      text++;
      found++;
    }
  return found;
}

typedef struct
{
  const char *path, *sample;
  const char *last_learner;
  guint n_games;
} Format;

static const Format formats[] = {
  { "/learners/version-1", "version-1.sql",
    "\"name\":\"\",\"language\":\"\",\"steps\":0,\"stars\":0,\"games\":2,\"attempts\":0}\n", 2 },
  { "/learners/version-2", "version-2.sql",
    "{\"identity\":\"" ORLA
    "\",\"name\":\"Órla\",\"language\":\"ga\",\"steps\":1,\"stars\":2,\"games\":1,\"attempts\":0}\n",
    1 },
  { "/learners/version-3", "version-3.sql", "\"steps\":1,\"stars\":3,\"games\":1,\"attempts\":2}\n",
    1 },
};

static void
test_format (gconstpointer data)
{
  const Format *format = data;
  g_autofree char *before = NULL, *after = NULL;
  g_autoptr (CliRun) learners = NULL, games = NULL, again = NULL, today = NULL;
  gsize size, size_after;

  use_sample (format->sample, "");
  g_assert_true (g_file_get_contents (path, &before, &size, NULL));
  learners = cli_run ("learners");
  again = cli_run ("learners");
  games = cli_run ("games");
  today = cli_run ("today");
  g_assert_cmpint (learners->status + games->status + today->status, ==, 0);
  g_assert_nonnull (strstr (today->out, "{\"kind\":\"lesson\",\"id\":\""));
  g_assert_true (g_str_has_suffix (learners->out, format->last_learner));
  g_assert_cmpstr (again->out, ==, learners->out);
  g_assert_cmpuint (count (games->out, "[Event "), ==, format->n_games);

  g_assert_true (g_file_get_contents (path, &after, &size_after, NULL));
  g_assert_cmpmem (before, size, after, size_after);
}

static void
test_empty_home (void)
{
  g_autoptr (CliRun) run = NULL;

  g_unlink (path);
  run = cli_run ("learners");
  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_today (void)
{
  g_autoptr (CliRun) newcomers = NULL, hers = NULL, nobodys = NULL;

  g_unlink (path);
  newcomers = cli_run ("today");
  g_assert_true (g_str_has_prefix (newcomers->out,
                                   "{\"kind\":\"lesson\",\"id\":\"rook\",\"text\":\"The rook"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  use_sample (
      "version-2.sql",
      "UPDATE progress SET step = 'rook/first', slips = 1, due = 5 WHERE learner = 'second'");
  hers = cli_run ("today", "--learner", ORLA);
  nobodys = cli_run ("today", "--learner", "nobody");
  g_assert_true (g_str_has_prefix (hers->out, "{\"kind\":\"practice\""));
  g_assert_cmpint (nobodys->status, ==, 1);
  g_assert_cmpstr (nobodys->out, ==, "");
}

static void
test_one_learner (void)
{
  g_autoptr (CliRun) hers = NULL, his = NULL, nobodys = NULL, table = NULL;

  use_sample ("version-2.sql", "UPDATE learners SET name = '=\"Ó\",\\' WHERE id = 'second'");
  hers = cli_run ("--learner", ORLA, "games");
  his = cli_run ("games", "--learner", "5d41402abc4b2a76b9719d911017c592");
  nobodys = cli_run ("games", "--learner", "nobody");
  table = cli_run ("learners", "--csv");
  g_assert_nonnull (strstr (hers->out, "[White \"=\\\"Ó\\\",\\\\\"]"));
  g_assert_cmpstr (his->out, ==, "");
  g_assert_cmpint (nobodys->status, ==, 1);
  g_assert_nonnull (strstr (nobodys->err, "“nobody”"));
  g_assert_nonnull (strstr (table->out, ",\"'=\"\"Ó\"\",\\\",\"ga\",1,2,1,0\r\n"));
}

static void
test_unreadable (void)
{
  g_autoptr (CliRun) newer = NULL, damaged = NULL;
  GStatBuf status;

  use_sample ("version-2.sql", "PRAGMA user_version = 99");
  newer = cli_run ("games");
  g_assert_cmpint (newer->status, ==, 1);
  g_assert_nonnull (strstr (newer->err, "newer version"));

  use_sample ("version-2.sql", "");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (truncate (path, status.st_size - 4096));
  damaged = cli_run ("learners");
  g_assert_cmpint (damaged->status, ==, 1);
  g_assert_nonnull (strstr (damaged->out, "Órla"));
  g_assert_nonnull (strstr (damaged->err, "damaged"));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  home = g_dir_make_tmp (NULL, NULL);
  folder = g_build_filename (home, "ficheall", NULL);
  path = g_build_filename (folder, "ficheall.db", NULL);
  g_assert_no_errno (g_mkdir (folder, 0700));
  g_setenv ("XDG_DATA_HOME", home, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_test_add_data_func (formats[i].path, &formats[i], test_format);
  g_test_add_func ("/learners/empty-home", test_empty_home);
  g_test_add_func ("/learners/today", test_today);
  g_test_add_func ("/learners/one-learner", test_one_learner);
  g_test_add_func ("/learners/unreadable", test_unreadable);
  status = g_test_run ();

  /* The folder goes only if the commands left nothing in it. */
  g_unlink (path);
  g_assert_no_errno (g_rmdir (folder));
  g_rmdir (home);
  return status;
}
