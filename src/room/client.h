/* One person's visit to a room: it connects, comes back after a drop, and mirrors what is there.
 *
 * Properties:
 *   state, status: the connection, and the same as a translated sentence.
 *   admitted: the user has been let in, though the connection may since have dropped.
 *   is-class: the room says that it is a class's.
 *   fingerprint, roster, chat: these never change.
 *   locked, phrases-only: the room's rules. They alone can be set, which asks the server.
 *
 * Signals:
 *   changed (): the state, the rules, the roster or the game changed.
 *   game-started (): there is a new game to play or watch.
 *   shown (): the slide changed, or went.
 *   refused (const char *reason): see room/reasons.h.
 *   received (const ChessPacket *): a message of another family, with its name as the detail.
 */

#pragma once

#include "model/library.h"
#include "room/invitation.h"
#include "room/roster.h"
#include "room/slide.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_ROOM_CONNECTING,
  CHESS_ROOM_KNOCKING,
  CHESS_ROOM_INSIDE,
  CHESS_ROOM_RECONNECTING,
  CHESS_ROOM_ENDED, /* for good */
} ChessRoomState;

#define CHESS_TYPE_ROOM_STATE (chess_room_state_get_type ())
GType chess_room_state_get_type (void);

#define CHESS_TYPE_ROOM_CLIENT (chess_room_client_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomClient, chess_room_client, CHESS, ROOM_CLIENT, GObject)

/* @token is from chess_secret_generate(). Whoever comes with the same one has the same seat. The
 * games that they play are @library's; with NULL, nobody keeps them. */
ChessRoomClient *chess_room_client_new (const ChessInvitation *invitation,
                                        const char *name,
                                        const char *token,
                                        ChessLibrary *library);

const ChessInvitation *chess_room_client_get_invitation (ChessRoomClient *self);
const char *chess_room_client_get_name (ChessRoomClient *self);
const char *chess_room_client_get_token (ChessRoomClient *self);

/* Tries this address from now on. The pin stays as it is. */
void chess_room_client_redirect (ChessRoomClient *self, const char *host, guint16 port);

ChessRoomState chess_room_client_get_state (ChessRoomClient *self);
gboolean chess_room_client_is_admitted (ChessRoomClient *self);
gboolean chess_room_client_is_class (ChessRoomClient *self);

/* Why the visit ended, or NULL. */
const char *chess_room_client_get_reason (ChessRoomClient *self);

const char *chess_room_client_get_room_name (ChessRoomClient *self);
ChessRoster *chess_room_client_get_roster (ChessRoomClient *self);
ChessChat *chess_room_client_get_chat (ChessRoomClient *self);

/* The latest game played or watched, and the server's word on it. NULL before the first. */
ChessGame *chess_room_client_get_game (ChessRoomClient *self);
const ChessGameInfo *chess_room_client_get_game_info (ChessRoomClient *self);

/* Does nothing while there is no connection, or if the server cannot read it. */
void chess_room_client_send (ChessRoomClient *self, const ChessPacket *request);

/* Says yes to @request: lets in a ChessMemberItem, or takes the offer of a ChessTableItem. */
void chess_room_client_accept (ChessRoomClient *self, gpointer request);

/* Offers the game of @record, with the user on its home side, to the member @rival or else to all.
 */
void chess_room_client_offer (ChessRoomClient *self, const ChessRecord *record, const char *rival);

/* For the host. Games start from @record's position. */
void chess_room_client_admit_all (ChessRoomClient *self);
void chess_room_client_pair (ChessRoomClient *self, const ChessRecord *record);

/* What the host is showing, or NULL. */
const ChessSlide *chess_room_client_get_slide (ChessRoomClient *self);

/* Answers its question with a legal @move, in place of any earlier answer. */
void chess_room_client_answer (ChessRoomClient *self, ChessMove move);

/* Gives up the seat, which resigns a game in play. */
void chess_room_client_leave (ChessRoomClient *self);

/* Hangs up, keeping the seat. */
void chess_room_client_stop (ChessRoomClient *self);

G_END_DECLS
