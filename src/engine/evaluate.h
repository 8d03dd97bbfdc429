/* Judges a position without looking ahead. */

#pragma once

#include "engine/network.h"

/* Centipawns for the side to move. Each side must have one king. */
int chess_evaluate (const ChessSetup *setup);

/* The same, and quicker when @network last saw a board like this one. */
int chess_evaluate_with (const ChessSetup *setup, ChessNetwork *network);

/* 24 with all pieces on the board, and 0 with only kings and pawns. */
int chess_evaluate_phase (const ChessSetup *setup);

/* What @color's pieces other than pawns are worth, in beginners' points. */
int chess_evaluate_force (const ChessSetup *setup, ChessColor color);
