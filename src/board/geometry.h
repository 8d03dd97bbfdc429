/* Where squares are on the screen, counted in squares from the top left corner. */

#pragma once

#include "core/types.h"

static inline int
chess_view_column (ChessSquare square, bool flipped)
{
  return flipped ? 7 - chess_square_file (square) : chess_square_file (square);
}

static inline int
chess_view_row (ChessSquare square, bool flipped)
{
  return flipped ? chess_square_rank (square) : 7 - chess_square_rank (square);
}

/* CHESS_NO_SQUARE off the board. */
static inline ChessSquare
chess_view_square (double x, double y, bool flipped)
{
  if (!(x >= 0 && x < 8 && y >= 0 && y < 8))
    return CHESS_NO_SQUARE;
  return flipped ? chess_square (7 - (int) x, (int) y) : chess_square ((int) x, 7 - (int) y);
}
