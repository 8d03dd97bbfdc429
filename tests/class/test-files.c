/* A class with no network: entries, its files, folders of learners and the table. */

#include <glib/gstdio.h>
#include <stdio.h>

#include "../home.h"
#include "class/collect.h"
#include "class/entry.h"
#include "class/pupil-private.h"
#include "class/report.h"
#include "computer.h"

#define TIME 1700000000
#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define GAME(black, moves)                                                                         \
  "game\tg\t1700000000\thuman\t\t" black "\t\t" START "\t0\t" moves "\t1\t0-1\tcheckmate\t;"
#define MATE "f2f3 e7e5 g2g4 d8h4"

static char *
dup_path (const char *name)
{
  home_use ();
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
close_class (ChessClass *class)
{
  chess_class_flush (class);
  g_object_unref (class);
}

typedef ChessClass OpenClass;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpenClass, close_class)

static void
add_attempts (ChessPupil *pupil, int first, int count, const char *skills, const char *result)
{
  for (int i = first; i < first + count; i++)
    {
      g_autofree char *line = print_attempt (i, skills, result, TIME + i);

      chess_pupil_add_entries (pupil, line);
    }
}

static void
test_entries (void)
{
  static const struct
  {
    const char *line;
    gboolean good;
  } cases[] = {
    { "step\trook/1\t3\t0\t0\t0\t5\t;", TRUE },
    { "step\trook/1\t3\t0\t0\t0\t5\tlater\t;", TRUE },
    { GAME ("level:1", MATE), TRUE },
    { "step\trook/1\t3\t0\t0\t0\t5" },
    { "step\trook/1\t3\t0\t0\t0\t;" },
    { "step\trook/1\t-3\t0\t0\t0\t5\t;" },
    { "step\t\xff\t3\t0\t0\t0\t5\t;" },
    { "dance\t;" },
    { "" },
    { GAME ("level:1", "f2f5") },
    { GAME ("engine:/bin/sh", MATE) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (ChessEntry) entry = { 0 };

      g_assert_cmpint (chess_entry_parse (&entry, cases[i].line), ==, cases[i].good);
    }
}

static void
test_order_does_not_matter (void)
{
  g_autoptr (ChessWork) forwards = chess_work_new ();
  g_autoptr (ChessWork) backwards = chess_work_new ();

  for (int i = 0; i < 40; i++)
    {
      g_autofree char *next = print_attempt (i, "fork", i % 3 ? "solved" : "failed", TIME + i);
      g_autofree char *last =
          print_attempt (39 - i, "fork", (39 - i) % 3 ? "solved" : "failed", TIME + 39 - i);

      chess_work_add (forwards, next, NULL);
      chess_work_add (backwards, last, NULL);
      chess_work_add (backwards, last, NULL);
      chess_work_get_ability (forwards);
      chess_work_get_ability (backwards);
    }
  g_assert_cmpuint (chess_work_get_dossier (backwards, "").attempts->len, ==, 40);
  g_assert_cmpfloat (chess_ability_get_rating (chess_work_get_ability (forwards)).rating, ==,
                     chess_ability_get_rating (chess_work_get_ability (backwards)).rating);
  g_assert_cmpint (chess_work_get_last_time (backwards), ==, TIME + 39);
}

static void
test_limits (void)
{
  g_autoptr (ChessWork) work = chess_work_new ();

  for (int i = 0; i < CHESS_WORK_MAX_GAMES + 1; i++)
    {
      g_autofree char *line =
          g_strdup_printf ("game\t%d%s", i, strchr (GAME ("remote", MATE), '\t') + 1);

      chess_work_add (work, line, NULL);
    }
  g_assert_cmpuint (chess_work_get_games (work)->len, ==, CHESS_WORK_MAX_GAMES);
}

static void
test_names (void)
{
  g_autofree char *folder = dup_path ("class");
  g_autoptr (OpenClass) class = chess_class_new (folder, "Club");
  ChessPupil *listed;

  g_assert_cmpuint (chess_class_add_names (class, " dara\r\n\n \nAoife\nDara\n\xff\n"), ==, 3);
  listed = PUPIL (class, 0);
  g_assert_cmpstr (chess_pupil_get_name (listed), ==, "Aoife");

  g_assert_true (chess_class_add_learner (class, "first", "aoife", "ga") == listed);
  g_assert_cmpstr (chess_pupil_get_language (listed), ==, "ga");
  g_assert_true (chess_class_add_learner (class, "first", "Renamed", "../x") == listed);
  g_assert_cmpstr (chess_pupil_get_language (listed), ==, "ga");
  g_assert_cmpstr (chess_pupil_get_name (chess_class_add_learner (class, "second", "Aoife", "")),
                   ==, "Aoife 2");

  for (int i = 0; i < CHESS_CLASS_MAX_PUPILS; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      chess_class_add_names (class, name);
    }
  g_assert_cmpuint (N_PUPILS (class), ==, CHESS_CLASS_MAX_PUPILS);
  g_assert_null (chess_class_add_learner (class, "third", "Bopha", ""));
}

static void
append (const char *path, const char *bytes, gsize length)
{
  FILE *file = fopen (path, "a");

  g_assert_cmpuint (fwrite (bytes, 1, length, file), ==, length);
  g_assert_no_errno (fclose (file));
}

static void
test_crash (void)
{
  g_autofree char *folder = dup_path ("class");
  g_autoptr (OpenClass) class = chess_class_new (folder, "Club");
  ChessPupil *pupil = chess_class_add_learner (class, "identity", "Aoife", "ga");
  g_autofree char *path = g_strdup_printf ("%s/pupils/%s.work", folder, chess_pupil_get_id (pupil));
  g_autofree char *torn = print_attempt (3, "fork", "solved", TIME);
  GStatBuf status;

  add_attempts (pupil, 0, 3, "fork", "solved");
  g_clear_pointer (&class, close_class);
  append (path, "\0\0\0", 3);
  append (path, torn, strlen (torn) - 2);

  class = chess_class_read (folder);
  g_assert_cmpuint (N_ATTEMPTS (PUPIL (class, 0)), ==, 3);
  add_attempts (PUPIL (class, 0), 3, 1, "fork", "solved");
  g_clear_pointer (&class, close_class);

  class = chess_class_read (folder);
  g_assert_null (chess_class_dup_trouble (class));
  g_assert_cmpuint (N_ATTEMPTS (PUPIL (class, 0)), ==, 4);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  chess_class_remove_pupil (class, PUPIL (class, 0));
  WAIT_FOR (!g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_damaged (void)
{
  g_autofree char *folder = dup_path ("class");
  g_autofree char *path = g_build_filename (folder, "class", NULL);
  g_autofree char *old = g_strconcat (path, ".old", NULL);
  g_autofree char *trouble = NULL;
  g_autoptr (OpenClass) class = chess_class_new (folder, "Club");
  const char *line = "{\"type\":\"pupil\",\"id\":\"../../elsewhere\"}\n";

  chess_class_add_names (class, "Aoife");
  g_clear_pointer (&class, close_class);
  append (path, line, strlen (line));

  class = chess_class_read (folder);
  trouble = chess_class_dup_trouble (class);
  g_assert_nonnull (trouble);
  g_assert_cmpuint (N_PUPILS (class), ==, 1);
  chess_class_add_names (class, "Dara");
  chess_class_flush (class);
  g_assert_true (g_file_test (old, G_FILE_TEST_EXISTS));
}

static void
test_table (void)
{
  g_autofree char *folder = dup_path ("class");
  g_autoptr (OpenClass) class = chess_class_new (folder, "Club");
  ChessPupil *pupil = chess_class_add_learner (class, "identity", "=1+\"2\"", "");
  g_autofree char *csv = NULL, *stuck = NULL, *details = NULL;
  ChessReport report;

  add_attempts (pupil, 0, 8, "fork", "failed");
  add_attempts (pupil, 8, 1, "pin", "solved");
  chess_pupil_add_entries (pupil, GAME ("level:1", MATE));
  report = chess_report_of (pupil);
  g_assert_cmpint (report.grades[CHESS_SKILL_FORK], ==, CHESS_GRADE_STUCK);
  g_assert_cmpint (report.grades[CHESS_SKILL_PIN], ==, CHESS_GRADE_LEARNING);
  g_assert_cmpint (report.grades[CHESS_SKILL_SKEWER], ==, CHESS_GRADE_NEW);
  g_assert_cmpint (chess_report_count (&report, CHESS_GRADE_STUCK), ==, 1);
  g_assert_cmpuint (chess_pupil_get_dossier (pupil).games->len, ==, 1);

  stuck = chess_report_describe_stuck (&report);
  g_assert_cmpstr (stuck, ==, "Needs help with: The fork");
  details = chess_report_describe_attempt (chess_pupil_get_dossier (pupil).attempts->pdata[0]);
  g_assert_true (g_str_has_suffix (details, "Tried: e2–e4"));
  csv = chess_report_print_csv (class);
  g_assert_true (g_pattern_match_simple (
      "*\"Games\",\"The fork\",\"The pin\"\r\n\"'=1+\"\"2\"\"\",\"2023-11-1?\",9,1,\"Stuck\",\"Learning\"\r\n",
      csv));
}

static guint
finish (GAsyncResult **result, const char *expected_faults)
{
  g_autofree char *faults = NULL;
  guint count = chess_collect_finish (await (result), &faults);

  g_clear_object (result);
  g_assert_cmpstr (faults, ==, expected_faults);
  return count;
}

static void
test_folder (void)
{
  g_autofree char *path = dup_path ("stick");
  g_autofree char *bad = g_build_filename (path, "bad.learner", NULL);
  g_autoptr (GFile) stick = g_file_new_for_path (path);
  g_autoptr (Computer) shared = computer_new ("Aoife");
  g_autoptr (Computer) teacher = computer_new ("Teacher");
  ChessClass *class = chess_meeting_get_class (chess_school_add_class (teacher->school, "Club"));
  GAsyncResult *result = NULL;

  computer_attempt (shared, "fork", CHESS_ATTEMPT_FAILED);
  chess_learner_mark_done (LEARNER (shared), "rook/1", 3);
  chess_model_add_learner (shared->model, "a/b");
  g_assert_no_errno (g_mkdir (path, 0700));
  chess_collect_save_async (shared->model, stick, keep_result_cb, &result);
  g_assert_cmpuint (finish (&result, NULL), ==, 2);
  append (bad, "x", 1);

  for (int i = 0; i < 2; i++)
    {
      chess_collect_folder_async (class, stick, keep_result_cb, &result);
      g_assert_cmpuint (finish (&result, "bad.learner: This is not a learner’s file."), ==, 2);
    }
  chess_collect_learners_async (class, shared->model, keep_result_cb, &result);
  g_assert_cmpuint (finish (&result, NULL), ==, 1);

  g_assert_cmpuint (N_PUPILS (class), ==, 2);
  g_assert_cmpuint (N_ATTEMPTS (PUPIL (class, 1)), ==, 1);
  g_assert_cmpint (
      chess_profile_get_progress (chess_pupil_get_dossier (PUPIL (class, 1)).profile, "rook/1")
          ->stars,
      ==, 3);
  g_assert_cmpuint (g_list_model_get_n_items (chess_model_get_learners (teacher->model)), ==, 1);

  g_assert_cmpuint (chess_add_learners_by_name (teacher->model, "Sok\r\n\n Sok \nNiamh"), ==, 2);
  g_assert_cmpuint (g_list_model_get_n_items (chess_model_get_learners (teacher->model)), ==, 3);
}

static void
test_deleted (void)
{
  g_autoptr (Computer) teacher = NULL;
  g_autoptr (GFile) stick = NULL;
  g_autoptr (ChessClass) class = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *entry = print_attempt (1, "fork", "solved", 1700000000);
  ChessMeeting *meeting;

  home_use ();
  teacher = computer_new ("Teacher");
  stick = g_file_new_for_path (g_get_user_data_dir ());
  chess_collect_save_async (teacher->model, stick, keep_result_cb, &result);
  g_assert_cmpuint (finish (&result, NULL), ==, 1);

  meeting = chess_school_add_class (teacher->school, "Club");
  class = g_object_ref (chess_meeting_get_class (meeting));
  chess_collect_folder_async (class, stick, keep_result_cb, &result);
  chess_school_delete_class (teacher->school, meeting);
  chess_school_flush (teacher->school);
  g_assert_false (g_file_test (chess_class_get_folder (class), G_FILE_TEST_EXISTS));
  g_assert_cmpuint (finish (&result, NULL), ==, 0);

  /* What a file does that was being read at the time. */
  chess_pupil_add_entries (chess_class_add_learner (class, "late", "Late", "en"), entry);
  chess_saver_flush (chess_pupil_get_saver (PUPIL (class, 0)));
  chess_class_flush (class);
  g_assert_false (g_file_test (chess_class_get_folder (class), G_FILE_TEST_EXISTS));
}

static void
mutate (GString *text, GRand *random)
{
  static const char spice[] = "\t\t\n;-09\"\\u{}:,\xff";
  int at = g_rand_int_range (random, 0, text->len + 1);
  gsize length = g_rand_int_range (random, 1, 4);

  if (g_rand_boolean (random))
    g_string_insert_c (text, at, spice[g_rand_int_range (random, 0, sizeof spice - 1)]);
  else
    g_string_erase (text, at, MIN (text->len - at, length));
}

/* Whatever is taken in can be shown, saved and read back. */
static void
test_fuzz (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *attempt = print_attempt (1, "fork mateIn1", "helped", TIME);
  const char *seeds[] = { attempt, "step\trook/1\t3\t0\t0\t0\t5\t;", GAME ("level:1", MATE) };

  for (int run = 0; run < 3000; run++)
    {
      g_autoptr (GString) text = g_string_new (seeds[run % G_N_ELEMENTS (seeds)]);
      g_autoptr (GString) saved = g_string_new (NULL);
      g_autoptr (ChessWork) work = chess_work_new ();
      g_autoptr (ChessWork) again = chess_work_new ();
      ChessDossier dossier;

      for (int i = g_rand_int_range (random, 1, 4); i > 0; i--)
        mutate (text, random);
      chess_work_add (work, text->str, saved);
      chess_work_add (again, saved->str, NULL);
      g_assert_cmpuint (g_hash_table_size (chess_work_get_hashes (again)), ==,
                        g_hash_table_size (chess_work_get_hashes (work)));

      dossier = chess_work_get_dossier (work, "Aoife");
      for (guint i = 0; i < dossier.attempts->len; i++)
        g_free (chess_report_describe_attempt (dossier.attempts->pdata[i]));
    }
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/entries", test_entries);
  g_test_add_func ("/files/order-does-not-matter", test_order_does_not_matter);
  g_test_add_func ("/files/limits", test_limits);
  g_test_add_func ("/files/names", test_names);
  g_test_add_func ("/files/crash", test_crash);
  g_test_add_func ("/files/damaged", test_damaged);
  g_test_add_func ("/files/table", test_table);
  g_test_add_func ("/files/folder", test_folder);
  g_test_add_func ("/files/deleted", test_deleted);
  g_test_add_func ("/files/fuzz", test_fuzz);
  return g_test_run ();
}
