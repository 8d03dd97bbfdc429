/* Receives the browser's code on loopback, and trades it for a token. */

#include "config.h"

#include "lichess/oauth.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <string.h>
#include <unistd.h>

/* To play and chat; to learn whether it is a child's account; to challenge a friend. */
#define SCOPES "board:play preference:read challenge:read challenge:write"
#define SECRET_SIZE 32

typedef struct
{
  SoupServer *server;
  GSource *stop; /* closes the server, and holds the task until then */
  char *state;
  char *verifier;
  char *redirect;
  gboolean answered;
  char *code;
} Flow;

static void
flow_free (gpointer data)
{
  Flow *flow = data;

  g_clear_object (&flow->server);
  g_free (flow->state);
  g_free (flow->verifier);
  g_free (flow->redirect);
  g_free (flow->code);
  g_free (flow);
}

static char *
encode_for_url (const guint8 bytes[SECRET_SIZE])
{
  char *text = g_base64_encode (bytes, SECRET_SIZE);

  text[strcspn (text, "=")] = '\0';
  return g_strdelimit (g_strdelimit (text, "+", '-'), "/", '_');
}

static char *
make_secret (void)
{
  guint8 bytes[SECRET_SIZE];

  return getentropy (bytes, sizeof bytes) == 0 ? encode_for_url (bytes) : NULL;
}

static char *
make_challenge (const char *verifier)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[SECRET_SIZE];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) verifier, -1);
  g_checksum_get_digest (checksum, digest, &size);
  return encode_for_url (digest);
}

static void
token_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (reply == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_strdup (chess_field_text (reply, "access_token")), g_free);
}

static gboolean
stop_cb (GCancellable *cancellable, gpointer data)
{
  GTask *task = data;
  Flow *flow = g_task_get_task_data (task);
  g_autofree char *form = NULL;

  flow->stop = NULL;
  soup_server_disconnect (flow->server);
  if (flow->code == NULL)
    {
      g_task_return_error (task, chess_lichess_error_new (CHESS_LICHESS_ERROR_NOT_SIGNED_IN));
      return G_SOURCE_REMOVE;
    }

  form =
      soup_form_encode ("grant_type", "authorization_code", "code", flow->code, "code_verifier",
                        flow->verifier, "redirect_uri", flow->redirect, "client_id", APP_ID, NULL);
  chess_lichess_api_call_async (g_task_get_source_object (task), "POST", "/api/token", form,
                                cancellable, token_cb, g_object_ref (task));
  return G_SOURCE_REMOVE;
}

static void
page_sent_cb (GTask *task)
{
  Flow *flow = g_task_get_task_data (task);

  if (flow->stop != NULL)
    g_source_set_ready_time (flow->stop, 0);
}

/* Any program on this computer can call, so a call without our state changes nothing. */
static void
callback_cb (SoupServer *server,
             SoupServerMessage *message,
             const char *path,
             GHashTable *query,
             gpointer task)
{
  Flow *flow = g_task_get_task_data (task);
  g_autofree char *page = NULL;

  if (flow->answered || query == NULL ||
      g_strcmp0 (g_hash_table_lookup (query, "state"), flow->state) != 0)
    {
      soup_server_message_set_status (message, SOUP_STATUS_BAD_REQUEST, NULL);
      return;
    }

  flow->answered = TRUE;
  flow->code = g_strdup (g_hash_table_lookup (query, "code"));
  page = g_markup_printf_escaped (
      "<!DOCTYPE html><meta name='color-scheme' content='light dark'><title>Ficheall</title>"
      "<p dir='auto' style='font: 1.5em sans-serif; text-align: center; margin: 30vh 1em'>%s</p>",
      _ ("You can close this page and go back to Ficheall."));
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  soup_server_message_set_response (message, "text/html; charset=utf-8", SOUP_MEMORY_COPY, page,
                                    strlen (page));
  g_signal_connect_object (message, "finished", G_CALLBACK (page_sent_cb), task, G_CONNECT_SWAPPED);
}

static gboolean
start_listening (Flow *flow, GTask *task)
{
  GSList *addresses;

  flow->server = soup_server_new (NULL, NULL);
  if (!soup_server_listen_local (flow->server, 0, SOUP_SERVER_LISTEN_IPV4_ONLY, NULL))
    return FALSE;

  soup_server_add_handler (flow->server, "/callback", callback_cb, task, NULL);
  addresses = soup_server_get_uris (flow->server);
  flow->redirect =
      g_strdup_printf ("http://127.0.0.1:%d/callback", g_uri_get_port (addresses->data));
  g_slist_free_full (addresses, (GDestroyNotify) g_uri_unref);

  flow->stop = g_cancellable_source_new (g_task_get_cancellable (task));
  g_task_attach_source (task, flow->stop, G_SOURCE_FUNC (stop_cb));
  g_source_unref (flow->stop);
  return TRUE;
}

char *
chess_lichess_authorize_async (ChessLichessApi *api,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (api, cancellable, callback, user_data);
  const char *url = chess_lichess_api_get_url (api);
  Flow *flow = g_new0 (Flow, 1);
  g_autofree char *challenge = NULL;
  g_autofree char *query = NULL;

  g_task_set_task_data (task, flow, flow_free);
  flow->state = make_secret ();
  flow->verifier = make_secret ();
  if (url == NULL || flow->state == NULL || flow->verifier == NULL || !start_listening (flow, task))
    {
      g_task_return_error (task, chess_lichess_error_new (url == NULL
                                                              ? CHESS_LICHESS_ERROR_BAD_ADDRESS
                                                              : CHESS_LICHESS_ERROR_NOT_SIGNED_IN));
      return NULL;
    }

  challenge = make_challenge (flow->verifier);
  query = soup_form_encode ("response_type", "code", "client_id", APP_ID, "redirect_uri",
                            flow->redirect, "code_challenge_method", "S256", "code_challenge",
                            challenge, "scope", SCOPES, "state", flow->state, NULL);
  return g_strconcat (url, "/oauth?", query, NULL);
}

char *
chess_lichess_authorize_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
