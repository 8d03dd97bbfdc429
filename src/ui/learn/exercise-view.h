/* An exercise session around a board. Taking the view out of its window stops the session.
 *
 * Signals:
 *   closed (): the learner asked to go back.
 */

#pragma once

#include <adwaita.h>

#include "model/exercise-session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EXERCISE_VIEW (chess_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessExerciseView, chess_exercise_view, CHESS, EXERCISE_VIEW, AdwBin)

/* Start @session once the view is in a window. @back_label says where closing it leads, or is NULL
 * where the window has a Back button already. */
GtkWidget *chess_exercise_view_new (ChessExerciseSession *session, const char *back_label);

/* Puts @widget, which may be NULL, in the panel just above the buttons. */
void chess_exercise_view_set_extra (ChessExerciseView *self, GtkWidget *widget);

G_END_DECLS
