/* The "win." actions by which any page leads to any other. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void chess_navigation_add_actions (ChessWindow *window);

G_END_DECLS
