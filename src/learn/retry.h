/* An error of a reviewed game as an exercise: find a better move. The coach judges each try, so
 * its answers carry a verdict. */

#pragma once

#include "coach/review.h"
#include "learn/lesson.h"

G_BEGIN_DECLS

/* For the move played from @ply, in the language of the moment. */
ChessStep *chess_step_new_retry (const ChessReview *review, int ply);

G_END_DECLS
