/* libsoup's session gives no way to limit what it reads, so the connection is built here in steps:
 * TCP, the limit, TLS, the pin, then the upgrade. */

#include "room/dialer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

#include "room/limited-stream.h"
#include "room/packet.h"

#define LOOK_UP_SECONDS 5
#define BURST_BYTES (8 * (gint64) CHESS_PACKET_MAX_SIZE)
#define BYTE_INTERVAL 8 /* 125 kB a second */

typedef struct
{
  ChessInvitation invitation;
  gboolean looking_up;
  SoupMessage *request;
  GIOStream *tls;
  GString *greeting;
  char answer[1024];
  gsize length;
} Call;

static void
call_free (gpointer data)
{
  Call *call = data;

  if (call->tls != NULL)
    g_signal_handlers_disconnect_by_data (call->tls, call);
  g_clear_object (&call->request);
  g_clear_object (&call->tls);
  g_string_free (call->greeting, TRUE);
  g_free (call);
}

static void
give_up (GTask *task, GError *error)
{
  g_task_return_error (task, error);
  g_object_unref (task);
}

static gboolean
matches_pin (Call *call, GTlsCertificate *certificate)
{
  g_autofree char *fingerprint =
      certificate != NULL ? chess_identity_dup_fingerprint (certificate) : NULL;

  if (call->looking_up && fingerprint != NULL)
    g_strlcpy (call->invitation.fingerprint, fingerprint, sizeof call->invitation.fingerprint);
  return g_strcmp0 (fingerprint, call->invitation.fingerprint) == 0;
}

static void
finish_upgrade (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  SoupWebsocketConnection *websocket;
  guint status;

  if (!soup_headers_parse_response (call->answer, (int) call->length, headers, NULL, &status,
                                    NULL) ||
      status != SOUP_STATUS_SWITCHING_PROTOCOLS)
    {
      give_up (task, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "No WebSocket"));
      return;
    }

  websocket = soup_websocket_connection_new (call->tls, soup_message_get_uri (call->request),
                                             SOUP_WEBSOCKET_CONNECTION_CLIENT, NULL, NULL, NULL);
  soup_websocket_connection_set_max_incoming_payload_size (websocket, CHESS_PACKET_MAX_SIZE);
  g_task_return_pointer (task, websocket, g_object_unref);
  g_object_unref (task);
}

static void read_answer (GTask *task);

/* A server says nothing after its headers until it has had a hello. */
static void
answered_cb (GObject *input, GAsyncResult *result, gpointer task)
{
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;
  gssize length = g_input_stream_read_finish (G_INPUT_STREAM (input), result, &error);

  if (length < 0)
    {
      give_up (task, error);
      return;
    }

  call->length += length;
  if (length == 0 || strstr (call->answer, "\r\n\r\n") != NULL)
    finish_upgrade (task);
  else
    read_answer (task);
}

static void
read_answer (GTask *task)
{
  Call *call = g_task_get_task_data (task);

  g_input_stream_read_async (g_io_stream_get_input_stream (call->tls), call->answer + call->length,
                             sizeof call->answer - 1 - call->length, G_PRIORITY_DEFAULT,
                             g_task_get_cancellable (task), answered_cb, task);
}

static void
greeted_cb (GObject *output, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;

  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (output), result, NULL, &error))
    read_answer (task);
  else
    give_up (task, error);
}

static void
append_header (const char *name, const char *value, gpointer greeting)
{
  g_string_append_printf (greeting, "%s: %s\r\n", name, value);
}

/* The pin is checked again here, so that nothing rests on when TLS chooses to ask. */
static void
secured_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  GTlsConnection *tls = G_TLS_CONNECTION (source);
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_tls_connection_handshake_finish (tls, result, &error) &&
      !matches_pin (call, g_tls_connection_get_peer_certificate (tls)))
    g_set_error_literal (&error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE, "Wrong certificate");
  if (error != NULL)
    {
      give_up (task, error);
      return;
    }

  if (call->looking_up)
    {
      g_task_return_boolean (task, TRUE);
      g_object_unref (task);
      return;
    }

  soup_websocket_client_prepare_handshake (call->request, NULL, NULL, NULL);
  soup_message_headers_foreach (soup_message_get_request_headers (call->request), append_header,
                                call->greeting);
  g_string_append (call->greeting, "\r\n");
  g_output_stream_write_all_async (g_io_stream_get_output_stream (call->tls), call->greeting->str,
                                   call->greeting->len, G_PRIORITY_DEFAULT,
                                   g_task_get_cancellable (task), greeted_cb, task);
}

static void
connected_cb (GObject *client, GAsyncResult *result, gpointer task)
{
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);

  if (connection != NULL)
    {
      g_autoptr (GInputStream) input =
          chess_limited_stream_new (connection, BURST_BYTES, BYTE_INTERVAL);
      g_autoptr (GIOStream) limited =
          g_simple_io_stream_new (input, g_io_stream_get_output_stream (G_IO_STREAM (connection)));

      g_socket_set_option (g_socket_connection_get_socket (connection), IPPROTO_TCP, TCP_NODELAY,
                           TRUE, NULL);
      /* With the usual constructor, it would first copy all of the system's certificates. */
      call->tls =
          g_initable_new (g_tls_backend_get_client_connection_type (g_tls_backend_get_default ()),
                          NULL, &error, "base-io-stream", limited, "database", NULL, NULL);
    }
  if (call->tls == NULL)
    {
      give_up (task, error);
      return;
    }

  g_tls_connection_set_require_close_notify (G_TLS_CONNECTION (call->tls), FALSE);
  g_signal_connect_swapped (call->tls, "accept-certificate", G_CALLBACK (matches_pin), call);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (call->tls), G_PRIORITY_DEFAULT,
                                    g_task_get_cancellable (task), secured_cb, task);
}

static void
start_call (const ChessInvitation *invitation,
            gboolean looking_up,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketConnectable) place = g_network_address_new (invitation->host, invitation->port);
  g_autoptr (GUri) uri = g_uri_build (SOUP_HTTP_URI_FLAGS, "wss", NULL, invitation->host,
                                      invitation->port, "/", NULL, NULL);
  Call *call = g_new0 (Call, 1);

  g_socket_client_set_timeout (client, looking_up ? LOOK_UP_SECONDS : 0);
  call->invitation = *invitation;
  call->looking_up = looking_up;
  call->request = soup_message_new_from_uri (SOUP_METHOD_GET, uri);
  call->greeting = g_string_new ("GET / HTTP/1.1\r\nHost: ficheall\r\n");
  g_task_set_task_data (task, call, call_free);
  g_socket_client_connect_async (client, place, cancellable, connected_cb, task);
}

void
chess_room_dial_async (const ChessInvitation *invitation,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  start_call (invitation, FALSE, cancellable, callback, user_data);
}

SoupWebsocketConnection *
chess_room_dial_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_room_look_up_async (const ChessInvitation *place,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  start_call (place, TRUE, cancellable, callback, user_data);
}

gboolean
chess_room_look_up_finish (GAsyncResult *result, ChessInvitation *found, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  *found = ((Call *) g_task_get_task_data (G_TASK (result)))->invitation;
  return TRUE;
}
