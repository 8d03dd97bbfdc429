/* The faces of those who play. */

#pragma once

#include <gtk/gtk.h>

#include "game/record.h"

G_BEGIN_DECLS

/* Shows an opponent's portrait, or for a person the king of @color. */
void chess_show_portrait (GtkImage *image, const ChessSeat *seat, ChessColor color);

G_END_DECLS
