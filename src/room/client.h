/* One person's visit to a room: it connects, comes back after a drop, and mirrors what is there.
 *
 * Signals:
 *   changed (): the state, the rules, a member or a table changed.
 *   game-started (): there is a new game to play or watch.
 *   refused (const char *reason): see room/reasons.h.
 */

#pragma once

#include "chat/chat.h"
#include "game/game.h"
#include "room/invitation.h"
#include "room/packet.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_ROOM_CONNECTING,
  CHESS_ROOM_KNOCKING,
  CHESS_ROOM_INSIDE,
  CHESS_ROOM_RECONNECTING,
  CHESS_ROOM_ENDED, /* for good */
} ChessRoomState;

/* What the server has said. Members and tables are ChessPackets. */
typedef struct
{
  ChessRoomState state;
  char *reason; /* why it ended */
  char *name;
  char *me;
  gboolean locked, phrases_only;
  GPtrArray *members;
  GPtrArray *tables;
} ChessRoomView;

#define CHESS_TYPE_ROOM_CLIENT (chess_room_client_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomClient, chess_room_client, CHESS, ROOM_CLIENT, GObject)

/* @token is from chess_secret_generate(). Whoever comes with the same one has the same seat. */
ChessRoomClient *
chess_room_client_new (const ChessInvitation *invitation, const char *name, const char *token);

const ChessInvitation *chess_room_client_get_invitation (ChessRoomClient *self);

/* Tries this address from now on. The pin stays as it is. */
void chess_room_client_redirect (ChessRoomClient *self, const char *host, guint16 port);

const ChessRoomView *chess_room_client_get_view (ChessRoomClient *self);
const ChessPacket *chess_room_client_find_member (ChessRoomClient *self, const char *id);
const ChessPacket *chess_room_client_find_table (ChessRoomClient *self, const char *id);
ChessChat *chess_room_client_get_chat (ChessRoomClient *self);

/* The latest game played or watched, and the server's word on it. NULL before the first. */
ChessGame *chess_room_client_get_game (ChessRoomClient *self);
const ChessPacket *chess_room_client_get_table (ChessRoomClient *self);

/* Does nothing while there is no connection. */
void chess_room_client_send (ChessRoomClient *self, const ChessPacket *request);

/* Gives up the seat, which resigns a game in play. */
void chess_room_client_leave (ChessRoomClient *self);

/* Hangs up, keeping the seat. */
void chess_room_client_stop (ChessRoomClient *self);

G_END_DECLS
