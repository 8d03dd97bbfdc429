/* What may be picked up on a board, and where it may be put down. */

#pragma once

#include <glib.h>

#include "core/setup.h"

G_BEGIN_DECLS

/* The squares where one piece may be put down. The other two sets are parts of @all. */
typedef struct
{
  ChessBitboard all, captures, promotions;
} ChessTargets;

/* Holds no pointers. All zero, nothing can be moved. */
typedef struct
{
  ChessBitboard pieces;
  bool waits; /* it is the other side's turn, so the targets are those of premoves */
  ChessTargets targets[CHESS_N_SQUARES];
} ChessMovable;

ChessTargets chess_targets_find (const ChessSetup *setup, ChessSquare from);

/* The pieces of @color, with their legal targets, or those that they might reach on their next
 * turn. */
void chess_movable_init (ChessMovable *self, const ChessSetup *setup, ChessColor color);

/* Keeps only @pieces. Unless @chooses, a promotion does not open the chooser, and makes a queen. */
void chess_movable_limit (ChessMovable *self, ChessBitboard pieces, bool chooses);

G_END_DECLS
