/* Announces and finds rooms through Avahi. Without its daemon it does nothing, and says so.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include "room/invitation.h"

G_BEGIN_DECLS

/* Anyone can announce anything: only the fingerprint, shown as a sign, tells rooms apart. */
typedef struct
{
  char *service;
  char *name;
  ChessInvitation place; /* with no secret */
} ChessFoundRoom;

#define CHESS_TYPE_DISCOVERY (chess_discovery_get_type ())
G_DECLARE_FINAL_TYPE (ChessDiscovery, chess_discovery, CHESS, DISCOVERY, GObject)

/* Starts looking for rooms. */
ChessDiscovery *chess_discovery_new (void);
gboolean chess_discovery_is_working (ChessDiscovery *self);

/* Of ChessFoundRoom. */
const GPtrArray *chess_discovery_get_rooms (ChessDiscovery *self);

/* Announces a room, but not its secret. A NULL @name withdraws it. */
void chess_discovery_announce (ChessDiscovery *self, const char *name, const ChessInvitation *room);

G_END_DECLS
