/* ficheall-cli puzzles. */

#include "../home.h"
#include "../puzzle/samples.h"
#include "core/fen.h"
#include "core/movegen.h"
#include "core/notation.h"
#include "run.h"

static char *
write_sample (const char *text)
{
  g_autoptr (GFile) file = sample_write (home_use (), text, -1);

  return g_file_get_path (file);
}

static void
assert_mate_in_three (const char *line)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);
  JsonObject *puzzle = json_node_get_object (node);
  JsonArray *solution = json_object_get_array_member (puzzle, "solution");
  ChessSetup setup;

  g_assert_nonnull (json_object_get_string_member (puzzle, "id"));
  g_assert_cmpint (json_object_get_int_member (puzzle, "rating"), >, 0);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (puzzle, "themes")), >=, 2);
  g_assert_cmpuint (json_array_get_length (solution), ==, 5);
  g_assert_true (
      chess_setup_parse_fen (&setup, json_object_get_string_member (puzzle, "fen"), false, NULL));
  for (guint i = 0; i < 5; i++)
    {
      ChessMove move;

      g_assert_cmpint (
          chess_setup_parse_move (&setup, json_array_get_string_element (solution, i), &move), ==,
          CHESS_NOTATION_OK);
      chess_setup_play (&setup, move);
    }
  g_assert_true (chess_setup_is_checkmate (&setup));
}

static void
test_list (void)
{
  g_autoptr (CliRun) run = cli_run ("--theme", "mateIn3", "puzzles");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (run->out), "\n", -1);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (g_strv_length (lines), >, 10);
  for (char **line = lines; *line; line++)
    assert_mate_in_three (*line);
}

static void
test_misuse (void)
{
  g_autoptr (CliRun) theme = cli_run ("puzzles", "--theme", "forks");
  g_autoptr (CliRun) usage = cli_run ("puzzles", "rate");
  g_autoptr (CliRun) missing = cli_run ("puzzles", "add", "/nonexistent.csv");

  g_assert_cmpint (theme->status, ==, 1);
  g_assert_nonnull (strstr (theme->err, " fork, "));
  g_assert_cmpint (usage->status, ==, 2);
  g_assert_cmpint (missing->status, ==, 1);
  g_assert_nonnull (strstr (missing->err, "/nonexistent.csv"));
}

static void
test_rate (void)
{
  g_autofree char *path = write_sample (SAMPLE);
  g_autoptr (CliRun) full = cli_run ("puzzles", "rate", path);
  g_autoptr (CliRun) bare =
      cli_run_with_input ("mate1," MATE_PLAY "\nrubbish\nfork1," FORK_PLAY ",?\n",
                          (const char *const[]){ "puzzles", "rate", "-", NULL });

  g_assert_cmpint (full->status, ==, 0);
  g_assert_true (g_regex_match_simple ("^mate1\t\\d{3}\nfork1\t\\d{3}\n$", full->out, 0, 0));
  g_assert_cmpstr (bare->out, ==, full->out);
  g_assert_cmpint (bare->status, ==, 1);
  g_assert_nonnull (strstr (bare->err, "Line 2, “rubbish”"));
}

static void
test_add (void)
{
  g_autofree char *path = write_sample (SAMPLE "rubbish\n");
  g_autoptr (CliRun) first = cli_run ("puzzles", "add", path);
  g_autoptr (CliRun) second = NULL;

  g_assert_cmpstr (first->out, ==, "{\"added\":2,\"known\":0,\"bad\":1}\n");
  g_assert_nonnull (strstr (first->err, "Line 4, “rubbish”"));
  g_assert_cmpint (first->status, ==, 1);

  g_free (write_sample (SAMPLE));
  second = cli_run ("puzzles", "add", path);
  g_assert_cmpstr (second->out, ==, "{\"added\":0,\"known\":2,\"bad\":0}\n");
  g_assert_cmpint (second->status, ==, 0);
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzles/list", test_list);
  g_test_add_func ("/puzzles/misuse", test_misuse);
  g_test_add_func ("/puzzles/rate", test_rate);
  g_test_add_func ("/puzzles/add", test_add);
  return g_test_run ();
}
