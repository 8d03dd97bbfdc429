/* Files and text that are dropped on the window, or pasted into it. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void chess_accept_drops (ChessWindow *window);
void chess_paste (ChessWindow *window);

G_END_DECLS
