#include "room/dialer.h"

#include "room/packet.h"

typedef struct
{
  SoupSession *session;
  SoupMessage *request;
  ChessInvitation invitation;
  gboolean pinned;
} Call;

static void
call_free (gpointer data)
{
  Call *call = data;

  if (call->request != NULL)
    g_signal_handlers_disconnect_by_data (call->request, call);
  g_clear_object (&call->request);
  g_object_unref (call->session);
  g_free (call);
}

static gboolean
matches_pin (Call *call, GTlsCertificate *certificate)
{
  g_autofree char *fingerprint =
      certificate != NULL ? chess_identity_dup_fingerprint (certificate) : NULL;

  return g_strcmp0 (fingerprint, call->invitation.fingerprint) == 0;
}

/* Checked again here, so that nothing rests on when TLS chooses to ask. */
static void
wrote_headers_cb (Call *call)
{
  call->pinned = matches_pin (call, soup_message_get_tls_peer_certificate (call->request));
}

static void
connected_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (SoupWebsocketConnection) websocket =
      soup_session_websocket_connect_finish (SOUP_SESSION (session), result, &error);

  if (websocket == NULL)
    g_task_return_error (task, error);
  else if (!call->pinned)
    g_task_return_new_error (task, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE, "Wrong certificate");
  else
    {
      soup_websocket_connection_set_max_incoming_payload_size (websocket, CHESS_ROOM_MAX_REPLY);
      g_task_return_pointer (task, g_steal_pointer (&websocket), g_object_unref);
    }
}

void
chess_room_dial_async (const ChessInvitation *invitation,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (GProxyResolver) direct = g_simple_proxy_resolver_new (NULL, NULL);
  g_autoptr (GUri) uri = g_uri_build (SOUP_HTTP_URI_FLAGS, "wss", NULL, invitation->host,
                                      invitation->port, "/", NULL, NULL);
  Call *call = g_new0 (Call, 1);

  call->invitation = *invitation;
  call->session =
      soup_session_new_with_options ("proxy-resolver", direct, "tls-database", NULL, NULL);
  call->request = soup_message_new_from_uri (SOUP_METHOD_GET, uri);
  g_task_set_task_data (task, call, call_free);

  soup_session_remove_feature_by_type (call->session, SOUP_TYPE_WEBSOCKET_EXTENSION_MANAGER);
  soup_message_add_flags (call->request, SOUP_MESSAGE_NO_REDIRECT);
  g_signal_connect_swapped (call->request, "accept-certificate", G_CALLBACK (matches_pin), call);
  g_signal_connect_swapped (call->request, "wrote-headers", G_CALLBACK (wrote_headers_cb), call);
  soup_session_websocket_connect_async (call->session, call->request, NULL, NULL,
                                        G_PRIORITY_DEFAULT, cancellable, connected_cb, task);
}

SoupWebsocketConnection *
chess_room_dial_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
