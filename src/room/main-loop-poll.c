#include "room/main-loop-poll.h"

#include <glib.h>

G_STATIC_ASSERT ((int) AVAHI_WATCH_IN == G_IO_IN && (int) AVAHI_WATCH_OUT == G_IO_OUT &&
                 (int) AVAHI_WATCH_ERR == G_IO_ERR && (int) AVAHI_WATCH_HUP == G_IO_HUP);

/* Each is a GSource, which the main context keeps alive while its callback frees it. */
struct AvahiWatch
{
  GSource source;

  int fd;
  gpointer tag;
  AvahiWatchCallback callback;
  void *data;
};

struct AvahiTimeout
{
  GSource source;

  AvahiTimeoutCallback callback;
  void *data;
};

static void
discard (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static AvahiWatchEvent
watch_get_events (AvahiWatch *watch)
{
  return (AvahiWatchEvent) g_source_query_unix_fd (&watch->source, watch->tag);
}

static gboolean
watch_dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  AvahiWatch *watch = (AvahiWatch *) source;

  watch->callback (watch, watch->fd, watch_get_events (watch), watch->data);
  return G_SOURCE_CONTINUE;
}

static void
watch_update (AvahiWatch *watch, AvahiWatchEvent events)
{
  g_source_modify_unix_fd (&watch->source, watch->tag, (GIOCondition) events);
}

static AvahiWatch *
watch_new (
    const AvahiPoll *api, int fd, AvahiWatchEvent events, AvahiWatchCallback callback, void *data)
{
  static GSourceFuncs funcs = { .dispatch = watch_dispatch };
  AvahiWatch *watch = (AvahiWatch *) g_source_new (&funcs, sizeof *watch);

  watch->fd = fd;
  watch->tag = g_source_add_unix_fd (&watch->source, fd, (GIOCondition) events);
  watch->callback = callback;
  watch->data = data;
  g_source_attach (&watch->source, NULL);
  return watch;
}

static void
watch_free (AvahiWatch *watch)
{
  discard (&watch->source);
}

static gboolean
timeout_dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  AvahiTimeout *timeout = (AvahiTimeout *) source;

  g_source_set_ready_time (source, -1);
  timeout->callback (timeout, timeout->data);
  return G_SOURCE_CONTINUE;
}

/* @when is on the wall clock, or NULL for never. */
static void
timeout_update (AvahiTimeout *timeout, const struct timeval *when)
{
  gint64 ready_time = -1;

  if (when != NULL)
    {
      gint64 delay = (gint64) when->tv_sec * G_USEC_PER_SEC + when->tv_usec - g_get_real_time ();

      ready_time = delay > 0 ? g_get_monotonic_time () + delay : 0;
    }
  g_source_set_ready_time (&timeout->source, ready_time);
}

static AvahiTimeout *
timeout_new (const AvahiPoll *api,
             const struct timeval *when,
             AvahiTimeoutCallback callback,
             void *data)
{
  static GSourceFuncs funcs = { .dispatch = timeout_dispatch };
  AvahiTimeout *timeout = (AvahiTimeout *) g_source_new (&funcs, sizeof *timeout);

  timeout->callback = callback;
  timeout->data = data;
  timeout_update (timeout, when);
  g_source_attach (&timeout->source, NULL);
  return timeout;
}

static void
timeout_free (AvahiTimeout *timeout)
{
  discard (&timeout->source);
}

const AvahiPoll *
chess_get_main_loop_poll (void)
{
  static const AvahiPoll api = {
    .watch_new = watch_new,
    .watch_update = watch_update,
    .watch_get_events = watch_get_events,
    .watch_free = watch_free,
    .timeout_new = timeout_new,
    .timeout_update = timeout_update,
    .timeout_free = timeout_free,
  };

  return &api;
}
