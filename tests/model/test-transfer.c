/* A learner's file carries everything, doubles nothing, and changes nothing when it is faulty. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "rig.h"
#include "store/learner-file.h"

#define CARRIED (rig_path ("carried.learner"))

static void
write_carried (const char *bytes, gsize length)
{
  g_unlink (CARRIED);
  g_assert_true (g_file_set_contents (CARRIED, bytes, (gssize) length, NULL));
}

static gboolean
import_bytes (ChessModel *model, const char *bytes, gsize length, GError **error)
{
  write_carried (bytes, length);
  return rig_import (model, CARRIED, error);
}

static void
import_sample (ChessModel *model, const char *name)
{
  g_autofree char *text = rig_read_sample (name);
  g_autoptr (GError) error = NULL;

  import_bytes (model, text, strlen (text), &error);
  g_assert_no_error (error);
}

static void
carry (ChessModel *from, ChessModel *to)
{
  rig_export (chess_model_get_learner (from), CARRIED);
  g_assert_true (rig_import (to, CARRIED, NULL));
}

static void
assert_sample (ChessModel *model, int n_attempts)
{
  ChessLearner *learner = chess_model_get_learner (model);
  const ChessRecord *open = chess_game_get_record (chess_model_get_game (model));

  g_assert_cmpuint (rig_count_learners (model), ==, 1);
  g_assert_cmpuint (rig_count_games (model), ==, 2);
  g_assert_cmpstr (chess_learner_get_name (learner), ==, "Órla");
  g_assert_cmpstr (chess_learner_get_language (learner), ==, "ga");
  g_assert_cmpint (chess_learner_get_profile (learner)->n_attempts, ==, n_attempts);
  g_assert_cmpint (rig_progress (learner, "rook/lines")->slips, ==, 1);
  g_assert_cmpint (rig_progress (learner, "rook/lines")->stars, ==, 2);
  g_assert_cmpstr (open->seats[CHESS_BLACK].name, ==, "Stockfish");
  g_assert_cmpstr (open->seats[CHESS_BLACK].program, ==, "");
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_own_file (void)
{
  ChessModel *model = rig_open (NULL);
  int changes = 0;

  rig_play (rig_start (model), "e4");
  g_signal_connect_swapped (model, "notify::learner", G_CALLBACK (count_cb), &changes);
  carry (model, model);
  g_assert_cmpint (changes, ==, 0);
  g_assert_cmpint (rig_length (chess_model_get_game (model)), ==, 1);
  rig_close (model);
}

static void
test_twice (void)
{
  ChessModel *model = rig_open (NULL);

  for (int i = 0; i < 2; i++)
    {
      import_sample (model, "version-1.learner");
      assert_sample (model, 0);
    }
  for (int i = 0; i < 2; i++)
    {
      import_sample (model, "version-2.learner");
      assert_sample (model, 2);
    }
  for (int i = 0; i < 2; i++)
    {
      import_sample (model, "version-3.learner");
      assert_sample (model, 4);
    }
  rig_close (model);
}

static void
test_windows (gconstpointer encoding)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (GString) text = g_string_new (strstr (encoding, "UTF") ? "\xef\xbb\xbf" : "");
  g_autofree char *sample = rig_read_sample ("version-2.learner"), *bytes = NULL;
  gsize length;

  g_string_replace (g_string_append (text, sample), "\n", " \r\n", 0);
  bytes = g_convert (text->str, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_assert_true (import_bytes (model, bytes, length, NULL));
  assert_sample (model, 2);
  rig_close (model);
}

static void
test_both_ways (void)
{
  static const char odd_key[] = " Rang [a] = é;\\.lesson:one/two\n";
  ChessModel *home = rig_open (rig_path ("home.db")), *school = rig_open (rig_path ("school.db"));
  g_autofree char *at_home = NULL, *at_school = NULL;

  rig_play (rig_start (home), "e4 e5");
  carry (home, school);

  /* A game that went on in one place is still one game. */
  rig_play (chess_model_get_game (home), "Nf3");
  carry (home, school);
  g_assert_cmpuint (rig_count_games (school), ==, 1);
  g_assert_cmpint (rig_length (chess_model_get_game (school)), ==, 3);

  /* One that went two ways becomes two. */
  rig_play (chess_model_get_game (home), "Nc6");
  rig_play (chess_model_get_game (school), "d6");
  rig_start (school);
  rig_solve (chess_model_get_learner (home), "rook/lines", 3);
  rig_solve (chess_model_get_learner (school), odd_key, 1);
  chess_learner_mark_done (chess_model_get_learner (home), odd_key + 1, 2);
  chess_learner_record_attempt (chess_model_get_learner (home),
                                &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                                 .item = "one",
                                                 .mode = CHESS_ATTEMPT_MODE_THEME,
                                                 .rating = 640 });
  chess_learner_record_attempt (
      chess_model_get_learner (school),
      &(ChessAttempt){ .kind = CHESS_ATTEMPT_CHALLENGE, .item = "run", .score = 11 });

  for (int trip = 0; trip < 4; trip++)
    {
      ChessModel *to = trip % 2 ? home : school;

      carry (trip % 2 ? school : home, to);
      g_assert_cmpuint (rig_count_games (to), ==, 3);
      g_assert_cmpint (rig_progress (chess_model_get_learner (to), "rook/lines")->stars, ==, 3);
      g_assert_cmpint (rig_progress (chess_model_get_learner (to), odd_key)->stars, ==, 1);
    }
  rig_close (home);
  rig_close (school);

  at_home = rig_dump (rig_path ("home.db"));
  at_school = rig_dump (rig_path ("school.db"));
  g_assert_cmpstr (at_home, ==, at_school);
}

