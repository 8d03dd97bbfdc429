/* A whole course as a path, with what is done and what comes next. Its buttons activate the
 * actions of the Learn page. */

#pragma once

#include <adwaita.h>

#include "model/course-progress.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PATH_VIEW (chess_path_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessPathView, chess_path_view, CHESS, PATH_VIEW, AdwBin)

GtkWidget *chess_path_view_new (ChessCourseProgress *progress);

/* Scrolls to the next stop, and gives it the keyboard. */
void chess_path_view_reveal_current (ChessPathView *self);

/* Puts @widget between Today and the path. Call it once. */
void chess_path_view_set_extra (ChessPathView *self, GtkWidget *widget);

G_END_DECLS
