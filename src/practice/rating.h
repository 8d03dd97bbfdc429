/* A rating by Glickman's Glicko-2, on Lichess's scale. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Rating points to a unit of Glicko-2. */
#define CHESS_RATING_SCALE (400 / G_LN10)

/* Where Lichess stops calling a rating provisional. */
#define CHESS_PROVISIONAL_DEVIATION 110

typedef struct
{
  double rating;
  double deviation;
  double volatility;
} ChessRating;

typedef struct
{
  double rating, deviation; /* the opponent's */
  double points;            /* 0, 0.5 or 1 */
  double discount;          /* the share of it that does not count */
} ChessRatedGame;

/* Takes in one rating period of @n_games, which is at least 1. @tau bounds how fast the volatility
 * changes. */
void chess_rating_update (ChessRating *self, const ChessRatedGame *games, int n_games, double tau);

G_END_DECLS
