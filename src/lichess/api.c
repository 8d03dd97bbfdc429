/* The queue of requests, and what each kind of answer means. */

#include "config.h"

#include "lichess/api.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <string.h>

#define STATUS_TOO_MANY_REQUESTS 429
#define SHORTEST_PAUSE 60
#define LONGEST_PAUSE 3600
#define MAX_CONNECTIONS 64
#define MAX_REASON 120

/* Requests that go one at a time. */
typedef struct
{
  ChessLichessApi *api;
  GQueue waiting; /* of GTask, each of which keeps the api alive */
  GTask *current;
  guint deadline_id;
  gulong cancelled_id;
} Lane;

struct _ChessLichessApi
{
  GObject parent_instance;

  char *url;
  char *authorization;
  guint second;
  SoupSession *session; /* made for the first request */

  Lane plays, others;
  guint pause_id;
};

typedef enum
{
  CALL,
  PLAY,
  STREAM,
} Kind;

typedef struct
{
  SoupMessage *message;
  gboolean streaming, started;
  GCancellable *abort;
  GInputStream *body;
  guint8 *text;
} Request;

G_DEFINE_FINAL_TYPE (ChessLichessApi, chess_lichess_api, G_TYPE_OBJECT)

static guint expired_signal, paused_signal;

static void send_next (Lane *lane);

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->body);
  g_signal_handlers_disconnect_by_data (request->message, request);
  g_object_unref (request->message);
  g_object_unref (request->abort);
  g_free (request->text);
  g_free (request);
}

/* Hands @result or @error to the caller, and the turn to the next request. */
static void
finish (Lane *lane, gpointer result, GDestroyNotify free_result, GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&lane->current);

  g_clear_handle_id (&lane->deadline_id, g_source_remove);
  g_cancellable_disconnect (g_task_get_cancellable (task), lane->cancelled_id);
  lane->cancelled_id = 0;
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, free_result);
  send_next (lane);
}

/* The libraries' own messages are for programmers, so they go only to the debug log. */
static void
fail (Lane *lane, const GError *cause)
{
  gboolean insecure = g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE) ||
                      g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_NOT_TLS);

  g_debug ("A request failed: %s", cause->message);
  finish (lane, NULL, NULL,
          chess_lichess_error_new (insecure ? CHESS_LICHESS_ERROR_INSECURE
                                            : CHESS_LICHESS_ERROR_OFFLINE));
}

static void
pause_over_cb (gpointer data)
{
  ChessLichessApi *self = data;

  self->pause_id = 0;
  send_next (&self->plays);
  send_next (&self->others);
  g_signal_emit (self, paused_signal, 0);
}

static void
start_pause (ChessLichessApi *self, SoupMessage *message)
{
  const char *header =
      soup_message_headers_get_one (soup_message_get_response_headers (message), "Retry-After");
  guint64 asked = header != NULL ? g_ascii_strtoull (header, NULL, 10) : 0;

  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->pause_id = g_timeout_add_once (
      chess_lichess_api_seconds (self, CLAMP (asked, SHORTEST_PAUSE, LONGEST_PAUSE)), pause_over_cb,
      self);
  g_signal_emit (self, paused_signal, 0);
}

static const char *
get_authorization (SoupMessage *message)
{
  return soup_message_headers_get_one (soup_message_get_request_headers (message), "Authorization");
}

/* Adds the server's own words, which come as a string or as a form's list of faults. */
static GError *
explain_refusal (SoupMessage *message, JsonNode *reply)
{
  JsonNode *faults = chess_field (reply, "error.global");
  const char *reason = chess_field_count (faults) > 0
                           ? chess_field_text (chess_field_at (faults, 0), "")
                           : chess_field_text (reply, "error");
  const char *authorization = get_authorization (message);

  if (*reason == '\0' || strlen (reason) > MAX_REASON ||
      (authorization != NULL && strstr (reason, strchr (authorization, ' ') + 1) != NULL))
    return chess_lichess_error_new (CHESS_LICHESS_ERROR_REFUSED);
  return g_error_new (CHESS_LICHESS_ERROR, CHESS_LICHESS_ERROR_REFUSED,
                      /* Translators: %s is the reason that Lichess gave, usually in English */
                      _ ("Lichess did not allow that: “%s”"), reason);
}

