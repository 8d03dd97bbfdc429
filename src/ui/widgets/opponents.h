/* The names and faces of those who play. */

#pragma once

#include <gtk/gtk.h>

#include "game/record.h"

G_BEGIN_DECLS

/* Plain text: "Random", "You", "White", or a name that was given. */
const char *chess_name_player (const ChessRecord *record, ChessColor color);

/* For a built-in opponent or an engine: its name, and one line on how it plays. */
const char *chess_name_opponent (const ChessSeat *seat);
const char *chess_describe_opponent (const ChessSeat *seat);

/* Shows an opponent's portrait, or for a person the king of @color. */
void chess_show_portrait (GtkImage *image, const ChessSeat *seat, ChessColor color);

G_END_DECLS
