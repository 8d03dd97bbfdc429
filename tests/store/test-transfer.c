/* A learner's file carries everything, doubles nothing, and changes nothing when it is faulty. */

#include <string.h>

#include "store/transfer.h"
#include "stores.h"

static ChessStore *
open_store (const char *name)
{
  g_autofree char *path = dup_path (name);

  return chess_store_new (path);
}

static GFile *
dup_file (void)
{
  g_autofree char *path = dup_path ("carried.learner");

  return g_file_new_for_path (path);
}

/* Also makes them the current learner. */
static ChessProfile *
import_file (ChessStore *store, GError **error)
{
  g_autoptr (GFile) file = dup_file ();
  g_autoptr (GAsyncResult) result = NULL;
  ChessProfile *learner;

  chess_store_import_learner_async (store, file, keep_result, &result);
  learner = finish (store, &result, error);
  if (learner != NULL)
    chess_store_choose_learner (store, learner->id);
  return learner;
}

static ChessProfile *
import_bytes (ChessStore *store, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GFile) file = dup_file ();

  g_assert_true (g_file_set_contents (g_file_peek_path (file), bytes, (gssize) length, NULL));
  return import_file (store, error);
}

static ChessProfile *
import_sample (ChessStore *store)
{
  g_autofree char *text = read_sample ("version-1.learner");

  return import_bytes (store, text, strlen (text), NULL);
}

static ChessProfile *
carry (ChessStore *from, ChessStore *to)
{
  g_autoptr (GFile) file = dup_file ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (ChessProfile) saved = NULL;

  chess_store_export_learner_async (from, chess_store_get_learner (from), file, keep_result,
                                    &result);
  saved = finish (from, &result, NULL);
  g_assert_nonnull (saved);
  return import_file (to, NULL);
}

static void
assert_sample (ChessStore *store, const ChessProfile *learner)
{
  g_autoptr (GPtrArray) games = list_games (store), learners = list_learners (store);
  const ChessRecord *open, *lost;

  g_assert_cmpuint (learners->len, ==, 2);
  g_assert_cmpuint (games->len, ==, 2);
  open = games->pdata[0];
  lost = games->pdata[1];
  g_assert_cmpstr (learner->name, ==, "Órla");
  g_assert_cmpstr (learner->language, ==, "ga");
  g_assert_cmpint (chess_profile_get_progress (learner, "rook/lines")->slips, ==, 1);
  g_assert_cmpint (chess_profile_get_progress (learner, "rook/lines")->due, ==, 1798217700);
  g_assert_cmpstr (open->seats[CHESS_BLACK].name, ==, "Stockfish");
  g_assert_cmpstr (open->seats[CHESS_BLACK].program, ==, "");
  g_assert_cmpint (lost->outcome.ending, ==, CHESS_ENDING_CHECKMATE);
}

static void
test_twice (void)
{
  ChessStore *store = open_store ("home.db");
  g_autoptr (ChessProfile) once = import_sample (store), twice = import_sample (store);

  g_assert_cmpstr (twice->id, ==, once->id);
  assert_sample (store, twice);
  close_store (store);
}

/* The likeliest way back from a damaged file: add the learner again, then start a new one. */
static void
test_while_damaged (void)
{
  g_autofree char *path = dup_path ("home.db");
  g_autoptr (ChessProfile) learner = NULL;
  ChessStore *store;

  g_assert_true (g_file_set_contents (path, "This is no database.", -1, NULL));
  store = chess_store_new (path);
  learner = import_sample (store);
  g_assert_true (chess_store_is_damaged (store));
  chess_store_start_afresh (store);
  close_store (store);

  store = chess_store_new (path);
  chess_store_choose_learner (store, learner->id);
  assert_sample (store, learner);
  close_store (store);
}

static void
test_windows (gconstpointer encoding)
{
  ChessStore *store = open_store ("home.db");
  g_autoptr (GString) text = g_string_new (strstr (encoding, "UTF") ? "\xef\xbb\xbf" : "");
  g_autofree char *sample = read_sample ("version-1.learner"), *bytes = NULL;
  g_autoptr (ChessProfile) learner = NULL;
  gsize length;

  g_string_replace (g_string_append (text, sample), "\n", " \r\n", 0);
  bytes = g_convert (text->str, -1, encoding, "UTF-8", NULL, &length, NULL);
  learner = import_bytes (store, bytes, length, NULL);
  assert_sample (store, learner);
  close_store (store);
}

