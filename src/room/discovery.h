/* Announces and finds rooms through Avahi. Without its daemon it does nothing, and says so.
 *
 * Properties:
 *   working (read-only): it has been started, and the daemon answers.
 */

#pragma once

#include "room/found-room.h"

G_BEGIN_DECLS

#define CHESS_TYPE_DISCOVERY (chess_discovery_get_type ())
G_DECLARE_FINAL_TYPE (ChessDiscovery, chess_discovery, CHESS, DISCOVERY, GObject)

/* It leaves the network alone until it is started. */
ChessDiscovery *chess_discovery_new (void);
void chess_discovery_start (ChessDiscovery *self);
void chess_discovery_stop (ChessDiscovery *self);
gboolean chess_discovery_is_working (ChessDiscovery *self);

/* Of ChessFoundRoom. */
GListModel *chess_discovery_get_rooms (ChessDiscovery *self);

/* Notes that @room was seen by @route, such as a network interface, or with NULL that it no longer
 * is. A room is listed once, for as long as any route to it lasts. */
void chess_discovery_set_route (ChessDiscovery *self, const char *route, ChessFoundRoom *room);

/* Announces a room, but not its secret. A NULL @name withdraws it. */
void chess_discovery_announce (ChessDiscovery *self, const char *name, const ChessInvitation *room);

G_END_DECLS
