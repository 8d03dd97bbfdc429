/* Small games with no kings. A side wins by taking a pawn to the far end, or by leaving the other
 * side with no move. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

/* Whether @move ends the game. */
gboolean chess_race_is_won (const ChessSetup *setup, ChessMove move);

/* The best move found in a fixed number of positions, so always the same one. The game must not be
 * over. */
ChessMove chess_race_choose (const ChessSetup *setup, int *budget);

G_END_DECLS
