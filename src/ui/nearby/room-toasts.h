/* How a room reaches a learner who is not on the Nearby page: a toast for a knock or a challenge,
 * for as long as it lasts. Refusals are toasts wherever they are. */

#pragma once

#include <adwaita.h>

#include "room/manager.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_TOASTS (chess_room_toasts_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomToasts, chess_room_toasts, CHESS, ROOM_TOASTS, GObject)

ChessRoomToasts *chess_room_toasts_new (ChessRoomManager *manager);

/* Shows and lends a toast in the program's window, if it has one. */
AdwToast *chess_room_toasts_show (const char *text);

G_END_DECLS
