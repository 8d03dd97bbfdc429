/* A whole course by chapter, with what is done and what comes next. Its buttons activate the
 * actions of the Learn page. */

#pragma once

#include <adwaita.h>

#include "ui/learn/standing.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PATH_VIEW (chess_path_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessPathView, chess_path_view, CHESS, PATH_VIEW, AdwBin)

/* Borrows the course until the next call, or until chess_path_view_clear(). */
void chess_path_view_show (ChessPathView *self, const ChessStanding *standing);
void chess_path_view_clear (ChessPathView *self);

G_END_DECLS
