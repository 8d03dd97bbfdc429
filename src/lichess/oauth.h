/* Signing in through the browser: OAuth 2 with PKCE. */

#pragma once

#include "lichess/api.h"

G_BEGIN_DECLS

/* Listens on loopback for the browser to come back, until it does or @cancellable is cancelled.
 * Returns the address to open in the browser, or NULL if it is going to fail at once. */
char *chess_lichess_authorize_async (ChessLichessApi *api,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Returns the token. */
char *chess_lichess_authorize_finish (GAsyncResult *result, GError **error);

G_END_DECLS
