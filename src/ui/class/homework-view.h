/* A screen with each pupil's results in one assignment. */

#pragma once

#include <adwaita.h>

#include "class/homework-desk.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HOMEWORK_VIEW (chess_homework_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessHomeworkView, chess_homework_view, CHESS, HOMEWORK_VIEW, AdwBin)

GtkWidget *
chess_homework_view_new (ChessModel *model, ChessHomeworkDesk *desk, ChessAssignment *assignment);

G_END_DECLS
