/* The first step of a hint: what to look for, without the move. Private to the coach. */

#pragma once

#include "coach/line.h"

/* For the first move of @line, which starts where @history ends. */
ChessAdvice chess_idea_find (const ChessLine *line, const ChessHistory *history);
