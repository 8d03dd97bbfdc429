/* ficheall-cli rules. */

#include <string.h>

#include "run.h"

static guint
count_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return g_strv_length (lines) - 1;
}

static void
test_topic (void)
{
  g_autoptr (CliRun) run = cli_run ("rules", "castling");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_str_has_prefix (run->out, "Castling\nCastling tucks your king away"));
  g_assert_nonnull (strstr (run->out, "\nNot with a piece in the way\n"));
  g_assert_null (strchr (run->out, '<'));
}

static void
test_whole_book (void)
{
  g_autoptr (CliRun) book = cli_run ("rules");
  g_autoptr (CliRun) topic = cli_run ("rules", "glossary");

  g_assert_cmpint (book->status, ==, 0);
  g_assert_true (g_str_has_prefix (book->out, "The Rules of Chess\n"));
  g_assert_true (g_str_has_suffix (book->out, topic->out));
}

static void
test_no_guides (void)
{
  g_autoptr (CliRun) book = cli_run ("rules");
  g_autoptr (CliRun) teachers = cli_run ("rules", "teachers");
  g_autoptr (CliRun) users = cli_run ("rules", "guide-learn");

  g_assert_null (strstr (book->out, "Set up a class"));
  g_assert_null (strstr (book->out, "What to do today"));
  g_assert_cmpint (teachers->status, !=, 0);
  g_assert_cmpint (users->status, !=, 0);
}

static void
test_language (gconstpointer language)
{
  g_autoptr (CliRun) english = cli_run ("rules");
  g_autoptr (CliRun) run = cli_run ("rules", "--language", language);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (count_lines (run->out), ==, count_lines (english->out));
}

static void
test_unknown_topic (void)
{
  g_autoptr (CliRun) run = cli_run ("rules", "rocket");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_nonnull (strstr (run->err, "rocket"));
  g_assert_nonnull (strstr (run->err, "castling"));
}

static void
test_two_topics (void)
{
  g_autoptr (CliRun) run = cli_run ("rules", "king", "queen");

  g_assert_cmpint (run->status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/topic", test_topic);
  g_test_add_func ("/rules/whole-book", test_whole_book);
  g_test_add_func ("/rules/no-guides", test_no_guides);
  g_test_add_data_func ("/rules/irish", "ga", test_language);
  g_test_add_data_func ("/rules/khmer", "km", test_language);
  g_test_add_func ("/rules/unknown-topic", test_unknown_topic);
  g_test_add_func ("/rules/two-topics", test_two_topics);
  return g_test_run ();
}
