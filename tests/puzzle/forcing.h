/* Finds short forced wins in microseconds, with no evaluation: the first sieve of the miner. */

#pragma once

#include "core/setup.h"

/* A check that mates within @moves by checks alone, or CHESS_NO_MOVE. */
ChessMove forcing_find_mate (const ChessSetup *setup, int moves);

/* A check, capture or attack that wins two points after any reply, or CHESS_NO_MOVE. */
ChessMove forcing_find_gain (const ChessSetup *setup);

/* Whether the side to move is not in check, and is threatened with mate in one. */
bool forcing_faces_mate (const ChessSetup *setup);
