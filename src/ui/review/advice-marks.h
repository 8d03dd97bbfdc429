/* The coach's advice as drawings on the board. */

#pragma once

#include "board/marks.h"
#include "coach/advice.h"

G_BEGIN_DECLS

void chess_marks_add_advice (GArray *marks, const ChessAdvice *advice);

G_END_DECLS
