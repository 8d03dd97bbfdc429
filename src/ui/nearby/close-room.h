/* Asking a host what is to become of each game that is still being played. */

#pragma once

#include <gtk/gtk.h>

#include "room/session.h"

G_BEGIN_DECLS

/* Closes @session's room, unless the host thinks better of it. */
void chess_ask_to_close_room (GtkWidget *owner, ChessRoomSession *session);

G_END_DECLS
