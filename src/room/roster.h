/* Who and what a server has said is in its room, as lists that change one item at a time.
 *
 * Properties, all read-only:
 *   knocking: someone is waiting to be let in.
 *   playing: the user has a game that is not over.
 *   results: a translated line for each of the latest games, newest first.
 */

#pragma once

#include "chat/chat.h"
#include "room/member-item.h"
#include "room/table-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROSTER (chess_roster_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoster, chess_roster, CHESS, ROSTER, GObject)

/* @chat knows whom the user has muted. */
ChessRoster *chess_roster_new (ChessChat *chat, ChessOutbox *outbox);

/* Forgets everything, to hear it again as the member @me. */
void chess_roster_reset (ChessRoster *self, const char *me);

void chess_roster_update_member (ChessRoster *self, const ChessMemberPacket *packet);
void chess_roster_update_table (ChessRoster *self, const ChessTableInfo *info);
void chess_roster_remove (ChessRoster *self, const ChessGonePacket *packet);
void chess_roster_add_result (ChessRoster *self, const ChessResultPacket *packet);

/* The user's id. Empty until they have been let in. */
const char *chess_roster_get_me (ChessRoster *self);

/* Of ChessMemberItem: those inside, and those who knock. */
GListModel *chess_roster_get_members (ChessRoster *self);
GListModel *chess_roster_get_knocks (ChessRoster *self);

/* Of ChessTableItem. */
GListModel *chess_roster_get_tables (ChessRoster *self);

ChessMemberItem *chess_roster_find_member (ChessRoster *self, const char *id);
ChessTableItem *chess_roster_find_table (ChessRoster *self, const char *id);

/* Whether any of @flags holds for the user. */
gboolean chess_roster_user_is (ChessRoster *self, ChessMemberFlags flags);

/* What most needs the user's answer: the table of a challenge, or else whoever knocked last. */
GObject *chess_roster_get_request (ChessRoster *self);

G_END_DECLS
