/* The play that a search expects, and what it comes to. Private to the coach. */

#pragma once

#include "coach/analysis.h"

/* "The mover" makes the moves at even plies. */
typedef struct
{
  int length;
  ChessMove moves[CHESS_LINE_MAX_PLIES];
  ChessSetup setups[CHESS_LINE_MAX_PLIES + 1]; /* before each move, and after the last */
  int score;                                   /* the search's, for the mover */
  bool mates;                                  /* whether it ends in mate, by either side */
  int payoff; /* the plies that it takes to mate, or for material to change hands for good */
  int gain;   /* the mover's points by then */
} ChessLine;

/* One move of a line, taken apart. It borrows from the line. */
typedef struct
{
  const ChessSetup *before, *after;
  ChessMove move;
  int ply;
  ChessColor us, them;
  ChessSquare from, to; /* in castling, the king's */
  ChessRole role, taken;
} ChessLineStep;

/* @variation must have a move. */
void chess_line_init (ChessLine *self, const ChessSetup *start, const ChessVariation *variation);

/* The line in which @move is answered by the exchange that gains most, if any does. */
void chess_line_init_greedy (ChessLine *self, const ChessSetup *start, ChessMove move);

ChessLineStep chess_line_get_step (const ChessLine *self, int ply);

/* The mover's net gain after @plies. */
int chess_line_count_material (const ChessLine *self, int plies);

/* The moves that a forced mate at the end of the line takes, negative if it is of the mover; or 0.
 */
int chess_line_count_mate (const ChessLine *self);

/* For the side that moves at @first, the ply of its greatest capture that is not half of a trade,
 * and of its first promotion. Both look as far as the payoff, and give -1 for none. */
int chess_line_find_prize (const ChessLine *self, int first);
int chess_line_find_promotion (const ChessLine *self, int first);

/* Where the piece that is on @square at @ply stood at @earlier, or CHESS_NO_SQUARE when it has been
 * promoted or is a rook that has castled in between. */
ChessSquare chess_line_trace (const ChessLine *self, int ply, ChessSquare square, int earlier);

/* Whether the move at @ply offers a piece, and the line takes it. */
bool chess_line_sacrifices (const ChessLine *self, int ply);

/* Whether the first move goes on to win more than it takes, against every defence. */
bool chess_line_forces_gain (const ChessLine *self);

/* Whether the line, which starts where @history ends, opens by taking back no more than was just
 * taken on that square. */
bool chess_line_opens_with_trade (const ChessLine *self, const ChessHistory *history);
