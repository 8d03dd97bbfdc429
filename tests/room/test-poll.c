/* The contract of AvahiPoll, as avahi-common/watch.h states it. */

#include <avahi-common/timeval.h>
#include <glib-unix.h>

#include "room/main-loop-poll.h"

#define HOUR_MS (3600 * 1000)

/* Returns whether anything was ready. */
static gboolean
turn (void)
{
  return g_main_context_iteration (NULL, FALSE);
}

static void
count_cb (AvahiTimeout *timeout, void *data)
{
  ++*(int *) data;
}

static void
test_timeout (void)
{
  const AvahiPoll *api = chess_get_main_loop_poll ();
  struct timeval when = { 0 };
  int count = 0;
  AvahiTimeout *timeout = api->timeout_new (api, NULL, count_cb, &count);

  g_assert_false (turn ());

  api->timeout_update (timeout, &when);
  g_assert_true (turn ());
  g_assert_false (turn ());
  g_assert_cmpint (count, ==, 1);

  api->timeout_update (timeout, avahi_elapse_time (&when, HOUR_MS, 0));
  g_assert_false (turn ());

  api->timeout_update (timeout, avahi_elapse_time (&when, 5, 0));
  while (count < 2)
    g_main_context_iteration (NULL, TRUE);

  api->timeout_update (timeout, &when);
  api->timeout_update (timeout, NULL);
  g_assert_false (turn ());

  api->timeout_update (timeout, &when);
  api->timeout_free (timeout);
  g_assert_false (turn ());
}

static void
note_and_free_cb (AvahiWatch *watch, int fd, AvahiWatchEvent events, void *data)
{
  const AvahiPoll *api = chess_get_main_loop_poll ();

  g_assert_cmpint (api->watch_get_events (watch), ==, events);
  *(AvahiWatchEvent *) data = events;
  api->watch_free (watch);
}

static void
test_watch (void)
{
  const AvahiPoll *api = chess_get_main_loop_poll ();
  AvahiWatchEvent events = 0;
  AvahiWatch *watch;
  int ends[2];

  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));
  watch = api->watch_new (api, ends[0], AVAHI_WATCH_IN, note_and_free_cb, &events);
  g_assert_false (turn ());

  api->watch_update (watch, 0);
  g_assert_cmpint (write (ends[1], "x", 1), ==, 1);
  g_assert_false (turn ());

  api->watch_update (watch, AVAHI_WATCH_IN);
  g_assert_true (turn ());
  g_assert_cmpint (events, ==, AVAHI_WATCH_IN);
  g_assert_false (turn ());

  close (ends[0]);
  close (ends[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/poll/timeout", test_timeout);
  g_test_add_func ("/poll/watch", test_watch);

  return g_test_run ();
}
