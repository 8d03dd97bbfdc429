/* Finds the point of a good move, as facts that hold on the board. Private to the coach. */

#pragma once

#include "coach/line.h"
#include "coach/motifs.h"

/* The longest mate that a beginner is asked to see. */
#define CHESS_SHORT_MATE 3

/* Adds at most two sentences on your first move in @line, which starts where @history ends, and
 * the part of the line that shows them. Adds no sentence when no point can be shown. */
void chess_explain_move (ChessAdvice *advice, const ChessLine *line, const ChessHistory *history);
