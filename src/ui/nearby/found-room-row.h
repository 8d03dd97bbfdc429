/* The row of an announced room, with its sign. Its Knock activates "nearby.join". */

#pragma once

#include <adwaita.h>

#include "room/found-room.h"

G_BEGIN_DECLS

#define CHESS_TYPE_FOUND_ROOM_ROW (chess_found_room_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessFoundRoomRow, chess_found_room_row, CHESS, FOUND_ROOM_ROW, GtkListBoxRow)

GtkWidget *chess_found_room_row_new (ChessFoundRoom *room);

G_END_DECLS
