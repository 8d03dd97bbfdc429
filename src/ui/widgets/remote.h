/* The Chat tab that a game run by a server brings to the Play page. */

#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

G_BEGIN_DECLS

typedef GtkWidget *(*ChessPanelFunc) (GObject *owner);

/* @create_panel builds @game's Chat tab, again whenever the window is rebuilt, for as long as
 * @owner lives. */
void chess_remote_set_panel (ChessGame *game, GObject *owner, ChessPanelFunc create_panel);

/* NULL for a game that has none. */
GtkWidget *chess_remote_create_panel (ChessGame *game);

G_END_DECLS
