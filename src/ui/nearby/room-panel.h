/* The Chat tab of a game in a room: the connection's state, the way back to the room, the chat. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_PANEL (chess_room_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomPanel, chess_room_panel, CHESS, ROOM_PANEL, GtkBox)

/* @client is a ChessRoomClient. */
GtkWidget *chess_room_panel_new (GObject *client);

G_END_DECLS
