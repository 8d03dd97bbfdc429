/* A room: it listens, runs the room and keeps both saved, so that it can come back after a crash.
 */

#pragma once

#include "room/invitation.h"
#include "room/room.h"
#include "room/saver.h"

G_BEGIN_DECLS

typedef struct _ChessRoomServer ChessRoomServer;

typedef struct
{
  const char *name;
  const char *address; /* an IP address; NULL for all of this computer's */
  guint16 port;        /* 0 for the saved room's if it is free, or else any */
  gboolean hosted;     /* someone will sign in with the host's token, and answer knocks */
  ChessSaver *saver;   /* where it is saved; NULL for nowhere */
  const char *saved;   /* what that file held; NULL for a new room */
  guint timeout;       /* the time to sign in, which all the other waits follow; 0 for 5000 ms */
  const ChessSupervisor *supervisor; /* for a class's room */
  gpointer supervisor_data;
} ChessRoomOptions;

ChessRoomServer *chess_room_server_new (const ChessRoomOptions *options, GError **error);

/* Stops, saved, so that the room can be opened again. */
void chess_room_server_free (ChessRoomServer *self);

/* Says goodbye to everyone and frees @self. Games in play are adjourned; without any, the file of
 * an ordinary room is removed. */
void chess_room_server_close (ChessRoomServer *self);

ChessRoom *chess_room_server_get_room (ChessRoomServer *self);

/* Removing a member changes the secret. */
ChessInvitation chess_room_server_get_invitation (ChessRoomServer *self);
const char *chess_room_server_get_host_token (ChessRoomServer *self);
const char *chess_room_server_get_name (ChessRoomServer *self);

/* What went wrong with the room's file, translated; NULL when all is well. */
char *chess_room_server_dup_trouble (ChessRoomServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessRoomServer, chess_room_server_free)

G_END_DECLS
