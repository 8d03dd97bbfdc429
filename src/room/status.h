/* A visit to a room in words, translated. */

#pragma once

#include "room/client.h"

G_BEGIN_DECLS

/* The state of the connection. */
char *chess_room_describe_status (ChessRoomClient *client);

/* What someone at the client's game must know of the connection or the players, or NULL. */
char *chess_room_describe_notice (ChessRoomClient *client);

G_END_DECLS
