/* The play that a search expects, and what it comes to. */

#pragma once

#include "engine/search.h"

#define CHESS_LINE_MAX_PLIES 13

/* "The mover" makes the moves at even plies. */
typedef struct
{
  int length;
  ChessMove moves[CHESS_LINE_MAX_PLIES];
  ChessSetup setups[CHESS_LINE_MAX_PLIES + 1]; /* before each move, and after the last */
  int score;                                   /* the search's, for the mover */
  int gain;   /* the points of material that the mover ends up winning */
  int payoff; /* the plies that it takes to win them, or to mate */
} ChessLine;

/* @result must have a move. */
void chess_line_init (ChessLine *self, const ChessSetup *start, const ChessSearchResult *result);

/* The result of playing @move, given @answer, the result for the position after it. */
ChessSearchResult chess_line_prepend (ChessMove move, const ChessSearchResult *answer);

/* The pieces, by their squares at the start, that the mover takes up to the payoff. */
ChessBitboard chess_line_victims (const ChessLine *self);

/* Whether the first move goes on to win more than it takes, against every defence. */
bool chess_line_forces_gain (const ChessLine *self);

/* Searches the position after @move, as far as @nodes allow. Leaves @history as it was. */
ChessSearchResult
chess_line_search_after (ChessSearch *search, ChessHistory *history, ChessMove move, int nodes);

/* Searches the current position, or scores it with no move when the game is over. */
ChessSearchResult chess_line_search (ChessSearch *search, const ChessHistory *history, int nodes);

/* Whether the line, which starts where @history ends, opens by taking back no more than was just
 * taken on that square. */
bool chess_line_opens_with_trade (const ChessLine *self, const ChessHistory *history);
