/* A screen with the exercises of one lesson file. A set that was made here can be changed. */

#pragma once

#include <adwaita.h>

#include "model/shelf.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EXERCISE_SET_VIEW (chess_exercise_set_view_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessExerciseSetView, chess_exercise_set_view, CHESS, EXERCISE_SET_VIEW, AdwBin)

/* A @file with no steps yet is put on the shelf with its first. */
GtkWidget *chess_exercise_set_view_new (ChessModel *model, ChessLessonFile *file);

G_END_DECLS
