/* The builds of the move generator. Private to the core and its tests. */

#pragma once

#include "core/movegen.h"

/* Each returns the number of moves. */
typedef struct
{
  int (*list_moves) (const ChessSetup *setup, ChessMove *moves);
  int (*list_captures) (const ChessSetup *setup, ChessMove *moves);
  int (*count_moves) (const ChessSetup *setup);
  uint64_t (*perft) (const ChessSetup *setup, int depth); /* @depth is at least 2 */
} ChessGenerator;

extern const ChessGenerator chess_generator_portable;

#ifdef __x86_64__
extern const ChessGenerator chess_generator_bmi;
#endif
