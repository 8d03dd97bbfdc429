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

/* Learns the fingerprint of whoever answers at @place, which has none, and sends them nothing. */
void chess_room_look_up_async (const ChessInvitation *place,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean chess_room_look_up_finish (GAsyncResult *result, ChessInvitation *found, GError **error);

G_END_DECLS
