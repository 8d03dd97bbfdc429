/* A client's connection: WebSocket over TLS, through no proxy, to the pinned certificate alone. */

#pragma once

#include <libsoup/soup.h>

#include "room/invitation.h"

G_BEGIN_DECLS

/* Fails with G_TLS_ERROR_BAD_CERTIFICATE if another room answers. */
void chess_room_dial_async (const ChessInvitation *invitation,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
SoupWebsocketConnection *chess_room_dial_finish (GAsyncResult *result, GError **error);

G_END_DECLS
