/* How a room reaches a learner who is not on the Nearby page: a toast for a knock or a challenge,
 * for as long as it lasts. Refusals are toasts wherever they are. */

#pragma once

#include <adwaita.h>

#include "room/manager.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_TOASTS (chess_room_toasts_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomToasts, chess_room_toasts, CHESS, ROOM_TOASTS, GObject)

ChessRoomToasts *chess_room_toasts_new (ChessRoomManager *manager);

/* While @page is on the screen, knocks and challenges are seen there. */
void chess_room_toasts_set_page (ChessRoomToasts *self, GtkWidget *page);

G_END_DECLS
