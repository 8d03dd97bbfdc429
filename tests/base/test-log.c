#include <string.h>

#include "base/log.h"

static void
test_only_the_latest (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  for (int i = 0; i <= CHESS_LOG_LINES; i++)
    g_log_structured ("Ficheall-Store", G_LOG_LEVEL_DEBUG, "MESSAGE", "write %d", i);
  text = chess_log_dup_recent ();
  lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, CHESS_LOG_LINES);
  g_assert_true (g_str_has_suffix (lines[0], "Ficheall-Store-DEBUG: write 1"));
}

static void
test_nothing_private (void)
{
  g_autofree char *text = NULL;

  g_log_set_always_fatal (G_LOG_FATAL_MASK);
  g_log_structured ("Gtk", G_LOG_LEVEL_WARNING, "MESSAGE", "Bad markup in “Aoife”");
  g_log_structured ("libsoup", G_LOG_LEVEL_DEBUG, "MESSAGE", "Bearer secret");
  g_log_structured ("Ficheall", G_LOG_LEVEL_DEBUG, "MESSAGE", "Opened %s/a\xff", g_get_home_dir ());
  text = chess_log_dup_recent ();

  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_nonnull (strstr (text, "Gtk-WARNING"));
  g_assert_nonnull (strstr (text, "Opened ~/a"));
  g_assert_null (strstr (text, "Aoife"));
  g_assert_null (strstr (text, "secret"));
}

int
main (int argc, char **argv)
{
  g_setenv ("HOME", "/home/aoife", TRUE);
  g_test_init (&argc, &argv, NULL);
  chess_log_init ();

  g_test_add_func ("/log/only-the-latest", test_only_the_latest);
  g_test_add_func ("/log/nothing-private", test_nothing_private);

  return g_test_run ();
}
