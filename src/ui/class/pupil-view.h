/* A pupil's progress, their exercises with the moves that they tried, and their games, as they
 * stood when it was opened. Nobody becomes that learner by looking. */

#pragma once

#include <adwaita.h>

#include "class/class.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUPIL_VIEW (chess_pupil_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessPupilView, chess_pupil_view, CHESS, PUPIL_VIEW, GtkBox)

GtkWidget *chess_pupil_view_new (ChessClass *class, ChessPupil *pupil);

G_END_DECLS
