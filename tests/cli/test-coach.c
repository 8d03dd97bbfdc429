/* ficheall-cli coach. */

#include "run.h"

static void
test_hint (void)
{
  g_autoptr (CliRun) run = cli_run ("coach", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  g_autoptr (JsonObject) hint = cli_run_get_json (run);
  JsonArray *motifs = json_object_get_array_member (hint, "motifs");

  g_assert_cmpstr (json_object_get_string_member (hint, "move"), ==, "a1a8");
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/coach/hint", test_hint);
  g_test_add_func ("/coach/after-moves", test_after_moves);
  g_test_add_func ("/coach/game-over", test_game_over);
  g_test_add_func ("/coach/illegal-move", test_illegal_move);

  return g_test_run ();
}
