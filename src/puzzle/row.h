/* A puzzle as a row of Lichess's file. */

#pragma once

#include "puzzle/puzzle.h"

typedef enum
{
  CHESS_PUZZLE_FAULT_NONE,
  CHESS_PUZZLE_FAULT_COLUMNS, /* too few */
  CHESS_PUZZLE_FAULT_LENGTH,  /* of the line */
  CHESS_PUZZLE_FAULT_ID,
  CHESS_PUZZLE_FAULT_POSITION,
  CHESS_PUZZLE_FAULT_MOVE,
  CHESS_PUZZLE_FAULT_MOVE_COUNT,
  CHESS_PUZZLE_FAULT_RATING,
} ChessPuzzleFault;
