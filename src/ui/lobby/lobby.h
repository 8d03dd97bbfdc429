/* New Game: choose whom to play, and how. Starting a game hands it to the model. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LOBBY (chess_lobby_get_type ())
G_DECLARE_FINAL_TYPE (ChessLobby, chess_lobby, CHESS, LOBBY, AdwBin)

GtkWidget *chess_lobby_new (ChessModel *model);

/* Shows the page called "computer", "two-players", "nearby" or "online". */
void chess_lobby_show_page (ChessLobby *self, const char *name);

/* Turns to Nearby, and asks whether to join the room that @text names. */
void chess_lobby_offer_invitation (ChessLobby *self, const char *text);

/* Offers a game from @position, this once. */
void chess_lobby_use_position (ChessLobby *self, const ChessPosition *position);

G_END_DECLS
