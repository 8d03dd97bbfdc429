/* A head start for the weaker of two players: the stronger begins without some pieces. */

#pragma once

#include "core/position.h"

typedef enum
{
  CHESS_ODDS_NONE,
  CHESS_ODDS_PAWN, /* the king's bishop's, by tradition */
  CHESS_ODDS_KNIGHT,
  CHESS_ODDS_ROOK,
  CHESS_ODDS_QUEEN,
  CHESS_ODDS_QUEEN_AND_ROOKS,
  CHESS_N_ODDS,
} ChessOdds;

/* The usual start, less what @giver gives. */
void chess_position_init_odds (ChessPosition *self, ChessOdds odds, ChessColor giver);
