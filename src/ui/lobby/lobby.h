/* New Game: choose whom to play, and how. Starting a game hands it to the session. */

#pragma once

#include <adwaita.h>

#include "core/position.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LOBBY (chess_lobby_get_type ())
G_DECLARE_FINAL_TYPE (ChessLobby, chess_lobby, CHESS, LOBBY, AdwBin)

GtkWidget *chess_lobby_new (void);

/* Shows and lends the page called "computer", "two-players", "nearby" or "online". */
GtkWidget *chess_lobby_show_page (ChessLobby *self, const char *name);

/* Offers a game from @position, this once. */
void chess_lobby_use_position (ChessLobby *self, const ChessPosition *position);

G_END_DECLS
