/* What follows a run of steps: praise, stars, and the one thing to do next. */

#pragma once

#include <adwaita.h>

#include "model/lesson-end.h"

G_BEGIN_DECLS

#define CHESS_TYPE_END_VIEW (chess_end_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessEndView, chess_end_view, CHESS, END_VIEW, AdwBin)

/* It celebrates when it is first shown. With a @plan, it offers that plan's next task, or the end
 * of the day, in place of the next stop. */
GtkWidget *chess_end_view_new (ChessModel *model, const ChessLessonEnd *end, const ChessPlan *plan);

G_END_DECLS
