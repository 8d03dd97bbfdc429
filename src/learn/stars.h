/* The shortest way for one side, moving again and again, to land on every star. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

#define CHESS_STARS_MAX_MOVES 24

/* The fewest moves, or -1 if more than CHESS_STARS_MAX_MOVES are needed. With CHESS_GOAL_SAFE, no
 * move may leave a piece where it can be captured. Only with CHESS_GOAL_PROMOTE may a pawn promote,
 * so that a beginner who walks one past its star is told at once. @first may be NULL. */
int chess_stars_solve (const ChessSetup *setup,
                       ChessBitboard stars,
                       const ChessGoal *goal,
                       ChessMove *first,
                       int *budget);

/* A capture that the side to move can make, or CHESS_NO_MOVE. */
ChessMove chess_stars_find_capture (const ChessSetup *setup);

G_END_DECLS
