/* A warning before a move that gives away a piece, a mate or a won game. */

#pragma once

#include "coach/advice.h"
#include "core/history.h"

typedef struct
{
  ChessAdvice advice; /* for the position after the move; its line begins with the move */
} ChessWarning;

/* Judges @move, which is legal in the current position and not yet played. Writes @self only when
 * there is cause to warn: never for a sound sacrifice, an even trade, or when every move is as
 * bad. Takes up to a few hundredths of a second. */
bool chess_warning_find (ChessWarning *self, const ChessHistory *history, ChessMove move);
