/* Fills the lists of a room's page. Each returns the number of rows. */

#pragma once

#include <gtk/gtk.h>

#include "room/client.h"

G_BEGIN_DECLS

int chess_room_list_knocks (GtkListBox *list, ChessRoomClient *client);
int chess_room_list_people (GtkListBox *list, ChessRoomClient *client);
int chess_room_list_tables (GtkListBox *list, ChessRoomClient *client);

gboolean chess_room_is_playing (ChessRoomClient *client, const char *member);

G_END_DECLS