static void
play_on (ChessStore *store, const char *text)
{
  g_autoptr (GPtrArray) games = list_games (store);
  ChessRecord *record = games->pdata[0];
  ChessMove move;

  g_assert_cmpint (
      chess_setup_parse_move (&chess_history_get_current (record->history)->setup, text, &move), ==,
      CHESS_NOTATION_OK);
  chess_record_push (record, move);
  chess_store_save_game (store, record);
}

static void
earn (ChessStore *store, ChessProfile *learner, const char *key, int stars)
{
  chess_profile_set_progress (learner, key, (ChessProgress){ .stars = stars, .done = 1798170000 });
  chess_store_save_progress (store, learner, key);
}

static void
test_both_ways (void)
{
  static const char odd_key[] = "Rang [a] = é.lesson:one/two";
  ChessStore *home = open_store ("home.db"), *school = open_store ("school.db");
  g_autoptr (ChessProfile) at_home = import_sample (home), at_school = carry (home, school);
  g_autoptr (GPtrArray) games = NULL;

  /* A game that went on in one place is still one game. */
  play_on (home, "Nf3");
  chess_profile_free (carry (home, school));
  games = list_games (school);
  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpint (chess_history_get_length (((ChessRecord *) games->pdata[0])->history), ==, 3);

  /* One that went two ways becomes two. */
  play_on (home, "Nc6");
  play_on (school, "d6");
  save_new_game (school);
  earn (home, at_home, "rook/lines", 3);
  earn (school, at_school, odd_key, 1);

  for (int trip = 0; trip < 4; trip++)
    {
      ChessStore *to = trip % 2 ? home : school;
      g_autoptr (ChessProfile) merged = carry (trip % 2 ? school : home, to);

      g_assert_cmpuint (count_games (to), ==, 4);
      g_assert_cmpint (chess_profile_get_progress (merged, "rook/lines")->stars, ==, 3);
      g_assert_cmpint (chess_profile_get_progress (merged, odd_key)->stars, ==, 1);
    }
  close_store (home);
  close_store (school);
}

static void
assert_refused (ChessStore *store, const char *bytes, gsize length, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessProfile) learner = import_bytes (store, bytes, length, &error);
  g_autoptr (GPtrArray) learners = list_learners (store);

  g_assert_null (learner);
  if (strstr (error->message, words) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, words);
  g_assert_cmpuint (learners->len, ==, 1);
}

static void
test_faults (void)
{
  static const char *const faults[][3] = {
    { "version=1", "version=2", "newer version" },
    { "[Ficheall Learner]", "[Event]", "not a learner" },
    { "identity=", "i=", "Ficheall Learner" },
    { "=2 1 0", "=2 x 0", "Steps" },
    { "g2g4", "g2g5", "Game 2" },
    { "games=2", "games=3", "Game 3" },
    { "games=2", "games=1", "Ficheall Learner" },
    { "id=open", "id=", "Game 1" },
    { "started=1798160300", "started=1.79816E+09", "Game 1" },
    { "chess960=0", "chess960=true", "Game 1" },
    { "times=0 0", "times=5,7", "Game 1" },
    { "base=0", "base=180,000", "Game 1" },
    { "result=0-1", "result=0–1", "Game 2" },
  };
  ChessStore *store = open_store ("home.db");
  g_autofree char *sample = read_sample ("version-1.learner");
  g_autofree char *huge = g_strnfill (CHESS_LEARNER_FILE_MAX_BYTES + 1, '#');

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);

      g_string_replace (text, faults[i][0], faults[i][1], 1);
      assert_refused (store, text->str, text->len, faults[i][2]);
    }
  for (gsize cut = 2; cut < strlen (sample); cut += 7)
    assert_refused (store, sample, strlen (sample) - cut, "");
  assert_refused (store, huge, strlen (huge), "larger");
  close_store (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/transfer/twice", test_twice);
  g_test_add_func ("/transfer/while-damaged", test_while_damaged);
  g_test_add_data_func ("/transfer/windows/utf-8", "UTF-8", test_windows);
  g_test_add_data_func ("/transfer/windows/utf-16", "UTF-16LE", test_windows);
  g_test_add_data_func ("/transfer/windows/1252", "WINDOWS-1252", test_windows);
  g_test_add_func ("/transfer/both-ways", test_both_ways);
  g_test_add_func ("/transfer/faults", test_faults);

  return g_test_run ();
}
