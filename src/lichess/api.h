/* The one way to the server: it holds the token, and sends one request at a time, beside one
 * move.
 *
 * Signals:
 *   expired (): the server no longer takes the token.
 *   pause-changed ()
 */

#pragma once

#include <gio/gio.h>

#include "lichess/error.h"
#include "lichess/fields.h"

G_BEGIN_DECLS

/* Every wait is a number of seconds, and a test may make the second shorter. In milliseconds. */
#define CHESS_LICHESS_REAL_SECOND 1000

/* Seconds without a byte, after which a connection is taken for dead. */
#define CHESS_LICHESS_PATIENCE 20

#define CHESS_TYPE_LICHESS_API (chess_lichess_api_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessApi, chess_lichess_api, CHESS, LICHESS_API, GObject)

/* @url must be https, or http at a loopback address; otherwise every request fails. */
ChessLichessApi *chess_lichess_api_new (const char *url, guint second);

/* NULL if the address was refused. */
const char *chess_lichess_api_get_url (ChessLichessApi *self);

/* In milliseconds. */
guint chess_lichess_api_seconds (ChessLichessApi *self, guint seconds);

/* Whether requests are waiting, because the server said that there were too many. */
gboolean chess_lichess_api_is_paused (ChessLichessApi *self);

/* For the requests made from now on. Fails, leaving none, if @token could not be a header. */
gboolean chess_lichess_api_set_token (ChessLichessApi *self, const char *token);
gboolean chess_lichess_api_has_token (ChessLichessApi *self);

/* @form is an encoded body or NULL. Cancelling ends any request at once, except that a call which
 * changes something and has left runs to its end. All then finish with G_IO_ERROR_CANCELLED. */
void chess_lichess_api_call_async (ChessLichessApi *self,
                                   const char *method,
                                   const char *path,
                                   const char *form,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* A call that posts a move or another action in a game. These wait only for each other, and share a
 * kept connection. */
void chess_lichess_api_play_async (ChessLichessApi *self,
                                   const char *path,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
JsonNode *chess_lichess_api_call_finish (GAsyncResult *result, GError **error);

/* A POST if there is a @form. It finishes, and gives up its turn, once the headers are in. */
void chess_lichess_api_open_async (ChessLichessApi *self,
                                   const char *path,
                                   const char *form,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
GInputStream *chess_lichess_api_open_finish (GAsyncResult *result, GError **error);

/* Whoever cancelled may be gone, so a callback asks this before it touches its data. */
static inline gboolean
chess_lichess_was_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Cancels *@cancellable, if there is one, and drops it. */
void chess_lichess_cancel (GCancellable **cancellable);

G_END_DECLS