static GError *
judge (ChessLichessApi *self, SoupMessage *message, JsonNode *reply)
{
  guint status = soup_message_get_status (message);

  if (reply == NULL || !SOUP_STATUS_IS_SUCCESSFUL (status))
    g_debug ("A request got status %u, %s JSON", status, reply != NULL ? "with" : "without");

  if (status == STATUS_TOO_MANY_REQUESTS)
    {
      start_pause (self, message);
      return chess_lichess_error_new (CHESS_LICHESS_ERROR_BUSY);
    }
  if (status == SOUP_STATUS_UNAUTHORIZED &&
      strstr (chess_field_text (reply, "error"), "scope") == NULL)
    {
      if (self->authorization != NULL &&
          g_strcmp0 (get_authorization (message), self->authorization) == 0)
        g_signal_emit (self, expired_signal, 0);
      return chess_lichess_error_new (CHESS_LICHESS_ERROR_EXPIRED);
    }
  if (reply != NULL && status == SOUP_STATUS_NOT_FOUND)
    return chess_lichess_error_new (CHESS_LICHESS_ERROR_GONE);
  if (status == SOUP_STATUS_BAD_REQUEST &&
      g_str_has_prefix (chess_field_text (reply, "error"), "No such user"))
    return chess_lichess_error_new (CHESS_LICHESS_ERROR_NO_SUCH_PLAYER);
  if (reply != NULL && SOUP_STATUS_IS_CLIENT_ERROR (status))
    return explain_refusal (message, reply);
  if (reply != NULL && SOUP_STATUS_IS_SUCCESSFUL (status))
    return NULL;
  return chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY);
}

static void
read_cb (GObject *body, GAsyncResult *result, gpointer data)
{
  Lane *lane = data;
  Request *request = g_task_get_task_data (lane->current);
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonNode) reply = NULL;
  GError *error;
  gsize length;

  if (!g_input_stream_read_all_finish (G_INPUT_STREAM (body), result, &length, &cause))
    {
      fail (lane, cause);
      return;
    }

  if (soup_message_get_status (request->message) == SOUP_STATUS_NO_CONTENT && !request->streaming)
    reply = json_node_new (JSON_NODE_NULL);
  else if (length <= CHESS_LICHESS_MAX_TEXT)
    reply = chess_fields_parse (request->text, length);

  error = judge (lane->api, request->message, reply);
  if (error == NULL && request->streaming)
    error = chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY);
  finish (lane, error == NULL ? g_steal_pointer (&reply) : NULL, (GDestroyNotify) json_node_unref,
          error);
}

static gboolean
is_stream (SoupMessage *message)
{
  const char *type =
      soup_message_headers_get_content_type (soup_message_get_response_headers (message), NULL);

  return SOUP_STATUS_IS_SUCCESSFUL (soup_message_get_status (message)) &&
         g_strcmp0 (type, "text/html") != 0;
}

static void
sent_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  Lane *lane = data;
  Request *request = g_task_get_task_data (lane->current);
  g_autoptr (GError) cause = NULL;

  request->body = soup_session_send_finish (SOUP_SESSION (session), result, &cause);
  if (request->body == NULL)
    fail (lane, cause);
  else if (request->streaming && is_stream (request->message))
    finish (lane, g_steal_pointer (&request->body), g_object_unref, NULL);
  else
    {
      request->text = g_malloc (CHESS_LICHESS_MAX_TEXT + 1);
      g_input_stream_read_all_async (request->body, request->text, CHESS_LICHESS_MAX_TEXT + 1,
                                     G_PRIORITY_DEFAULT, request->abort, read_cb, lane);
    }
}

