/* A small game around a board, with the choice of whom to play. Its buttons activate the actions
 * of the Learn page. */

#pragma once

#include <adwaita.h>

#include "model/small-game.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SMALL_GAME_VIEW (chess_small_game_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessSmallGameView, chess_small_game_view, CHESS, SMALL_GAME_VIEW, AdwBin)

/* Start @game once the view is in a window. */
GtkWidget *chess_small_game_view_new (ChessSmallGame *game, ChessLearner *learner);

G_END_DECLS
