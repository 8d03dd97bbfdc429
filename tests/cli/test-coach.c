/* ficheall-cli coach and warn. */

#include "run.h"

static void
test_hint (void)
{
  g_autoptr (CliRun) run = cli_run ("coach", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  g_autoptr (JsonObject) hint = cli_run_get_json (run);
  JsonArray *motifs = json_object_get_array_member (hint, "motifs");

  g_assert_cmpstr (json_object_get_string_member (hint, "move"), ==, "a1a8");
  g_assert_cmpstr (json_object_get_string_member (hint, "reason"), ==, "mate");
  g_assert_cmpuint (json_array_get_length (motifs), ==, 2);
  g_assert_cmpstr (json_array_get_string_element (motifs, 0), ==, "mateIn1");
  g_assert_cmpstr (json_array_get_string_element (motifs, 1), ==, "backRankMate");
  g_assert_true (g_str_has_prefix (json_object_get_string_member (hint, "text"),
                                   "Move your rook from a1 to a8."));
}

static void
test_after_moves (void)
{
  g_autoptr (CliRun) run = cli_run ("coach", "f3", "e7e5", "g4");
  g_autoptr (JsonObject) hint = cli_run_get_json (run);

  g_assert_cmpstr (json_object_get_string_member (hint, "move"), ==, "d8h4");
}

static void
test_game_over (void)
{
  g_autoptr (CliRun) run = cli_run ("coach", "f3", "e5", "g4", "Qh4#");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_nonnull (strstr (run->err, "The game is over."));
}

static void
test_illegal_move (void)
{
  g_autoptr (CliRun) run = cli_run ("coach", "e2e5");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_nonnull (strstr (run->err, "e2e5"));
}

static void
test_warn (void)
{
  g_autoptr (CliRun) stopped = cli_run ("warn", "--fen", "7k/8/5K2/8/8/8/8/1Q6 w - - 0 60", "Qg6");
  g_autoptr (CliRun) passed = cli_run ("warn", "e4", "e5", "Nf3");
  g_autoptr (JsonObject) warning = cli_run_get_json (stopped);
  g_autoptr (JsonObject) silence = cli_run_get_json (passed);

  g_assert_true (json_object_get_boolean_member (warning, "warns"));
  g_assert_cmpstr (json_object_get_string_member (warning, "cause"), ==, "stalemate");
  g_assert_nonnull (strstr (json_object_get_string_member (warning, "text"), "not in check"));
  g_assert_false (json_object_get_boolean_member (silence, "warns"));
  g_assert_cmpstr (json_object_get_string_member (silence, "cause"), ==, "none");
  g_assert_cmpstr (json_object_get_string_member (silence, "text"), ==, "");
}

static void
test_warn_bad_input (void)
{
  g_autoptr (CliRun) none = cli_run ("warn");
  g_autoptr (CliRun) illegal = cli_run ("warn", "e4", "e4");
  g_autoptr (CliRun) late = cli_run ("warn", "f3", "e5", "g4", "Qh4#", "a3");

  g_assert_cmpint (none->status, ==, 2);
  g_assert_cmpint (illegal->status, ==, 1);
  g_assert_cmpint (late->status, ==, 1);
  g_assert_cmpstr (late->out, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/coach/hint", test_hint);
  g_test_add_func ("/coach/after-moves", test_after_moves);
  g_test_add_func ("/coach/game-over", test_game_over);
  g_test_add_func ("/coach/illegal-move", test_illegal_move);
  g_test_add_func ("/warn/answers", test_warn);
  g_test_add_func ("/warn/bad-input", test_warn_bad_input);

  return g_test_run ();
}
