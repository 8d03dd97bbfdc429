/* ficheall-cli review. */

#include <glib/gstdio.h>

#include "run.h"

static CliRun *
review (const char *pgn)
{
  g_autofree char *path = NULL;
  CliRun *run;

  g_assert_true (g_close (g_file_open_tmp ("review-XXXXXX.pgn", &path, NULL), NULL));
  g_assert_true (g_file_set_contents (path, pgn, -1, NULL));
  run = cli_run ("review", path);
  g_assert_cmpint (g_unlink (path), ==, 0);
  return run;
}

static void
test_first_game (void)
{
  g_autoptr (CliRun) run = review ("1. e4 e5 2. Nf3 Qh4 3. d3 *\n\n1. d4 d5 *\n");
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);
  g_autoptr (JsonNode) node = NULL;
  JsonObject *move;

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, 6);
  node = json_from_string (lines[4], NULL);
  move = json_node_get_object (node);
  g_assert_cmpstr (json_object_get_string_member (move, "san"), ==, "d3");
  g_assert_cmpstr (json_object_get_string_member (move, "verdict"), ==, "blunder");
  g_assert_cmpstr (json_object_get_string_member (move, "best"), ==, "f3h4");
  g_assert_cmpstr (json_object_get_string_member (move, "best_san"), ==, "Nxh4");
  g_assert_nonnull (strstr (json_object_get_string_member (move, "text"), "queen on h4"));
  g_assert_cmpstr (json_object_get_string_member (move, "cause"), ==, "misses-capture");
  g_assert_cmpstr (json_object_get_string_member (move, "skill"), ==, "hangingPiece");
  g_assert_cmpstr (json_array_get_string_element (json_object_get_array_member (move, "line"), 0),
                   ==, "f3h4");
  g_assert_cmpint (json_object_get_int_member (move, "material"), ==, 9);
}

static void
test_illegal_move (void)
{
  g_autoptr (CliRun) run = review ("1. e4 e5 2. Ke3 *\n");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_nonnull (strstr (run->err, "Ke3"));
}

static void
test_standard_input (void)
{
  g_autoptr (CliRun) run =
      cli_run_with_input ("1. e4 *", (const char *const[]){ "review", "-", NULL });

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_str_has_prefix (run->out, "{\"san\":\"e4\","));
}

static void
test_no_file (void)
{
  g_autoptr (CliRun) missing = cli_run ("review", "no-such-game.pgn");
  g_autoptr (CliRun) unnamed = cli_run ("review");

  g_assert_cmpint (missing->status, ==, 1);
  g_assert_nonnull (strstr (missing->err, "no-such-game.pgn"));
  g_assert_cmpint (unnamed->status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/first-game", test_first_game);
  g_test_add_func ("/review/illegal-move", test_illegal_move);
  g_test_add_func ("/review/standard-input", test_standard_input);
  g_test_add_func ("/review/no-file", test_no_file);

  return g_test_run ();
}
