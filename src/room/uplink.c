#include "room/uplink.h"

#include "room/dialer.h"

/* In milliseconds. The server pings its guests at least every five seconds. */
#define DIAL_TIME 5000
#define SILENCE 12000
#define FIRST_RETRY 100
#define LAST_RETRY 2000
#define FIRST_ATTEMPTS 4
#define TOO_FAST_RETRY 3000
#define TOO_FAST_ATTEMPTS 15

struct _ChessUplink
{
  GObject parent_instance;

  ChessInvitation invitation;
  GCancellable *dialling;
  SoupWebsocketConnection *websocket;
  guint timer_id; /* gives up on a silent server, or dials again */
  int failures, deferrals;
};

G_DEFINE_FINAL_TYPE (ChessUplink, chess_uplink, G_TYPE_OBJECT)

static guint opened_signal, received_signal, lost_signal;

static void
set_timer (ChessUplink *self, guint delay, GSourceFunc func)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add (delay, func, self);
}

static void
lose (ChessUplink *self, gboolean wrong_room)
{
  chess_uplink_hang_up (self);
  g_signal_emit (self, lost_signal, 0, wrong_room);
}

static gboolean
lost_cb (gpointer data)
{
  lose (data, FALSE);
  return G_SOURCE_REMOVE;
}

/* This can come in the middle of a send, so the loss is handled afterwards. */
static void
closed_cb (ChessUplink *self)
{
  set_timer (self, 0, lost_cb);
}

static void
message_cb (ChessUplink *self, int type, GBytes *bytes, SoupWebsocketConnection *websocket)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (ChessPacket) packet = chess_packet_parse (text, length);

  /* libsoup goes on reading after this call, even if the call hangs up. */
  g_idle_add_once (g_object_unref, g_object_ref (websocket));
  set_timer (self, SILENCE, lost_cb);
  g_signal_emit (self, received_signal, 0, packet);
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *websocket = chess_room_dial_finish (result, &error);
  ChessUplink *self = data;

  if (websocket == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        lose (self, g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE));
      return;
    }

  self->websocket = websocket;
  g_signal_connect_swapped (websocket, "message", G_CALLBACK (message_cb), self);
  g_signal_connect_swapped (websocket, "closed", G_CALLBACK (closed_cb), self);
  g_signal_connect_swapped (websocket, "error", G_CALLBACK (closed_cb), self);
  g_signal_emit (self, opened_signal, 0);
}

static gboolean
dial_cb (gpointer data)
{
  ChessUplink *self = data;

  self->dialling = g_cancellable_new ();
  set_timer (self, DIAL_TIME, lost_cb);
  chess_room_dial_async (&self->invitation, self->dialling, dialled_cb, self);
  return G_SOURCE_REMOVE;
}

/* At random, so that a whole class does not dial at once. */
static void
redial_after (ChessUplink *self, int delay)
{
  chess_uplink_hang_up (self);
  set_timer (self, delay + g_random_int_range (0, delay), dial_cb);
}

static void
chess_uplink_dispose (GObject *object)
{
  chess_uplink_hang_up (CHESS_UPLINK (object));

  G_OBJECT_CLASS (chess_uplink_parent_class)->dispose (object);
}

static void
chess_uplink_class_init (ChessUplinkClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_uplink_dispose;

  opened_signal = g_signal_new ("opened", CHESS_TYPE_UPLINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  received_signal = g_signal_new ("received", CHESS_TYPE_UPLINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  lost_signal = g_signal_new ("lost", CHESS_TYPE_UPLINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
chess_uplink_init (ChessUplink *self)
{
}

ChessUplink *
chess_uplink_new (const ChessInvitation *invitation)
{
  ChessUplink *self = g_object_new (CHESS_TYPE_UPLINK, NULL);

  self->invitation = *invitation;
  dial_cb (self);
  return self;
}

const ChessInvitation *
chess_uplink_get_invitation (ChessUplink *self)
{
  return &self->invitation;
}

void
chess_uplink_redirect (ChessUplink *self, const char *host, guint16 port)
{
  g_strlcpy (self->invitation.host, host, sizeof self->invitation.host);
  self->invitation.port = port;
}

void
chess_uplink_send (ChessUplink *self, const ChessPacket *packet)
{
  g_autofree char *text = chess_packet_print (packet);

  if (self->websocket != NULL &&
      soup_websocket_connection_get_state (self->websocket) == SOUP_WEBSOCKET_STATE_OPEN)
    soup_websocket_connection_send_text (self->websocket, text);
}

void
chess_uplink_allow_silence (ChessUplink *self)
{
  if (self->websocket != NULL)
    g_clear_handle_id (&self->timer_id, g_source_remove);
}

gboolean
chess_uplink_retry (ChessUplink *self, gboolean persistent)
{
  int delay = MIN (FIRST_RETRY << MIN (self->failures, 8), LAST_RETRY);

  if (++self->failures >= FIRST_ATTEMPTS && !persistent)
    return FALSE;

  redial_after (self, delay);
  return TRUE;
}

gboolean
chess_uplink_wait_for_turn (ChessUplink *self)
{
  if (self->deferrals++ >= TOO_FAST_ATTEMPTS)
    return FALSE;

  redial_after (self, TOO_FAST_RETRY);
  return TRUE;
}

void
chess_uplink_forget_failures (ChessUplink *self)
{
  self->failures = self->deferrals = 0;
}

void
chess_uplink_hang_up (ChessUplink *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_cancellable_cancel (self->dialling);
  g_clear_object (&self->dialling);
  if (self->websocket != NULL)
    g_signal_handlers_disconnect_by_data (self->websocket, self);
  g_clear_object (&self->websocket);
}
