/* The row of one person, inside a room or knocking. Its Challenge activates "room.offer". */

#pragma once

#include <adwaita.h>

#include "room/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MEMBER_ROW (chess_member_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessMemberRow, chess_member_row, CHESS, MEMBER_ROW, AdwActionRow)

GtkWidget *chess_member_row_new (ChessMemberItem *member, ChessRoomClient *client);

G_END_DECLS
