/* ficheall-cli pgn, as scripts use it. */

#include "run.h"

#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"

static CliRun *
run_pgn (const char *action, const char *input)
{
  return cli_run_with_input (input, (const char *const[]){ "pgn", action, "-", NULL });
}

static void
test_list (void)
{
  g_autoptr (CliRun) run = run_pgn ("list", "1.e4 (1.d4 d5) ½-½");

  g_assert_cmpstr (run->out, ==, "1\t1/2-1/2\t" AFTER_E4 "\n");
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
}

static void
test_export (void)
{
  g_autoptr (CliRun) run = run_pgn ("export", "[site \"D\xfan\"] 1.Sf3! {\x80} 1.e4");

  g_assert_nonnull (strstr (run->out, "[Site \"Dún\"]\n"));
  g_assert_nonnull (strstr (run->out, "\n\n1. Nf3 $1 {€ e4} *\n\n"));
  g_assert_cmpint (run->status, ==, 1);
}

static void
test_goes_on_after_faults (void)
{
  g_autoptr (CliRun) run =
      run_pgn ("list", "1. e4 Ke7 1-0\n[Variant \"Atomic\"] 1. e4 *\n1. e4 0-1\n");

  g_assert_cmpstr (run->out, ==, "1\t1-0\t" AFTER_E4 "\n1\t0-1\t" AFTER_E4 "\n");
  g_assert_nonnull (strstr (run->err, "Game 1, line 1: “Ke7” is illegal."));
  g_assert_nonnull (strstr (run->err, "Game 2, line 2: The variant “Atomic”"));
  g_assert_cmpint (run->status, ==, 1);
}

static void
test_bad_arguments (void)
{
  g_autoptr (CliRun) missing = cli_run ("pgn", "list", "no-such-file.pgn");
  g_autoptr (CliRun) unknown = cli_run ("pgn", "sort", "-");
  g_autoptr (CliRun) prose = run_pgn ("list", "Hello");

  g_assert_cmpint (missing->status, ==, 1);
  g_assert_nonnull (strstr (missing->err, "no-such-file.pgn"));
  g_assert_cmpint (unknown->status, ==, 2);
  g_assert_cmpint (prose->status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pgn/list", test_list);
  g_test_add_func ("/pgn/export", test_export);
  g_test_add_func ("/pgn/goes-on-after-faults", test_goes_on_after_faults);
  g_test_add_func ("/pgn/bad-arguments", test_bad_arguments);

  return g_test_run ();
}
