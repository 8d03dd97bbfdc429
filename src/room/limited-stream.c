#include "room/limited-stream.h"

#include "room/rate.h"

/* libsoup queues an answer to each ping, even for a peer that has stopped reading. */
#define MAX_UNANSWERABLE (64 * 1024L)

struct _ChessLimitedStream
{
  GFilterInputStream parent_instance;

  GSocket *socket;
  ChessRate rate;
  gint64 burst, interval;
  gint64 unanswerable; /* bytes read while nothing could be written */
};

static gpointer
get_base (gpointer self)
{
  return g_filter_input_stream_get_base_stream (self);
}

static gssize
count (gpointer stream, gssize length, GError **error)
{
  ChessLimitedStream *self = stream;

  if (length <= 0)
    return length;
  if (!g_socket_condition_check (self->socket, G_IO_OUT))
    self->unanswerable += length;
  if (self->unanswerable <= MAX_UNANSWERABLE &&
      chess_rate_spend (&self->rate, length, self->burst, self->interval))
    return length;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "Too much data");
  return -1;
}

static gssize
read_blocking (GInputStream *self, void *buffer, gsize size, GCancellable *cancel, GError **error)
{
  return count (self, g_input_stream_read (get_base (self), buffer, size, cancel, error), error);
}

static gssize
read_nonblocking (GPollableInputStream *self, void *buffer, gsize size, GError **error)
{
  return count (
      self, g_pollable_input_stream_read_nonblocking (get_base (self), buffer, size, NULL, error),
      error);
}

static gboolean
is_readable (GPollableInputStream *self)
{
  return g_pollable_input_stream_is_readable (get_base (self));
}

static GSource *
create_source (GPollableInputStream *self, GCancellable *cancellable)
{
  g_autoptr (GSource) child = g_pollable_input_stream_create_source (get_base (self), NULL);

  return g_pollable_source_new_full (self, child, cancellable);
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessLimitedStream,
                               chess_limited_stream,
                               G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static void
chess_limited_stream_class_init (ChessLimitedStreamClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = read_blocking;
}

static void
chess_limited_stream_init (ChessLimitedStream *self)
{
}

GInputStream *
chess_limited_stream_new (GSocketConnection *connection, gint64 burst, gint64 interval)
{
  ChessLimitedStream *self =
      g_object_new (CHESS_TYPE_LIMITED_STREAM, "base-stream",
                    g_io_stream_get_input_stream (G_IO_STREAM (connection)), NULL);

  self->socket = g_socket_connection_get_socket (connection);
  self->burst = burst;
  self->interval = interval;
  /* The socket closes with its connection, which must not happen under a reader. */
  g_object_set_data_full (G_OBJECT (self), "connection", g_object_ref (connection), g_object_unref);
  return G_INPUT_STREAM (self);
}

void
chess_limited_stream_set_rate (ChessLimitedStream *self, gint64 burst, gint64 interval)
{
  self->rate = (ChessRate){ 0 };
  self->burst = burst;
  self->interval = interval;
}
