/* The window. It holds the shell, and tells of trouble with saving. */

#pragma once

#include "ui/shell.h"

G_BEGIN_DECLS

#define CHESS_TYPE_WINDOW (chess_window_get_type ())
G_DECLARE_FINAL_TYPE (ChessWindow, chess_window, CHESS, WINDOW, AdwApplicationWindow)

ChessWindow *chess_window_new (GtkApplication *application, ChessModel *model);

ChessModel *chess_window_get_model (ChessWindow *self);
ChessShell *chess_window_get_shell (ChessWindow *self);

/* Shows what a plain start should: the game in play, or else Today, or the welcome. With several
 * learners it first asks who is there. */
void chess_window_show_start (ChessWindow *self);

/* Builds everything again in the current language, keeping the page unless the learner has changed.
 */
void chess_window_rebuild (ChessWindow *self);

G_END_DECLS
