/* A second opinion on lessons, from the rules alone. It shares no code with the runner's judge. */

#pragma once

#include "learn/lesson.h"

/* Whether @move does all that @goal asks. */
gboolean oracle_accepts (const ChessGoal *goal, const ChessSetup *setup, ChessMove move);

/* The goal that is left after a move and its reply. */
ChessGoal oracle_rest_of (const ChessGoal *goal, const ChessSetup *before, const ChessSetup *after);

/* The fewest moves that collect @stars, by breadth-first search; -1 if there is no way. */
int oracle_count_star_moves (const ChessSetup *setup, ChessBitboard stars, const ChessGoal *goal);

/* Whether the side to move can capture anything. */
gboolean oracle_can_capture (const ChessSetup *setup);

gboolean oracle_may_move (const ChessGoal *goal, const ChessSetup *setup, ChessMove move);
