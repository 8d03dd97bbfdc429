/* ficheall-cli lessons, as a teacher or a script would use it. */

#include "core/fen.h"
#include "core/notation.h"
#include "run.h"

/* The solution can be played from the FEN, by one side in a stars step and by both in the rest. */
static void
check_step (const char *line)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);
  JsonObject *step = json_node_get_object (node);
  JsonArray *solution = json_object_get_array_member (step, "solution");
  const char *kind = json_object_get_string_member (step, "kind");
  ChessSetup setup;

  g_assert_cmpstr (json_object_get_string_member (step, "lesson"), !=, "");
  g_assert_null (strchr (json_object_get_string_member (step, "text"), '{'));
  g_assert_true (
      chess_setup_parse_fen (&setup, json_object_get_string_member (step, "fen"), FALSE, NULL));
  g_assert_cmpint (json_array_get_length (solution) == 0, ==,
                   strstr ("show choose place", kind) != NULL);

  for (guint i = 0; i < json_array_get_length (solution); i++)
    {
      ChessMove move;

      g_assert_cmpint (
          chess_setup_parse_move (&setup, json_array_get_string_element (solution, i), &move), ==,
          CHESS_NOTATION_OK);
      chess_setup_play (&setup, move);
      if (g_str_equal (kind, "stars"))
        chess_setup_pass (&setup);
    }
}

static int
check_steps (const CliRun *run)
{
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);
  int count = 0;

  g_assert_cmpint (run->status, ==, 0);
  for (; *lines[count]; count++)
    check_step (lines[count]);
  return count;
}

static void
test_course (void)
{
  g_autoptr (CliRun) run = cli_run ("lessons");

  g_assert_cmpint (check_steps (run), >, 210);
}

static void
test_file (void)
{
  g_autoptr (CliRun) run =
      cli_run ("lessons", g_test_get_filename (G_TEST_DIST, "learn", "sample.lesson", NULL));

  g_assert_cmpint (check_steps (run), ==, 7);
  g_assert_nonnull (strstr (run->out, "Fáilte!"));
}

static void
test_faults (void)
{
  g_autoptr (CliRun) faulty =
      cli_run ("lessons", g_test_get_filename (G_TEST_DIST, "lsan.supp", NULL));
  g_autoptr (CliRun) missing = cli_run ("lessons", "no-such.lesson");
  g_autoptr (CliRun) two = cli_run ("lessons", "a", "b");

  g_assert_cmpint (faulty->status, ==, 1);
  g_assert_cmpstr (faulty->out, ==, "");
  g_assert_nonnull (strstr (faulty->err, "lsan.supp: Line "));
  g_assert_cmpint (missing->status, ==, 1);
  g_assert_nonnull (strstr (missing->err, "no-such.lesson"));
  g_assert_cmpint (two->status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lessons/course", test_course);
  g_test_add_func ("/lessons/file", test_file);
  g_test_add_func ("/lessons/faults", test_faults);

  return g_test_run ();
}
