/* The window, and the "win." actions by which any page leads to any other. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_WINDOW (chess_window_get_type ())
G_DECLARE_FINAL_TYPE (ChessWindow, chess_window, CHESS, WINDOW, AdwApplicationWindow)

ChessWindow *chess_window_new (GtkApplication *application);

/* Shows what a plain start should: the unfinished game, or else the way in. */
void chess_window_show_start (ChessWindow *self);

G_END_DECLS
