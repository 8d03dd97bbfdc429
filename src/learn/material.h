/* A short search that counts only the points that beginners are taught. Unlike the engine it needs
 * no kings, and has no opinions that a lesson could not explain. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

/* The points of the side to move, less the other side's. */
int chess_material_count (const ChessSetup *setup);

/* That count after @depth plies of best play and the captures that follow. Mate outweighs any
 * count, and stalemate is 0. @best may be NULL; it gets CHESS_NO_MOVE when there is no move. */
int chess_material_search (const ChessSetup *setup, int depth, ChessMove *best, int *budget);

G_END_DECLS
