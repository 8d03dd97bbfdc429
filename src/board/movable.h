/* What may be picked up on a board, and where it may be put down. */

#pragma once

#include <glib.h>

#include "core/setup.h"

G_BEGIN_DECLS

/* The squares where one piece may legally be put down. The other two sets are parts of @all. */
typedef struct
{
  ChessBitboard all, captures, promotions;
} ChessTargets;

/* Holds no pointers. All zero, nothing can be moved. */
typedef struct
{
  ChessBitboard pieces;
  ChessTargets targets[CHESS_N_SQUARES];
} ChessMovable;

ChessTargets chess_targets_find (const ChessSetup *setup, ChessSquare from);

/* The pieces of @color, which have targets only on their turn. */
void chess_movable_init (ChessMovable *self, const ChessSetup *setup, ChessColor color);

G_END_DECLS
