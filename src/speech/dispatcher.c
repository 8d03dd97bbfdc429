#include "speech/dispatcher.h"

#include <glib/gi18n.h>
#include <speech-dispatcher/libspeechd.h>
#include <stdlib.h>

#include "base/library.h"
#include "speech/screen-reader.h"

#define FLUSH_PATIENCE (G_TIME_SPAN_SECOND / 2)

/* clang-format off */
#define FUNCTIONS(EACH) \
  EACH (spd_open2) \
  EACH (spd_close) \
  EACH (spd_set_notification_on) \
  EACH (spd_set_language) \
  EACH (spd_say) \
  EACH (spd_cancel)
/* clang-format on */

typedef struct
{
  char *voice;
  char *text;
  gboolean gives_way;
} Request;

/* Every call of the library blocks, so only the worker touches these. */
static struct
{
  FUNCTIONS (CHESS_SYMBOL_MEMBER)
} api;
static SPDConnection *connection;

/* The library's callbacks take no data of ours. */
static struct
{
  GMutex mutex;
  GCond changed;
  size_t last_ended; /* the id of a message; they rise */
  guint n_requests;  /* that the worker has yet to finish */
} shared;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->voice);
  g_free (request->text);
  g_free (request);
}

static void
set_last_ended (size_t message)
{
  g_mutex_lock (&shared.mutex);
  shared.last_ended = message;
  g_cond_broadcast (&shared.changed);
  g_mutex_unlock (&shared.mutex);
}

static void
ended_cb (size_t message, size_t client, SPDNotificationType type)
{
  g_mutex_lock (&shared.mutex);
  shared.last_ended = MAX (shared.last_ended, message);
  g_cond_broadcast (&shared.changed);
  g_mutex_unlock (&shared.mutex);
}

static void
cancelled_cb (GCancellable *cancellable, gpointer data)
{
  g_mutex_lock (&shared.mutex);
  g_cond_broadcast (&shared.changed);
  g_mutex_unlock (&shared.mutex);
}

static gboolean
open_connection (void)
{
  static const ChessSymbol symbols[] = { FUNCTIONS (CHESS_SYMBOL_ROW) };

  /* Whoever names a server means that one, and not a new one with the machine's own settings. */
  gboolean may_start = g_getenv ("SPEECHD_ADDRESS") == NULL;
  char *problem = NULL;

  if (!chess_load_library ("libspeechd.so.2", symbols, G_N_ELEMENTS (symbols)))
    return FALSE;

  connection =
      api.spd_open2 (GETTEXT_PACKAGE, "main", NULL, SPD_MODE_THREADED, NULL, may_start, &problem);
  if (connection == NULL)
    {
      g_debug ("Cannot reach the speech server: %s", problem != NULL ? problem : "no reason given");
      free (problem);
      return FALSE;
    }

  set_last_ended (0);
  connection->callback_end = connection->callback_cancel = ended_cb;
  api.spd_set_notification_on (connection, SPD_END);
  api.spd_set_notification_on (connection, SPD_CANCEL);
  return TRUE;
}

/* Returns the message's id, or -1 and drops the connection. A screen reader's messages outrank
 * those of this priority. */
static int
send_request (const Request *request)
{
  int message = -1;

  if (api.spd_set_language (connection, request->voice) == 0)
    message = api.spd_say (connection, SPD_TEXT, request->text);
  if (message < 0)
    g_clear_pointer (&connection, api.spd_close);
  return message;
}

static void
wait_for_end (size_t message, GCancellable *cancellable)
{
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), NULL, NULL);

  g_mutex_lock (&shared.mutex);
  while (shared.last_ended < message && !g_cancellable_is_cancelled (cancellable))
    g_cond_wait (&shared.changed, &shared.mutex);
  g_mutex_unlock (&shared.mutex);

  g_cancellable_disconnect (cancellable, handler);
  if (g_cancellable_is_cancelled (cancellable))
    api.spd_cancel (connection);
}

static gboolean
say (const Request *request, GCancellable *cancellable)
{
  int message = -1;

  if (g_cancellable_is_cancelled (cancellable) ||
      (request->gives_way && chess_screen_reader_is_on ()))
    return TRUE;

  /* An old connection may be to a server that has gone since. */
  if (connection != NULL)
    message = send_request (request);
  if (message < 0 && open_connection ())
    message = g_cancellable_is_cancelled (cancellable) ? 0 : send_request (request);
  if (message > 0)
    wait_for_end (message, cancellable);
  return message >= 0;
}

static void
work (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, say (g_task_get_task_data (task), g_task_get_cancellable (task)));

  g_mutex_lock (&shared.mutex);
  shared.n_requests--;
  g_cond_broadcast (&shared.changed);
  g_mutex_unlock (&shared.mutex);
}

void
chess_dispatcher_say_async (const char *voice,
                            const char *text,
                            gboolean gives_way,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  /* One thread keeps the order, and is all that a server which hangs can hold up. */
  static GThreadPool *worker;
  Request request;
  GTask *task;

  g_return_if_fail (voice != NULL && text != NULL);
  g_return_if_fail (G_IS_CANCELLABLE (cancellable));

  request = (Request){ g_strdup (voice), g_strdup (text), gives_way };
  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, chess_dispatcher_say_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);

  g_mutex_lock (&shared.mutex);
  shared.n_requests++;
  g_mutex_unlock (&shared.mutex);

  if (worker == NULL)
    worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  g_thread_pool_push (worker, task, NULL);
}

gboolean
chess_dispatcher_say_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  if (g_task_had_error (G_TASK (result)))
    return g_task_propagate_boolean (G_TASK (result), error);
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    return TRUE;

  /* Translators: speech-dispatcher is the name of a program. */
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_CONNECTED,
                       _ ("Reading aloud needs speech-dispatcher, which did not answer."));
  return FALSE;
}

void
chess_dispatcher_flush (void)
{
  gint64 limit = g_get_monotonic_time () + FLUSH_PATIENCE;

  g_mutex_lock (&shared.mutex);
  while (shared.n_requests > 0)
    if (!g_cond_wait_until (&shared.changed, &shared.mutex, limit))
      break;
  g_mutex_unlock (&shared.mutex);
}
