/* The lobby's Nearby page: the ways into a room, and then the room. */

#pragma once

#include <adwaita.h>

#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_NEARBY_PAGE (chess_nearby_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessNearbyPage, chess_nearby_page, CHESS, NEARBY_PAGE, AdwBin)

GtkWidget *chess_nearby_page_new (ChessRoomSession *session);

/* With only the ways to join. */
GtkWidget *chess_nearby_page_new_for_pupil (ChessRoomSession *session);

/* Asks whether to join the room that @text names, or says what is wrong with it. */
void chess_nearby_page_offer_invitation (ChessNearbyPage *self, const char *text);

G_END_DECLS
