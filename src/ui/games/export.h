/* Saving stored games to a PGN file. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Asks for a file, and writes the ChessGameItems of @items to it, last first. */
void chess_games_export (GtkWidget *owner, GListModel *items);

G_END_DECLS