static void
deadline_cb (gpointer data)
{
  Lane *lane = data;
  Request *request = g_task_get_task_data (lane->current);

  lane->deadline_id = 0;
  g_cancellable_cancel (request->abort);
}

static gboolean
is_loopback (const char *url)
{
  g_autofree char *host = NULL;
  g_autoptr (GInetAddress) address = NULL;

  if (g_uri_split_network (url, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
    address = g_inet_address_new_from_string (host);
  return address != NULL && g_inet_address_get_is_loopback (address);
}

static SoupSession *
get_session (ChessLichessApi *self)
{
  if (self->session == NULL)
    {
      self->session = soup_session_new_with_options ("user-agent", "Ficheall/" PACKAGE_VERSION,
                                                     "timeout", 0, "max-conns", MAX_CONNECTIONS,
                                                     "max-conns-per-host", MAX_CONNECTIONS, NULL);
      if (is_loopback (self->url))
        soup_session_set_proxy_resolver (self->session, NULL);
    }
  return self->session;
}

static void
abort_cb (GCancellable *cancellable, gpointer abort)
{
  g_cancellable_cancel (abort);
}

static void
send_next (Lane *lane)
{
  ChessLichessApi *self = lane->api;

  while (lane->current == NULL && self->pause_id == 0 && !g_queue_is_empty (&lane->waiting))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&lane->waiting);
      Request *request = g_task_get_task_data (task);

      if (g_task_return_error_if_cancelled (task))
        continue;

      /* What only listens can be dropped at once. What acts is let finish. */
      if (g_task_get_cancellable (task) != NULL &&
          (request->streaming || soup_message_get_method (request->message) == SOUP_METHOD_GET))
        lane->cancelled_id = g_cancellable_connect (g_task_get_cancellable (task),
                                                    G_CALLBACK (abort_cb), request->abort, NULL);

      lane->current = g_steal_pointer (&task);
      lane->deadline_id = g_timeout_add_once (
          chess_lichess_api_seconds (self, CHESS_LICHESS_PATIENCE), deadline_cb, lane);
      soup_session_send_async (get_session (self), request->message, G_PRIORITY_DEFAULT,
                               request->abort, sent_cb, lane);
    }
}

static SoupMessage *
create_message (
    ChessLichessApi *self, const char *method, const char *path, const char *form, Kind kind)
{
  g_autofree char *url = g_strconcat (self->url, path, NULL);
  SoupMessage *message = soup_message_new (method, url);
  SoupMessageHeaders *headers = soup_message_get_request_headers (message);

  /* Over HTTP/2, libsoup holds back a stream's headers until its first byte, and does not hang up
   * when it is closed, which is how a seek is cancelled. For an older libsoup, see
   * chess_process_init(). */
#if SOUP_CHECK_VERSION(3, 4, 0)
  soup_message_set_force_http1 (message, TRUE);
#endif

  /* A redirect could carry the token away. */
  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  soup_message_disable_feature (message, SOUP_TYPE_AUTH_MANAGER);

  /* A kept connection may have died unnoticed, which only a move's speed is worth. libsoup
   * keeps none for a POST without this flag; see starting_cb(). */
  if (kind == PLAY)
    soup_message_add_flags (message, SOUP_MESSAGE_IDEMPOTENT);
  else
    {
      soup_message_add_flags (message, SOUP_MESSAGE_NEW_CONNECTION);
      soup_message_headers_replace (headers, "Connection", "close");
    }
  if (self->authorization != NULL)
    soup_message_headers_replace (headers, "Authorization", self->authorization);
  if (form != NULL)
    {
      g_autoptr (GBytes) body = g_bytes_new (form, strlen (form));

      soup_message_set_request_body_from_bytes (message, SOUP_FORM_MIME_TYPE_URLENCODED, body);
    }
  return message;
}

