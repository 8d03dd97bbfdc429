/* The inside of a room: its sign, its people, its games and the host's tools. */

#pragma once

#include <adwaita.h>

#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_PAGE (chess_room_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomPage, chess_room_page, CHESS, ROOM_PAGE, GtkBox)

/* For the visit that @session is on now. */
GtkWidget *chess_room_page_new (ChessRoomSession *session);

G_END_DECLS
