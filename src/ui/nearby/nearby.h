/* What outlives the Nearby page: the room that is hosted or visited, the rooms that were found, and
 * the learner's ticket back to their seat. Nothing of it exists until the page is first shown.
 *
 * It adds the "app.room-…" actions, which toasts and rows share; each takes an id.
 *
 * Signals:
 *   changed (): from an idle, once for many changes.
 */

#pragma once

#include <gtk/gtk.h>

#include "room/client.h"
#include "room/discovery.h"
#include "room/server.h"

G_BEGIN_DECLS

#define CHESS_TYPE_NEARBY (chess_nearby_get_type ())
G_DECLARE_FINAL_TYPE (ChessNearby, chess_nearby, CHESS, NEARBY, GObject)

ChessNearby *chess_nearby_get (void);

/* Keeps the seat and the hosted room for another day. */
void chess_nearby_shut_down (void);

/* Each may be NULL. The server is there only for the host; the ticket is the last one saved. */
ChessRoomClient *chess_nearby_get_client (ChessNearby *self);
ChessRoomServer *chess_nearby_get_server (ChessNearby *self);
ChessDiscovery *chess_nearby_get_discovery (ChessNearby *self);
const ChessPacket *chess_nearby_get_ticket (ChessNearby *self);

/* Why the last visit failed or ended, or what is wrong with the hosted room; or NULL. */
char *chess_nearby_dup_trouble (ChessNearby *self);

/* Opens the learner's saved room, or else a new one. */
void chess_nearby_host (ChessNearby *self, const char *name);
void chess_nearby_join (ChessNearby *self, const ChessInvitation *invitation, const char *name);

/* For the host, this closes the room. */
void chess_nearby_leave (ChessNearby *self);

void chess_nearby_send (ChessNearby *self, const ChessPacket *request);

/* Puts the client's game on the Play page. */
void chess_nearby_show_game (ChessNearby *self);

/* While the page is in sight, knocks and challenges need no toast. */
void chess_nearby_set_in_sight (ChessNearby *self, gboolean in_sight);

G_END_DECLS
