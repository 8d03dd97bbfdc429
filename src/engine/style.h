/* The one dial: how an opponent of any rating chooses its moves. */

#pragma once

/* The ends of the dial: moves by chance alone, and the full search. */
#define CHESS_RATING_RANDOM 100
#define CHESS_RATING_STRONGEST 2700

typedef struct
{
  double
      sharpness; /* 1 picks moves as often as people do, 0 by chance; more favours the likeliest */
  double carelessness; /* the share of moves made with no thought for safety */
  int nodes;           /* the search that checks its ideas, or 0 for none */
  int tolerance;       /* the centipawns that an idea may lose by that search */
  int finishing_nodes; /* the search that takes over in a won ending, or 0 for none */
} ChessStyle;

/* @rating is taken as the nearer end if it is off the dial. @milliseconds is the time for the move,
 * or 0 for no hurry. Only the styles just below the full search depend on it. */
ChessStyle chess_style_for_rating (int rating, int milliseconds);