/* libsoup would send it again if the kept connection broke, but it may have arrived. */
static void
starting_cb (Request *request)
{
  if (request->started)
    g_cancellable_cancel (request->abort);
  request->started = TRUE;
}

/* Takes @task. */
static void
enqueue (GTask *task, const char *method, const char *path, const char *form, Kind kind)
{
  ChessLichessApi *self = g_task_get_source_object (task);
  Lane *lane = kind == PLAY ? &self->plays : &self->others;
  Request *request;

  if (self->url == NULL)
    {
      g_task_return_error (task, chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_ADDRESS));
      g_object_unref (task);
      return;
    }

  request = g_new0 (Request, 1);
  request->message = create_message (self, method, path, form, kind);
  request->streaming = kind == STREAM;
  request->abort = g_cancellable_new ();
  if (kind == PLAY)
    g_signal_connect_swapped (request->message, "starting", G_CALLBACK (starting_cb), request);
  g_task_set_task_data (task, request, request_free);
  g_queue_push_tail (&lane->waiting, task);
  send_next (lane);
}

static void
chess_lichess_api_finalize (GObject *object)
{
  ChessLichessApi *self = CHESS_LICHESS_API (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->session);
  g_free (self->authorization);
  g_free (self->url);

  G_OBJECT_CLASS (chess_lichess_api_parent_class)->finalize (object);
}

static void
chess_lichess_api_class_init (ChessLichessApiClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_api_finalize;

  expired_signal = g_signal_new ("expired", CHESS_TYPE_LICHESS_API, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  paused_signal = g_signal_new ("pause-changed", CHESS_TYPE_LICHESS_API, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_lichess_api_init (ChessLichessApi *self)
{
  self->plays.api = self->others.api = self;
}

ChessLichessApi *
chess_lichess_api_new (const char *url, guint second)
{
  ChessLichessApi *self = g_object_new (CHESS_TYPE_LICHESS_API, NULL);
  g_autofree char *scheme = NULL;
  g_autofree char *host = NULL;
  int port;

  self->second = second;
  if (g_uri_split_network (url, G_URI_FLAGS_NONE, &scheme, &host, &port, NULL) && *host != '\0' &&
      (g_str_equal (scheme, "https") || (g_str_equal (scheme, "http") && is_loopback (url))))
    self->url = g_uri_join (G_URI_FLAGS_NONE, scheme, NULL, host, port, "", NULL, NULL);
  return self;
}

const char *
chess_lichess_api_get_url (ChessLichessApi *self)
{
  return self->url;
}

guint
chess_lichess_api_seconds (ChessLichessApi *self, guint seconds)
{
  return seconds * self->second;
}

gboolean
chess_lichess_api_is_paused (ChessLichessApi *self)
{
  return self->pause_id != 0;
}

gboolean
chess_lichess_api_set_token (ChessLichessApi *self, const char *token)
{
  gboolean valid = token != NULL && g_regex_match_simple ("\\A[!-~]+\\z", token, 0, 0);

  g_free (self->authorization);
  self->authorization = valid ? g_strconcat ("Bearer ", token, NULL) : NULL;
  return valid;
}

gboolean
chess_lichess_api_has_token (ChessLichessApi *self)
{
  return self->authorization != NULL;
}

void
chess_lichess_api_call_async (ChessLichessApi *self,
                              const char *method,
                              const char *path,
                              const char *form,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  enqueue (g_task_new (self, cancellable, callback, user_data), method, path, form, CALL);
}

void
chess_lichess_api_play_async (ChessLichessApi *self,
                              const char *path,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  enqueue (g_task_new (self, cancellable, callback, user_data), "POST", path, NULL, PLAY);
}

JsonNode *
chess_lichess_api_call_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_lichess_api_open_async (ChessLichessApi *self,
                              const char *path,
                              const char *form,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  enqueue (g_task_new (self, cancellable, callback, user_data), form != NULL ? "POST" : "GET", path,
           form, STREAM);
}

GInputStream *
chess_lichess_api_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
chess_lichess_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
