/* A room that is announced on the network. Anyone can announce anything: only the fingerprint,
 * shown as a sign, tells rooms apart.
 *
 * Properties, which never change:
 *   name, fingerprint
 */

#pragma once

#include "room/invitation.h"

G_BEGIN_DECLS

#define CHESS_TYPE_FOUND_ROOM (chess_found_room_get_type ())
G_DECLARE_FINAL_TYPE (ChessFoundRoom, chess_found_room, CHESS, FOUND_ROOM, GObject)

ChessFoundRoom *chess_found_room_new (const char *name, const ChessInvitation *place);

const char *chess_found_room_get_name (ChessFoundRoom *self);

/* It has no secret. */
const ChessInvitation *chess_found_room_get_place (ChessFoundRoom *self);

G_END_DECLS
