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

typedef enum
{
  CHESS_RACE_EASY = 1, /* mostly plays at random */
  CHESS_RACE_MEDIUM,   /* sees a move and its answer */
  CHESS_RACE_HARD,     /* searches as far as chess_race_choose() */
} ChessRaceLevel;

/* A move for an opponent of @level. Each @seed chooses differently among equal moves. */
ChessMove chess_race_choose_at (const ChessSetup *setup, ChessRaceLevel level, guint64 seed);

G_END_DECLS
