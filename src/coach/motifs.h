/* Finds the tactical themes of a line of play. */

#pragma once

#include "coach/line.h"
#include "coach/motif.h"

/* The themes of @line up to its payoff. It starts where @history ends. */
ChessMotifs
chess_motifs_find (const ChessLine *line, const ChessHistory *history, ChessSearch *search);
