/* A real room on loopback with its host inside, and visitors for it. */

#pragma once

#include "room/client.h"
#include "room/dialer.h"
#include "room/server.h"

/* Runs the main loop until @condition holds. */
#define WAIT_FOR(condition)                                                                        \
  for (gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND; !(condition); spin ()) \
  g_assert_true (g_get_monotonic_time () < deadline && #condition[0])

#define SEND(client, ...) chess_room_client_send (client, CHESS_PACKET (__VA_ARGS__))
#define STATE(client) chess_room_client_get_state (client)
#define ROSTER(client) chess_room_client_get_roster (client)
#define ME(client) chess_roster_get_me (ROSTER (client))
#define COUNT(client, list) g_list_model_get_n_items (chess_roster_get_##list (ROSTER (client)))
#define ITEM(client, list, position) peek_item (chess_roster_get_##list (ROSTER (client)), position)

typedef struct
{
  ChessRoomServer *server;
  ChessInvitation invitation;
  ChessRoomClient *host, *white, *black;
  ChessSaver *saver;
  char *folder, *path;
} Room;

/* Speaks the protocol by hand, and never answers a ping. */
typedef struct
{
  SoupWebsocketConnection *websocket;
  char *bye;
  GQueue heard; /* every message but pings, as text */
} Stranger;

/* A listener with no room behind it, so that a test can say anything to its one caller. */
typedef struct
{
  ChessListener *listener;
  ChessInvitation invitation;
  ChessLink *link;
  GQueue heard; /* as text */
  int losses;
} Line;

#define WHITE_TOKEN "0000000000000000000000000000000a"

void spin (void);
gpointer peek_item (GListModel *list, guint position);
gboolean get_boolean (gpointer object, const char *property);

/* A @timeout of 0 is the usual one. */
Room *room_new (guint timeout);
void room_free (Room *self);

/* These wait until the visitor is inside, knocking or turned away. A NULL @token makes a new one.
 */
ChessRoomClient *visit (const ChessInvitation *invitation, const char *name, const char *token);
ChessRoomClient *knock (Room *self, const char *name);

/* Has two guests start a game, with @base milliseconds each. */
void room_start_game (Room *self, gint64 base);

/* Plays each of @moves for the side to move, and waits until both players have it. */
void room_play (Room *self, const char *moves);

void play (ChessRoomClient *client, const char *text);
void act (ChessRoomClient *client, ChessAction action);
const ChessRecord *get_record (ChessRoomClient *client);
int count_moves (ChessRoomClient *client);
guint count_lines (ChessRoomClient *client);
const char *get_table (ChessRoomClient *client);

/* Waits for the next refusal, which must be for @reason. */
void expect_refusal (ChessRoomClient *client, const char *reason);

/* Returns once the server has dealt with all that @client has sent. */
void settle (ChessRoomClient *client);

Stranger *stranger_new (Room *room);
void stranger_free (Stranger *self);
gboolean stranger_is_cut_off (Stranger *self);

/* Returns the caller, once it has said hello. */
ChessRoomClient *line_dial (Line *self, guint timeout, const char *secret);

/* Returns once @client has dealt with all that was sent to it. */
void line_settle (Line *self, ChessRoomClient *client);
void line_clear (Line *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Room, room_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stranger, stranger_free)
