/* How a room reaches someone who is not on the Nearby page: a toast for a knock or a challenge, and
 * the game's notice. */

#pragma once

#include <adwaita.h>

#include "room/client.h"

G_BEGIN_DECLS

typedef struct _ChessCalls ChessCalls;

ChessCalls *chess_calls_new (void);
void chess_calls_free (ChessCalls *self);

/* Shows the most pressing call in @client's room for as long as it lasts; with NULL, none. */
void chess_calls_update (ChessCalls *self, ChessRoomClient *client);

void chess_calls_update_notice (ChessRoomClient *client);

/* Lends a toast on the active window, if there is one. */
AdwToast *chess_calls_toast (const char *text);

/* The state of the connection, as a sentence. */
char *chess_calls_describe_state (ChessRoomClient *client);

/* "Aoife wants to play you." */
char *chess_calls_describe_challenge (const char *name);

G_END_DECLS
