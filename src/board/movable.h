/* What may be picked up on a board, and where it may be put down. */

#pragma once

#include "marks/targets.h"

G_BEGIN_DECLS

/* Holds no pointers. All zero, nothing can be moved. */
typedef struct
{
  ChessBitboard pieces;
  bool waits; /* it is the other side's turn, so the targets are those of premoves */
  ChessTargets targets[CHESS_N_SQUARES];
} ChessMovable;

/* The pieces of @color, with their legal targets, or those that they might reach on their next
 * turn. */
void chess_movable_init (ChessMovable *self, const ChessSetup *setup, ChessColor color);

/* Keeps only @pieces. Unless @chooses, a promotion does not open the chooser, and makes a queen. */
void chess_movable_limit (ChessMovable *self, ChessBitboard pieces, bool chooses);

G_END_DECLS
