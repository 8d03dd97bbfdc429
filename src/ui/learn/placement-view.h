/* What the placement check found: what is known in each chapter, the first gap, and an opponent.
 * Its buttons activate the actions of the Learn page. */

#pragma once

#include <adwaita.h>

#include "model/course-progress.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PLACEMENT_VIEW (chess_placement_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessPlacementView, chess_placement_view, CHESS, PLACEMENT_VIEW, AdwBin)

/* @n_known is what chess_course_progress_apply_placement() gave. */
GtkWidget *chess_placement_view_new (ChessCourseProgress *progress, guint n_known);

G_END_DECLS
