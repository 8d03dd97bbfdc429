/* The Chat tab of an online game: the connection, the terms and the chat. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_GAME_PANEL (chess_online_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessOnlineGamePanel, chess_online_game_panel, CHESS, ONLINE_GAME_PANEL, AdwBin)

/* @match is a ChessLichessMatch. */
GtkWidget *chess_online_game_panel_new (GObject *match);

G_END_DECLS
