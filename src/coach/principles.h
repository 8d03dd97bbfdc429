/* Why a move that wins nothing is good all the same. Private to the coach. */

#pragma once

#include "coach/line.h"

/* Each adds the first sentence that is true of @step, which is yours, or fails. */

/* The danger that it meets. */
bool chess_defence_explain (ChessAdvice *advice, const ChessLineStep *step);

/* What it threatens, or the rule of thumb that it follows. */
bool chess_principles_explain (ChessAdvice *advice, const ChessLineStep *step);
