/* ficheall-cli pair and standings. */

#include "run.h"

static const char *
get_sample (void)
{
  return g_test_get_filename (G_TEST_DIST, "tournament", "club.trf", NULL);
}

/* Numbers 3 and 4 have both had the bye, and were paired in round 3 without playing. */
static void
test_pair (void)
{
  g_autoptr (CliRun) run = cli_run ("pair", get_sample ());

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (
      run->out, ==,
      "{\"white\":2,\"black\":4}\n{\"white\":3,\"black\":5}\n{\"white\":1,\"black\":0}\n");
}

static void
test_standings (void)
{
  g_autoptr (CliRun) run = cli_run ("standings", get_sample ());

  g_assert_true (g_str_has_prefix (
      run->out,
      "{\"number\":1,\"points\":3,\"buchholz_cut1\":7,\"buchholz\":9,\"sonneborn_berger\":6.5,"));
}

static void
test_fault (void)
{
  g_autoptr (CliRun) run =
      cli_run_with_input ("012 Club\n001 one\n", (const char *const[]){ "pair", "-", NULL });

  g_assert_cmpint (run->status, ==, 1);
  g_assert_nonnull (strstr (run->err, "Line 2: Columns 5 to 8"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tournament/pair", test_pair);
  g_test_add_func ("/tournament/standings", test_standings);
  g_test_add_func ("/tournament/fault", test_fault);
  return g_test_run ();
}
