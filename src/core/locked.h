/* Positions that pawns have shut for good. Private to the core. */

#pragma once

#include "core/position.h"

/* True only when it is certain that the pawns can never be opened and that @color can never mate
 * behind them. Checkmate on the board now is for the caller to rule out. */
bool chess_position_is_locked_out (const ChessPosition *self, ChessColor color);
