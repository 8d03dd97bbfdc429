/* Rated games, for fitting and measuring the habits. */

#pragma once

#include <glib.h>

#include "core/history.h"

/* The opening moves before this ply are fitted, but not measured. */
#define RATED_FIRST_MEASURED_PLY 9

typedef struct
{
  int ratings[CHESS_N_COLORS];
  char *moves; /* in SAN, parted by spaces */
} RatedGame;

/* The games of games/lichess-games.tsv.xz in the test data: those that are held out, or those that
 * may be fitted. Every twentieth is held out, and any that is also in beginners/ is in neither set.
 * NULL without the data. */
GArray *rated_games_load (gboolean held_out);

/* The games of beginners/, none of which is fitted. NULL without the data. */
GArray *rated_games_load_beginners (void);

ChessHistory *rated_game_replay (const RatedGame *self);

/* Takes back the last move of @history, and returns it. */
static inline ChessMove
rated_take_back (ChessHistory *history)
{
  int ply = chess_history_get_length (history) - 1;
  ChessMove move = chess_history_get_move (history, ply);

  chess_history_truncate (history, ply);
  return move;
}
