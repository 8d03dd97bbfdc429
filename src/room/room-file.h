/* A room's file: a line of JSON for the room, then one for each member and each game. */

#pragma once

#include "room/room.h"

G_BEGIN_DECLS

/* @pem is the room's key and certificate. */
char *chess_room_file_print (ChessRoom *room, const char *pem, guint16 port);

/* Fills an empty @room from every line that can be read, and sets @damaged if one cannot. Without a
 * good first line it changes nothing else, and returns NULL. */
GTlsCertificate *chess_room_file_parse (
    ChessRoom *room, const char *text, char **pem, guint16 *port, gboolean *damaged);

G_END_DECLS
