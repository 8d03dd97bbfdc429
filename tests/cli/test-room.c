/* ficheall-cli room, as a user runs it. */

#include <glib/gstdio.h>
#include <signal.h>

#include "run.h"

/* Starts the room, ends it with @signal once it is saved, and returns its invitation. */
static char *
serve (const char *path, int signal)
{
  g_autoptr (GSubprocess) room =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv ("FICHEALL_CLI"), "room",
                        "--listen", "127.0.0.1:0", "--file", path, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (room));
  char *invitation = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  g_assert_nonnull (invitation);
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_usleep (1000);
  g_subprocess_send_signal (room, signal);
  g_assert_cmpint (g_subprocess_wait_check (room, NULL, NULL), ==, signal != SIGKILL);
  return invitation;
}

static void
test_comes_back (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "class.room", NULL);
  g_autofree char *first = serve (path, SIGKILL);
  g_autofree char *second = serve (path, SIGTERM);

  g_assert_true (g_regex_match_simple ("^ficheall://127.0.0.1:[1-9]\\d*/[0-9a-f]{64}/[0-9a-f]{32}$",
                                       first, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
  g_assert_cmpstr (second, ==, first);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_bad_addresses (void)
{
  g_autoptr (CliRun) none = cli_run ("room");
  g_autoptr (CliRun) no_port = cli_run ("room", "--listen", "127.0.0.1");
  g_autoptr (CliRun) big_port = cli_run ("room", "--listen", "127.0.0.1:70000");
  g_autoptr (CliRun) word = cli_run ("room", "--listen", "classroom:0");

  g_assert_cmpint (none->status, ==, 2);
  g_assert_cmpint (no_port->status, ==, 2);
  g_assert_cmpint (big_port->status, ==, 2);
  g_assert_cmpint (word->status, ==, 1);
  g_assert_nonnull (strstr (word->err, "“classroom” is not an IP address"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room/comes-back", test_comes_back);
  g_test_add_func ("/room/bad-addresses", test_bad_addresses);
  return g_test_run ();
}
