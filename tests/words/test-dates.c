/* Dates in words, and in figures for a language that has no names for the months. */

#include "words/dates.h"
#include "words/language.h"

#define FIFTH_OF_MARCH 1804255500 /* 2027, at 14:05 UTC */

static void
check (const char *language, gint64 time, const char *expected)
{
  g_autofree char *text = NULL;

  chess_language_set (chess_language_find (language, NULL));
  text = chess_name_time (time);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_dates (void)
{
  check ("en", FIFTH_OF_MARCH, "5 March 2027, 14:05");
  check ("en", G_MAXINT64, "");

  check ("de", FIFTH_OF_MARCH, "2027-03-05, 14:05");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dates/names", test_dates);
  return g_test_run ();
}
