#include "room/listener.h"

#include <libsoup/soup.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

#include "room/limited-stream.h"
#include "room/rate.h"

#define NEVER G_MAXINT64
#define MAX_STRANGERS 128           /* connections that have not signed in */
#define MAX_STRANGERS_AT_ADDRESS 48 /* a whole class may share one computer */
#define MAX_BACKLOG (256 * 1024)
#define BURST_BYTES (64 * 1024L)
#define BYTE_INTERVAL 62 /* 16 kB a second */
#define PUPIL_BURST_BYTES (5 * 1024 * 1024L)
#define PUPIL_BYTE_INTERVAL 12 /* 83 kB a second */
#define PUPIL_MESSAGE_BURST 400
#define MESSAGE_BURST 100
#define MESSAGE_INTERVAL (G_USEC_PER_SEC / 20)

struct _ChessListener
{
  GSocketService *service;
  SoupServer *http;
  GTlsCertificate *certificate;
  GPtrArray *links;
  guint16 port;
  gint64 timeout; /* in microseconds */
  guint sweep_id; /* set while a link has a deadline */
  gint64 sweep_at;

  const ChessListenerFuncs *funcs;
  gpointer owner;
};

struct _ChessLink
{
  ChessListener *listener;
  GSocket *socket;
  GSocketAddress *peer;
  char *address;
  GInputStream *input;
  SoupWebsocketConnection *websocket; /* NULL until the upgrade */

  gpointer member;
  char *capabilities;
  gboolean pupil;
  gboolean dismissed;
  gint64 deadline;
  gint64 ping_at;
  gint64 nonce; /* of the ping that awaits its answer, or 0 */
  gsize backlog;
  ChessRate rate;
};

static void sweep (gpointer data);

