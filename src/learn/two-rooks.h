/* A king and two rooks against a lone king, where the rooks must both be kept. The table is
 * computed on first use, by any thread. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

#define CHESS_TWO_ROOKS_NO_MATE 0xff

/* With the rooks' side to move, its moves to mate. */
int chess_two_rooks_count (const ChessSetup *setup);

/* With the lone king to move, the move that lasts longest. There must be one. */
ChessMove chess_two_rooks_defend (const ChessSetup *setup);

/* The next move of the ladder, in which the rooks take the king's lines from him one by one. Where
 * that does not work it is the fastest mate, and CHESS_NO_MOVE if there is none. */
ChessMove chess_two_rooks_climb (const ChessSetup *setup);

G_END_DECLS
