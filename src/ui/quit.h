/* Closing the window without losing anyone's work or game. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

/* Asks first if others depend on this program, and again if work cannot be saved. Unless the user
 * thinks better of it, @window is then destroyed. */
void chess_quit (ChessWindow *window);

G_END_DECLS