/* Past the 8 MB that were once the limit. */
static void
test_large (void)
{
  g_autofree char *sql = rig_read_sample ("version-2.sql");
  ChessModel *home, *school = rig_open (rig_path ("school.db"));
  GStatBuf status;

  rig_run_sql (rig_path (NULL), sql);
  rig_run_sql (
      rig_path (NULL),
      "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6499)"
      " INSERT INTO games SELECT 'g' || i, i, -i, 'human', hex(zeroblob(550)), 'human', NULL,"
      " fen, 0, 'e2e4', '59000', 60000, 0, 59000, 60000, '1-0', 'resignation', learner FROM n, games");
  home = rig_open (NULL);
  carry (home, school);
  g_assert_no_errno (g_stat (CARRIED, &status));
  g_assert_cmpint (status.st_size, >, 8000000);
  g_assert_cmpuint (rig_count_games (school), ==, 6500);
  rig_close (home);
  rig_close (school);
}

static void
assert_refused (ChessModel *model, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (rig_import (model, CARRIED, &error));
  if (strstr (error->message, words) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, words);
  g_assert_true (chess_model_is_new (model));
}

static void
assert_text_refused (ChessModel *model, const char *text, gsize length, const char *words)
{
  write_carried (text, length);
  assert_refused (model, words);
}

static void
test_faults (void)
{
  static const char *const faults[][3] = {
    { "version=2", "version=4", "newer version" },
    { "[Ficheall Learner]", "[Event]", "not a learner" },
    { "identity=", "i=", "Ficheall Learner" },
    { "=2 1 0", "=2 x 0", "Steps" },
    { "attempts=2", "attempts=3", "Attempts" },
    { ";left;", ";gone;", "Attempts" },
    { ";1798160500;", ";17981", "Attempts" },
    { " g2g4", " g2g5", "Game 2" },
    { "games=2", "games=3", "Game 3" },
    { "games=2", "games=1", "Ficheall Learner" },
    { "id=open", "id=", "Game 1" },
    { "origin=local", "origin=moon", "Game 1" },
    { "started=1798160300", "started=1.79816E+09", "Game 1" },
    { "chess960=0", "chess960=true", "Game 1" },
    { "times=0 0", "times=5,7", "Game 1" },
    { "base=0", "base=180,000", "Game 1" },
    { "result=0-1", "result=0–1", "Game 2" },
  };
  ChessModel *model = rig_open (NULL);
  g_autofree char *sample = rig_read_sample ("version-2.learner");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);

      g_assert_cmpuint (g_string_replace (text, faults[i][0], faults[i][1], 1), ==, 1);
      assert_text_refused (model, text->str, text->len, faults[i][2]);
    }
  for (gsize cut = 2; cut < strlen (sample); cut += 7)
    assert_text_refused (model, sample, strlen (sample) - cut, "");

  g_assert_no_errno (truncate (CARRIED, CHESS_LEARNER_FILE_MAX_BYTES + 1));
  assert_refused (model, "larger");
  rig_close (model);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/transfer/own-file", test_own_file);
  g_test_add_func ("/transfer/twice", test_twice);
  g_test_add_data_func ("/transfer/windows/utf-8", "UTF-8", test_windows);
  g_test_add_data_func ("/transfer/windows/utf-16", "UTF-16LE", test_windows);
  g_test_add_data_func ("/transfer/windows/1252", "WINDOWS-1252", test_windows);
  g_test_add_func ("/transfer/both-ways", test_both_ways);
  g_test_add_func ("/transfer/large", test_large);
  g_test_add_func ("/transfer/faults", test_faults);

  return g_test_run ();
}
