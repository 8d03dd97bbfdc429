/* Splits a stream into lines, watches it for silence, and reconnects. */

#include "lichess/stream.h"

#include <string.h>

#define CHUNK_SIZE 8192
#define SHORT_PATIENCE 2

struct _ChessLichessStream
{
  GObject parent_instance;

  ChessLichessApi *api;
  char *path;
  char *form;
  guint patience;     /* in seconds; 0 if it may be silent */
  guint longest_wait; /* 0 if it never opens again */
  guint wait;

  GCancellable *cancellable; /* set from the start of a connection to its end */
  GInputStream *body;
  GByteArray *line;
  gint64 opened_at;
  guint timer_id; /* for silence while connected, and otherwise for the next try */
};

G_DEFINE_FINAL_TYPE (ChessLichessStream, chess_lichess_stream, G_TYPE_OBJECT)

static guint opened_signal, line_signal, ended_signal;

static void connect_cb (gpointer data);
static void read_more (ChessLichessStream *self);

static void
set_timer (ChessLichessStream *self, guint seconds, GSourceOnceFunc callback)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id =
      g_timeout_add_once (chess_lichess_api_seconds (self->api, seconds), callback, self);
}

static void
hang_up (ChessLichessStream *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  chess_lichess_cancel (&self->cancellable);
  g_clear_object (&self->body);
  g_byte_array_set_size (self->line, 0);
}

/* Takes @error. */
static void
end (ChessLichessStream *self, GError *error)
{
  if (self->longest_wait > 0 && !chess_lichess_error_is_final (error))
    chess_lichess_stream_restart (self);
  else
    hang_up (self);
  g_signal_emit (self, ended_signal, 0, error);
  g_clear_error (&error);
}

static void
silence_cb (gpointer data)
{
  ChessLichessStream *self = data;

  self->timer_id = 0;
  g_debug ("A stream fell silent");
  end (self, chess_lichess_error_new (CHESS_LICHESS_ERROR_OFFLINE));
}

static void
emit_line (ChessLichessStream *self)
{
  g_autoptr (JsonNode) node = chess_fields_parse (self->line->data, self->line->len);

  g_byte_array_set_size (self->line, 0);
  if (node != NULL)
    g_signal_emit (self, line_signal, 0, node);
}

/* Stops as soon as a handler hangs up. */
static void
take_bytes (ChessLichessStream *self, const guint8 *bytes, gsize length)
{
  while (length > 0 && self->body != NULL)
    {
      const guint8 *newline = memchr (bytes, '\n', length);
      gsize part = newline != NULL ? (gsize) (newline - bytes) + 1 : length;

      g_byte_array_append (self->line, bytes, part);
      if (self->line->len > CHESS_LICHESS_MAX_TEXT)
        end (self, chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY));
      else if (newline != NULL)
        emit_line (self);
      bytes += part;
      length -= part;
    }
}

static void
read_cb (GObject *body, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLichessStream) self = data;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (body), result, &cause);

  if (self->body != G_INPUT_STREAM (body))
    return;

  if (bytes == NULL)
    {
      g_debug ("A stream broke: %s", cause->message);
      end (self, chess_lichess_error_new (CHESS_LICHESS_ERROR_OFFLINE));
    }
  else if (g_bytes_get_size (bytes) > 0)
    {
      take_bytes (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      read_more (self);
    }
  else
    {
      emit_line (self); /* the last may lack its newline */
      if (self->body != NULL)
        end (self, NULL);
    }
}

static void
read_more (ChessLichessStream *self)
{
  if (self->body == NULL)
    return;

  if (self->patience > 0)
    set_timer (self, self->patience, silence_cb);
  g_input_stream_read_bytes_async (self->body, CHUNK_SIZE, G_PRIORITY_DEFAULT, self->cancellable,
                                   read_cb, g_object_ref (self));
}

static void
opened_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLichessStream) self = data;
  g_autoptr (GError) error = NULL;
  GInputStream *body = chess_lichess_api_open_finish (result, &error);

  if (body != NULL)
    {
      self->body = body;
      self->opened_at = g_get_monotonic_time ();
      read_more (self);
      g_signal_emit (self, opened_signal, 0);
    }
  else if (!chess_lichess_was_cancelled (error))
    end (self, g_steal_pointer (&error));
}

static void
connect_cb (gpointer data)
{
  ChessLichessStream *self = data;

  self->timer_id = 0;
  self->cancellable = g_cancellable_new ();
  chess_lichess_api_open_async (self->api, self->path, self->form, self->cancellable, opened_cb,
                                g_object_ref (self));
}

static void
chess_lichess_stream_finalize (GObject *object)
{
  ChessLichessStream *self = CHESS_LICHESS_STREAM (object);

  hang_up (self);
  g_byte_array_unref (self->line);
  g_object_unref (self->api);
  g_free (self->path);
  g_free (self->form);

  G_OBJECT_CLASS (chess_lichess_stream_parent_class)->finalize (object);
}

static void
chess_lichess_stream_class_init (ChessLichessStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_stream_finalize;

  opened_signal = g_signal_new ("opened", CHESS_TYPE_LICHESS_STREAM, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  line_signal = g_signal_new ("line", CHESS_TYPE_LICHESS_STREAM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, JSON_TYPE_NODE | G_SIGNAL_TYPE_STATIC_SCOPE);
  ended_signal = g_signal_new ("ended", CHESS_TYPE_LICHESS_STREAM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
chess_lichess_stream_init (ChessLichessStream *self)
{
  self->line = g_byte_array_new ();
  self->patience = CHESS_LICHESS_PATIENCE;
  self->wait = 1;
}

static ChessLichessStream *
open_stream (ChessLichessApi *api, const char *path, const char *form)
{
  ChessLichessStream *self = g_object_new (CHESS_TYPE_LICHESS_STREAM, NULL);

  self->api = g_object_ref (api);
  self->path = g_strdup (path);
  self->form = g_strdup (form);
  connect_cb (self);
  return self;
}

ChessLichessStream *
chess_lichess_stream_new (ChessLichessApi *api, const char *path, guint longest_wait)
{
  ChessLichessStream *self = open_stream (api, path, NULL);

  self->longest_wait = longest_wait;
  return self;
}

ChessLichessStream *
chess_lichess_stream_new_post (ChessLichessApi *api,
                               const char *path,
                               const char *form,
                               gboolean may_be_silent)
{
  ChessLichessStream *self = open_stream (api, path, form);

  if (may_be_silent)
    self->patience = 0;
  return self;
}

void
chess_lichess_stream_restart (ChessLichessStream *self)
{
  gint64 lasted = (g_get_monotonic_time () - self->opened_at) / G_TIME_SPAN_MILLISECOND;

  /* Merely opening is not success: two programs with one token close each other's streams. */
  if (self->body != NULL && lasted > chess_lichess_api_seconds (self->api, 2 * self->longest_wait))
    self->wait = 1;

  hang_up (self);
  set_timer (self, self->wait, connect_cb);
  self->wait = MIN (2 * self->wait, self->longest_wait);
}

void
chess_lichess_stream_expect_end (ChessLichessStream *self)
{
  self->patience = SHORT_PATIENCE;
  if (self->body != NULL)
    set_timer (self, self->patience, silence_cb);
}

void
chess_lichess_stream_clear (ChessLichessStream **stream)
{
  if (*stream != NULL)
    hang_up (*stream);
  g_clear_object (stream);
}
