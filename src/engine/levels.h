/* The ladder of computer opponents. One object serves one thread at a time, within 20 MiB. */

#pragma once

#include "engine/search.h"

/* Level 0 moves at random; 1 to 10 grow in strength. */
#define CHESS_N_LEVELS 11
#define CHESS_LEVEL_RANDOM 0
#define CHESS_LEVEL_STRONGEST (CHESS_N_LEVELS - 1)

typedef struct _ChessOpponent ChessOpponent;

typedef struct
{
  int level;
  bool variety; /* false: always the likeliest move */

  /* A hint of how long @limits.stop will let it think, or 0 for no hurry. */
  int milliseconds;

  /* Further limits on the level's own. The strongest has none, so give it one. */
  ChessSearchLimits limits;
} ChessMoveRequest;

ChessOpponent *chess_opponent_new (uint64_t seed);
void chess_opponent_free (ChessOpponent *self);

/* Forgets earlier games and starts its random choices again from @seed. */
void chess_opponent_reset (ChessOpponent *self, uint64_t seed);

/* A legal move, however early it is stopped, or CHESS_NO_MOVE when there is none. Never pauses. */
ChessMove chess_opponent_choose (ChessOpponent *self,
                                 const ChessHistory *history,
                                 const ChessMoveRequest *request);

/* Whether @level, playing @color, takes a draw that is offered now. Needs no ChessOpponent and
 * about a millisecond, so the main loop may ask. */
bool chess_level_accepts_draw (int level, const ChessHistory *history, ChessColor color);

/* Whether a draw can be claimed now and @level, playing @color, wants it. As quick. */
bool chess_level_claims_draw (int level, const ChessHistory *history, ChessColor color);

/* The milliseconds to spend on one move with @remaining on the clock. @moves_to_go is the number
 * of moves until more time is added, or 0. At least 1. */
int chess_time_for_move (int64_t remaining, int64_t increment, int moves_to_go);
