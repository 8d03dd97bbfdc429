/* The shortest way for one side, moving again and again, to land on every star. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

#define CHESS_STARS_MAX_MOVES 24

/* The fewest moves, or -1 if more than CHESS_STARS_MAX_MOVES are needed. With @safe, no move may
 * leave a piece where it can be captured. @first may be NULL. */
int chess_stars_solve (
    const ChessSetup *setup, ChessBitboard stars, gboolean safe, ChessMove *first, int *budget);

/* A capture that the side to move can make, or CHESS_NO_MOVE. */
ChessMove chess_stars_find_capture (const ChessSetup *setup);

G_END_DECLS
