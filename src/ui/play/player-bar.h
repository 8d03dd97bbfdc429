/* The strip above or below the board: who plays that side, what they have taken, and their clock.
 */

#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PLAYER_BAR (chess_player_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChessPlayerBar, chess_player_bar, CHESS, PLAYER_BAR, GtkBox)

/* Shows @color's side of @game, with the captures of its first @ply moves. */
void chess_player_bar_update (ChessPlayerBar *self, ChessGame *game, ChessColor color, int ply);

/* Only reads the clock again. */
void chess_player_bar_update_clock (ChessPlayerBar *self, ChessGame *game);

/* Shows @line at the portrait for a while, in place of the name and the captures. NULL ends it. */
void chess_player_bar_say (ChessPlayerBar *self, const char *line);

G_END_DECLS
