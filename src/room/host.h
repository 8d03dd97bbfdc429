/* Keeps one room open at a time: reads it from its file, serves it, and announces it.
 *
 * Signals:
 *   changed (): a room has opened, or has ceased to be served.
 *   failed (const char *sentence): the room could not be opened.
 *   saved (): a try at writing a room's file has ended, well or badly.
 */

#pragma once

#include "room/discovery.h"
#include "room/server.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_HOST (chess_room_host_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomHost, chess_room_host, CHESS, ROOM_HOST, GObject)

/* It listens on @address alone, unless that is NULL. */
ChessRoomHost *chess_room_host_new (ChessDiscovery *discovery, const char *address);

/* Opens the room that is saved at @path, or else a new one. It must have none open or opening.
 * @supervisor and its data are NULL unless the room is a class's. */
void chess_room_host_open (ChessRoomHost *self,
                           const char *name,
                           const char *path,
                           const ChessSupervisor *supervisor,
                           GObject *supervisor_data);
gboolean chess_room_host_is_opening (ChessRoomHost *self);
gboolean chess_room_host_is_supervised (ChessRoomHost *self);

/* NULL unless a room is open. */
ChessRoomServer *chess_room_host_get_server (ChessRoomHost *self);

/* Closing tells the guests and adjourns the games. Stopping only saves the room for another day,
 * and gives up one that is opening. */
void chess_room_host_close (ChessRoomHost *self);
void chess_room_host_stop (ChessRoomHost *self);

/* Waits for the disk. */
void chess_room_host_flush (ChessRoomHost *self);

G_END_DECLS
