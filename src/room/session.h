/* One learner's dealings with rooms: the room that they host or visit, the rooms that were found,
 * and their ticket back to a seat. It touches the network only when it is told to.
 *
 * Properties, read-only but for the first:
 *   name: what others will see. At first, the one last used or else the learner's.
 *   discovery
 *   client: NULL outside a room.
 *   hosting
 *   address: the short address of the hosted room, or NULL.
 *   last-room: the name of the room that can be rejoined, or NULL.
 *   trouble: why the last visit failed or ended, or what is wrong with the hosted room; or NULL.
 *   request: see chess_roster_get_request(). NULL while the room is in view.
 *
 * Signals:
 *   game-started (ChessRoomClient): its game is to be shown.
 *   refused (const char *sentence): at most two at once, then one in five seconds.
 */

#pragma once

#include "model/learner.h"
#include "room/client.h"
#include "room/discovery.h"
#include "room/server.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_SESSION (chess_room_session_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomSession, chess_room_session, CHESS, ROOM_SESSION, GObject)

ChessRoomSession *chess_room_session_new (ChessLearner *learner);

ChessDiscovery *chess_room_session_get_discovery (ChessRoomSession *self);
ChessRoomClient *chess_room_session_get_client (ChessRoomSession *self);
GObject *chess_room_session_get_request (ChessRoomSession *self);
gboolean chess_room_session_is_hosting (ChessRoomSession *self);
gboolean chess_room_session_is_playing (ChessRoomSession *self);

/* A page that shows the room calls the first when it comes into view, and the second as it goes. */
void chess_room_session_add_viewer (ChessRoomSession *self);
void chess_room_session_remove_viewer (ChessRoomSession *self);

/* Whether the name is one that a room takes. */
gboolean chess_room_session_has_name (ChessRoomSession *self);

/* To the hosted room, or NULL. */
char *chess_room_session_dup_invitation (ChessRoomSession *self);

/* Starts looking for rooms. */
void chess_room_session_browse (ChessRoomSession *self);

/* If @text is a short address, asks who is there, and lists them among the rooms that were found.
 */
gboolean chess_room_session_look_up (ChessRoomSession *self, const char *text);

/* Finds the invitation in pasted @text, or makes its absence the trouble. */
gboolean chess_room_session_read_invitation (ChessRoomSession *self,
                                             const char *text,
                                             ChessInvitation *invitation);

/* Whether they are in no room, or only in one that they have just closed. */
gboolean chess_room_session_can_enter (ChessRoomSession *self);

/* The ways in. Each does nothing inside a room, and waits for one that is closing. Hosting opens
 * the learner's saved room, or else a new one. Rejoining follows the ticket, as host or as guest,
 * and does nothing without one. */
void chess_room_session_host (ChessRoomSession *self);
void chess_room_session_join (ChessRoomSession *self, const ChessInvitation *invitation);
void chess_room_session_rejoin (ChessRoomSession *self);

/* Opens the room of the class @name, which is saved at @path. */
void chess_room_session_host_class (ChessRoomSession *self,
                                    const char *name,
                                    const char *path,
                                    const ChessSupervisor *supervisor,
                                    GObject *supervisor_data);

/* The hosted room, or NULL. */
ChessRoom *chess_room_session_get_room (ChessRoomSession *self);

/* From now on, the room with @fingerprint is entered with @token. */
void
chess_room_session_add_token (ChessRoomSession *self, const char *fingerprint, const char *token);

/* Drops that token, and any ticket to that room, which then takes them for a stranger. */
void chess_room_session_forget_room (ChessRoomSession *self, const char *fingerprint);

/* For the host: see chess_room_decide_game(). */
void chess_room_session_decide (ChessRoomSession *self, ChessTableItem *game, ChessResult result);

/* Gives up the seat. For the host, this closes the room and adjourns its games. */
void chess_room_session_leave (ChessRoomSession *self);

/* Leaves, for a learner who is being deleted. It waits for the disk, and writes nothing afterwards.
 */
void chess_room_session_abandon (ChessRoomSession *self);

/* For while someone else uses the computer. A hosted room goes on; a guest hangs up and keeps the
 * seat, to which resuming returns if a game was left there. */
void chess_room_session_suspend (ChessRoomSession *self);
void chess_room_session_resume (ChessRoomSession *self);

/* Keeps the seat and the hosted room for another day. It waits for the disk, so it is for a program
 * that is about to exit. */
void chess_room_session_shut_down (ChessRoomSession *self);

G_END_DECLS
