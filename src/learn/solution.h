/* A way through a step, which proves that it can be solved. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

/* The moves that earn three stars, with the replies, in coordinates; none for a step that takes no
 * moves. NULL if there is no such way, or if *@budget ends below zero. */
GStrv chess_step_solve (const ChessStep *step, int *budget);

G_END_DECLS
