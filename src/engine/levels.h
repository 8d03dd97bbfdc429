/* A computer opponent of any rating. One object serves one thread at a time, within 22 MiB. */

#pragma once

#include "engine/opponents.h"
#include "engine/search.h"
#include "engine/style.h"

typedef struct _ChessOpponent ChessOpponent;

typedef struct
{
  int rating;   /* from CHESS_RATING_RANDOM to CHESS_RATING_STRONGEST */
  bool variety; /* false: always the likeliest move */

  /* A hint of how long @limits.stop will let it think, or 0 for no hurry. */
  int milliseconds;

  /* Further limits on the style's own. The strongest has none, so give it one. */
  ChessSearchLimits limits;

  size_t table_size; /* for the full search; 0 for CHESS_SEARCH_TABLE_SIZE */
} ChessMoveRequest;

ChessOpponent *chess_opponent_new (uint64_t seed);
void chess_opponent_free (ChessOpponent *self);

/* Forgets earlier games and starts its random choices again from @seed. */
void chess_opponent_reset (ChessOpponent *self, uint64_t seed);

/* A legal move, however early it is stopped, or CHESS_NO_MOVE when there is none. Never pauses. */
ChessMove chess_opponent_choose (ChessOpponent *self,
                                 const ChessHistory *history,
                                 const ChessMoveRequest *request);

/* Whether one of @rating, playing @color, takes a draw that is offered now. Needs no ChessOpponent
 * and about a millisecond, so the main loop may ask. */
bool chess_opponent_accepts_draw (int rating, const ChessHistory *history, ChessColor color);

/* Whether a draw can be claimed now and one of @rating, playing @color, wants it. As quick. */
bool chess_opponent_claims_draw (int rating, const ChessHistory *history, ChessColor color);

/* The milliseconds to spend on one move with @remaining on the clock. @moves_to_go is the number
 * of moves until more time is added, or 0. At least 1. */
int chess_time_for_move (int64_t remaining, int64_t increment, int moves_to_go);
