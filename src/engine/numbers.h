/* Small sums that the engine's parts share. */

#pragma once

#include <stdlib.h>

#include "core/setup.h"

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

/* As chess_setup_role_at() with no branch to mispredict, but an empty square gives CHESS_PAWN. */
static inline ChessRole
chess_setup_occupant (const ChessSetup *setup, ChessSquare square)
{
  const ChessBitboard *roles = setup->by_role;

  return (
      ChessRole) (((roles[CHESS_KNIGHT] | roles[CHESS_ROOK] | roles[CHESS_KING]) >> square & 1) |
                  ((roles[CHESS_BISHOP] | roles[CHESS_ROOK]) >> square & 1) << 1 |
                  ((roles[CHESS_QUEEN] | roles[CHESS_KING]) >> square & 1) << 2);
}

/* A number of @bits bits that depends on all of @set. */
static inline size_t
chess_scatter (ChessBitboard set, int bits)
{
  return (set ^ set >> 29) * UINT64_C (0x9e3779b97f4a7c15) >> (64 - bits);
}
