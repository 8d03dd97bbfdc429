/* Perfect play with two kings and at most one other piece. The tables are computed on first use,
 * by any thread. */

#pragma once

#include "learn/goal.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_ENDGAME_UNKNOWN, /* more pieces, or not a legal position */
  CHESS_ENDGAME_WIN,
  CHESS_ENDGAME_DRAW,
  CHESS_ENDGAME_LOSS,
} ChessEndgameValue;

/* For the side to move, leaving castling aside. For a win or a loss @plies, which may be NULL, gets
 * the distance to mate. */
ChessEndgameValue chess_endgame_probe (const ChessSetup *setup, int *plies);

/* The same, but with a pawn on the board @plies counts to a winning promotion. */
ChessEndgameValue chess_endgame_probe_promotion (const ChessSetup *setup, int *plies);

/* The fastest win, the slowest loss, or the draw that leaves the other side most room to err.
 * With @to_promotion, speed is counted to a winning promotion and not to mate. @setup must be
 * known, and have a move. */
ChessMove chess_endgame_choose (const ChessSetup *setup, gboolean to_promotion);

G_END_DECLS
