/* Small sums that the engine's parts share. */

#pragma once

#include <stdlib.h>

#include "core/types.h"

static inline int
chess_min (int a, int b)
{
  return a < b ? a : b;
}

static inline int
chess_max (int a, int b)
{
  return a > b ? a : b;
}

static inline int
chess_clamp (int value, int low, int high)
{
  return chess_max (low, chess_min (value, high));
}

/* How far a file or rank is from the nearer edge: 0 to 3. */
static inline int
chess_edge_distance (int line)
{
  return chess_min (line, 7 - line);
}

/* @square as @color sees it, with the king's side folded onto the queen's: 0 to 31. */
static inline int
chess_square_folded (ChessSquare square, ChessColor color)
{
  return chess_square_relative_rank (square, color) * 4 +
         chess_edge_distance (chess_square_file (square));
}
