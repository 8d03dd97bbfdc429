/* What a series of captures on one square wins, worked out without a search. Pins are ignored. */

#pragma once

#include "core/setup.h"

/* Centipawns: 100, 300, 300, 500, 900, and 0 for the king and for CHESS_NO_ROLE. */
static inline int
chess_exchange_role_value (ChessRole role)
{
  static const int values[] = { 100, 300, 300, 500, 900, 0, 0 };

  return values[role];
}

/* What the mover gains by @move when both sides then take on its square, cheapest piece first, for
 * as long as that pays. Negative when the move loses material. */
int chess_exchange_move (const ChessSetup *setup, ChessMove move);

/* What the other side could gain by taking the piece on @square, whoever is to move. 0 when that
 * does not pay, and for a king or an empty square. */
int chess_exchange_square (const ChessSetup *setup, ChessSquare square);