static void
sweep_by (ChessListener *self, gint64 time)
{
  gint64 delay = MAX (time - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND + 1;

  if (time == NEVER || (self->sweep_id != 0 && self->sweep_at <= time))
    return;

  g_clear_handle_id (&self->sweep_id, g_source_remove);
  self->sweep_at = time;
  self->sweep_id = g_timeout_add_once (delay, sweep, self);
}

static gboolean
awaits_ping (ChessLink *self)
{
  return self->member != NULL && self->nonce == 0;
}

static void
set_deadline (ChessLink *self, gint64 deadline)
{
  self->deadline = deadline;
  sweep_by (self->listener, awaits_ping (self) ? MIN (deadline, self->ping_at) : deadline);
}

static void
link_free (gpointer data)
{
  ChessLink *self = data;

  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
  if (self->websocket != NULL)
    g_signal_handlers_disconnect_by_data (self->websocket, self);
  g_clear_object (&self->websocket);
  g_object_unref (self->input);
  g_object_unref (self->socket);
  g_object_unref (self->peer);
  g_free (self->address);
  g_free (self->capabilities);
  g_free (self);
}

static void
report_loss (ChessLink *self)
{
  if (self->member != NULL)
    self->listener->funcs->lost (self->listener->owner, self);
  self->member = NULL;
}

static void
drop (ChessLink *self)
{
  report_loss (self);
  g_ptr_array_remove_fast (self->listener->links, self);
}

static gboolean
is_open (ChessLink *self)
{
  return self->websocket != NULL &&
         soup_websocket_connection_get_state (self->websocket) == SOUP_WEBSOCKET_STATE_OPEN;
}

const char *
chess_link_get_address (ChessLink *self)
{
  return self->address;
}

gpointer
chess_link_get_member (ChessLink *self)
{
  return self->member;
}

void
chess_link_set_member (ChessLink *self, gpointer member)
{
  self->member = member;
  set_deadline (self, g_get_monotonic_time () + 3 * self->listener->timeout);
}

void
chess_link_stop_pinging (ChessLink *self)
{
  self->deadline = self->ping_at = NEVER;
}

void
chess_link_raise_limits (ChessLink *self)
{
  if (self->pupil)
    return;

  self->pupil = TRUE;
  chess_limited_stream_set_rate (CHESS_LIMITED_STREAM (self->input), PUPIL_BURST_BYTES,
                                 PUPIL_BYTE_INTERVAL);
  soup_websocket_connection_set_max_incoming_payload_size (self->websocket,
                                                           CHESS_ROOM_MAX_PUPIL_REQUEST);
}

void
chess_link_set_capabilities (ChessLink *self, const char *capabilities)
{
  g_free (self->capabilities);
  self->capabilities = g_strdup (capabilities);
}

gboolean
chess_link_can_read (ChessLink *self, const ChessPacket *packet)
{
  return chess_packet_suits (packet, self->capabilities);
}

void
chess_link_send_text (ChessLink *self, const char *text)
{
  /* libsoup would queue without end for a peer that does not read. */
  if (self->backlog <= MAX_BACKLOG)
    self->backlog =
        g_socket_condition_check (self->socket, G_IO_OUT) ? 0 : self->backlog + strlen (text);
  if (self->backlog > MAX_BACKLOG)
    set_deadline (self, 0);
  else if (is_open (self) && !(g_socket_condition_check (self->socket, 0) & (G_IO_ERR | G_IO_HUP)))
    soup_websocket_connection_send_text (self->websocket, text);
}

void
chess_link_send (ChessLink *self, const ChessPacket *packet)
{
  g_autofree char *text = chess_packet_print (packet);

  if (chess_link_can_read (self, packet))
    chess_link_send_text (self, text);
}

void
chess_link_close (ChessLink *self, const char *reason)
{
  chess_link_send (self, CHESS_PACKET (ChessByePacket, CHESS_ROOM_VERSION, reason));
  self->member = NULL;
  self->dismissed = TRUE;
  set_deadline (self, MIN (self->deadline, g_get_monotonic_time () + self->listener->timeout / 5));
}

static void
message_cb (ChessLink *self, int type, GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (ChessPacket) packet = NULL;
  gsize max_length = self->pupil ? CHESS_ROOM_MAX_PUPIL_REQUEST : CHESS_ROOM_MAX_REQUEST;
  gboolean hasty = !chess_rate_spend (
      &self->rate, 1, self->pupil ? PUPIL_MESSAGE_BURST : MESSAGE_BURST, MESSAGE_INTERVAL);
  const ChessPongPacket *pong;

  if (self->dismissed)
    return;
  if (!hasty && type == SOUP_WEBSOCKET_DATA_TEXT && length <= max_length)
    packet = chess_packet_parse (text, length);

  pong = CHESS_PACKET_AS (ChessPongPacket, packet);
  if (packet == NULL)
    {
      report_loss (self);
      chess_link_close (self, hasty ? "too-fast" : "malformed");
    }
  else if (pong == NULL)
    self->listener->funcs->received (self->listener->owner, self, packet);
  else if (self->nonce != 0 && pong->nonce == self->nonce)
    {
      self->nonce = 0;
      chess_link_set_member (self, self->member);
    }
}

/* This can come in the middle of a send, so the link is dropped by the next sweep. */
static void
closed_cb (ChessLink *self)
{
  set_deadline (self, 0);
}

static void
websocket_cb (SoupServer *http,
              SoupServerMessage *request,
              const char *path,
              SoupWebsocketConnection *websocket,
              gpointer data)
{
  ChessListener *self = data;

  for (guint i = 0; i < self->links->len; i++)
    {
      ChessLink *link = self->links->pdata[i];

      if (link->peer != soup_server_message_get_remote_address (request))
        continue;
      link->websocket = g_object_ref (websocket);
      soup_websocket_connection_set_max_incoming_payload_size (websocket, CHESS_ROOM_MAX_REQUEST);
      g_signal_connect_swapped (websocket, "message", G_CALLBACK (message_cb), link);
      g_signal_connect_swapped (websocket, "closed", G_CALLBACK (closed_cb), link);
      g_signal_connect_swapped (websocket, "error", G_CALLBACK (closed_cb), link);
    }
}

/* A ping queues behind all that was sent before it, so its answer proves that the peer reads. All
 * links are pinged on one beat, so that an idle room seldom wakes. */
static void
sweep (gpointer data)
{
  ChessListener *self = data;
  gint64 now = g_get_monotonic_time (), beat = self->timeout * 4 / 5;

  self->sweep_id = 0;
  for (guint i = self->links->len; i-- > 0;)
    {
      ChessLink *link = self->links->pdata[i];

      if (now >= link->deadline || g_input_stream_is_closed (link->input))
        {
          drop (link);
          continue;
        }
      if (awaits_ping (link) && now >= link->ping_at)
        {
          link->nonce = g_random_int_range (1, G_MAXINT32);
          link->ping_at = (now / beat + 1) * beat;
          chess_link_send (link, CHESS_PACKET (ChessPingPacket, link->nonce));
        }
      set_deadline (link, link->deadline);
    }
}

static gboolean
has_room_for (ChessListener *self, const char *address)
{
  int strangers = 0, neighbours = 0;

  for (guint i = 0; i < self->links->len; i++)
    {
      ChessLink *link = self->links->pdata[i];

      if (link->member == NULL && link->deadline != 0 && !g_input_stream_is_closed (link->input))
        {
          strangers++;
          neighbours += g_str_equal (link->address, address);
        }
    }
  return strangers < MAX_STRANGERS && neighbours < MAX_STRANGERS_AT_ADDRESS;
}

static gboolean
start_tls (ChessLink *link, GSocketConnection *connection)
{
  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (connection));
  g_autoptr (GIOStream) limited = g_simple_io_stream_new (link->input, output);

  /* With the usual constructor, it would first copy all of the system's certificates. */
  g_autoptr (GIOStream) tls =
      g_initable_new (g_tls_backend_get_server_connection_type (g_tls_backend_get_default ()), NULL,
                      NULL, "base-io-stream", limited, "certificate", link->listener->certificate,
                      "database", NULL, NULL);
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (link->socket, NULL);

  if (tls == NULL || local == NULL)
    return FALSE;

  g_socket_set_option (link->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_tls_connection_set_require_close_notify (G_TLS_CONNECTION (tls), FALSE);
  return soup_server_accept_iostream (link->listener->http, tls, local, link->peer, NULL);
}

static gboolean
incoming_cb (ChessListener *self, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) peer = g_socket_connection_get_remote_address (connection, NULL);
  g_autofree char *address = NULL;
  ChessLink *link;

  if (peer == NULL)
    return TRUE;
  address =
      g_inet_address_to_string (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  if (!has_room_for (self, address))
    return TRUE;

  link = g_new0 (ChessLink, 1);
  link->listener = self;
  link->socket = g_object_ref (g_socket_connection_get_socket (connection));
  link->peer = g_steal_pointer (&peer);
  link->address = g_steal_pointer (&address);
  link->input = chess_limited_stream_new (connection, BURST_BYTES, BYTE_INTERVAL);
  set_deadline (link, g_get_monotonic_time () + self->timeout);
  g_ptr_array_add (self->links, link);
  if (!start_tls (link, connection))
    drop (link);
  return TRUE;
}

static gboolean
bind_port (ChessListener *self, GInetAddress *address, guint16 port, GError **error)
{
  GSocketListener *sockets = G_SOCKET_LISTENER (self->service);
  g_autoptr (GSocketAddress) wanted = NULL;
  g_autoptr (GSocketAddress) bound = NULL;

  g_socket_listener_set_backlog (sockets, MAX_STRANGERS);
  self->port = port;
  if (address == NULL && port != 0)
    return g_socket_listener_add_inet_port (sockets, port, NULL, error);
  if (address == NULL)
    self->port = g_socket_listener_add_any_inet_port (sockets, NULL, error);
  else
    {
      wanted = g_inet_socket_address_new (address, port);
      if (!g_socket_listener_add_address (sockets, wanted, G_SOCKET_TYPE_STREAM,
                                          G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
        return FALSE;
      self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
    }
  return self->port != 0;
}

ChessListener *
chess_listener_new (GInetAddress *address,
                    guint16 port,
                    GTlsCertificate *certificate,
                    guint timeout,
                    const ChessListenerFuncs *funcs,
                    gpointer owner,
                    GError **error)
{
  ChessListener *self = g_new0 (ChessListener, 1);

  self->service = g_socket_service_new ();
  self->http = soup_server_new (NULL, NULL);
  self->certificate = g_object_ref (certificate);
  self->links = g_ptr_array_new_with_free_func (link_free);
  self->timeout = timeout * G_TIME_SPAN_MILLISECOND;
  self->funcs = funcs;
  self->owner = owner;

  /* Compression would let a small frame grow into a large message. */
  soup_server_remove_websocket_extension (self->http, SOUP_TYPE_WEBSOCKET_EXTENSION_DEFLATE);
  soup_server_add_websocket_handler (self->http, "/", NULL, NULL, websocket_cb, self, NULL);
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (incoming_cb), self);

  if (!bind_port (self, address, port, error))
    g_clear_pointer (&self, chess_listener_free);
  return self;
}

void
chess_listener_free (ChessListener *self)
{
  g_clear_handle_id (&self->sweep_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_ptr_array_unref (self->links);
  soup_server_remove_handler (self->http, "/");
  soup_server_disconnect (self->http);
  g_object_unref (self->http);
  g_object_unref (self->certificate);
  g_free (self);
}

guint16
chess_listener_get_port (ChessListener *self)
{
  return self->port;
}
