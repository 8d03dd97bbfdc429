/* How long a computer may think. */

#pragma once

#include "engine/levels.h"
#include "game/record.h"

/* Milliseconds for the side to move: what its clock allows, and never enough to bore a child. */
static inline int
chess_pace_get_thinking_time (const ChessRecord *record)
{
  const int patience = 1500;
  ChessColor color = chess_history_get_current (record->history)->setup.turn;

  if (record->control.base == 0)
    return patience;
  return MIN (patience,
              chess_time_for_move (record->remaining[color], record->control.increment, 0));
}
