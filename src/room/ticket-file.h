/* A learner's ticket, kept saved. See room/ticket.h.
 *
 * Signals:
 *   changed (): it was read, or has changed.
 */

#pragma once

#include "room/client.h"
#include "room/saver.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TICKET_FILE (chess_ticket_file_get_type ())
G_DECLARE_FINAL_TYPE (ChessTicketFile, chess_ticket_file, CHESS, TICKET_FILE, GObject)

/* Starts reading it. A file that is missing or damaged holds no ticket. */
ChessTicketFile *chess_ticket_file_new (const char *path);
gboolean chess_ticket_file_is_loaded (ChessTicketFile *self);

/* The name last used, and that of the room where there is a seat. Either may be NULL. */
const char *chess_ticket_file_get_name (ChessTicketFile *self);
const char *chess_ticket_file_get_room (ChessTicketFile *self);

/* FALSE if there is no seat. */
gboolean chess_ticket_file_get_seat (ChessTicketFile *self, ChessInvitation *room, gboolean *host);

/* See chess_ticket_get_token(). */
const char *chess_ticket_file_get_token (ChessTicketFile *self, const ChessInvitation *room);

void chess_ticket_file_set_seat (ChessTicketFile *self, ChessRoomClient *client, gboolean host);

/* The name is still remembered. */
void chess_ticket_file_clear_seat (ChessTicketFile *self);

ChessSaver *chess_ticket_file_get_saver (ChessTicketFile *self);

G_END_DECLS
