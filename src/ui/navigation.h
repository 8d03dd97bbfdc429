/* The "win." actions by which any page leads to any other. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void chess_navigation_add_actions (ChessWindow *window);

/* Goes on with the game against @opponent, an index of chess_opponents, or starts one. */
void chess_navigation_play (ChessWindow *window, int opponent);

G_END_DECLS
