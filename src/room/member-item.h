/* Someone in a room, or knocking at it, as a client sees them. The same object stands for them
 * until they go or the connection is made anew.
 *
 * Properties, all read-only:
 *   name
 *   status: such as "Host · Playing", translated; may be empty.
 *   me, knocking
 *   available: someone else, who is inside, connected and not playing.
 *   muted: the user does not hear them.
 */

#pragma once

#include "room/outbox.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_MEMBER_ME = 1 << 0,
  CHESS_MEMBER_HOST = 1 << 1,
  CHESS_MEMBER_AWAY = 1 << 2,
  CHESS_MEMBER_KNOCKING = 1 << 3,
  CHESS_MEMBER_PLAYING = 1 << 4,
  CHESS_MEMBER_MUTED = 1 << 5,
  CHESS_MEMBER_SILENCED = 1 << 6,
} ChessMemberFlags;

#define CHESS_TYPE_MEMBER_ITEM (chess_member_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessMemberItem, chess_member_item, CHESS, MEMBER_ITEM, GObject)

ChessMemberItem *chess_member_item_new (const char *id, const char *name, ChessOutbox *outbox);

const char *chess_member_item_get_id (ChessMemberItem *self);
const char *chess_member_item_get_name (ChessMemberItem *self);

/* Whether any of @flags holds. */
gboolean chess_member_item_is (ChessMemberItem *self, ChessMemberFlags flags);
void chess_member_item_set_flag (ChessMemberItem *self, ChessMemberFlags flag, gboolean value);

/* What the host can do to them. Removing also turns away someone who knocks. */
void chess_member_item_admit (ChessMemberItem *self);
void chess_member_item_remove (ChessMemberItem *self);
void chess_member_item_silence (ChessMemberItem *self, gboolean silenced);

G_END_DECLS
