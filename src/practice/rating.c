#include "practice/rating.h"

#include <math.h>

#define TOLERANCE 1e-6

static double
square (double x)
{
  return x * x;
}

/* What the equation for the new volatility is made of. Its unknown is log (volatility²). */
typedef struct
{
  double delta, variance, deviation, start, tau;
} Equation;

static double
evaluate (const Equation *self, double x)
{
  double spread = square (self->deviation) + self->variance + exp (x);

  return exp (x) * (square (self->delta) - spread) / (2 * square (spread)) -
         (x - self->start) / square (self->tau);
}

/* By the Illinois method. */
static double
solve_volatility (const Equation *self)
{
  double excess = square (self->delta) - square (self->deviation) - self->variance;
  double a = self->start, b = excess > 0 ? log (excess) : a - self->tau, at_a, at_b;

  while (excess <= 0 && evaluate (self, b) < 0)
    b -= self->tau;

  at_a = evaluate (self, a);
  at_b = evaluate (self, b);
  while (fabs (b - a) > TOLERANCE)
    {
      double c = a + (a - b) * at_a / (at_b - at_a), at_c = evaluate (self, c);

      if (at_c * at_b <= 0)
        {
          a = b;
          at_a = at_b;
        }
      else
        at_a /= 2;
      b = c;
      at_b = at_c;
    }
  return exp (a / 2);
}

void
chess_rating_update (ChessRating *self, const ChessRatedGame *games, int n_games, double tau)
{
  double information = 0, surprise = 0, deviation = self->deviation / CHESS_RATING_SCALE;

  for (int i = 0; i < n_games; i++)
    {
      double weight = 1 / sqrt (1 + 3 * square (games[i].deviation / CHESS_RATING_SCALE / G_PI));
      double expected =
          1 / (1 + exp (-weight * (self->rating - games[i].rating) / CHESS_RATING_SCALE));

      information += (1 - games[i].discount) * square (weight) * expected * (1 - expected);
      surprise += (1 - games[i].discount) * weight * (games[i].points - expected);
    }

  self->volatility = solve_volatility (&(Equation){
      surprise / information, 1 / information, deviation, log (square (self->volatility)), tau });
  deviation = 1 / sqrt (1 / (square (deviation) + square (self->volatility)) + information);
  self->rating += CHESS_RATING_SCALE * square (deviation) * surprise;
  self->deviation = CHESS_RATING_SCALE * deviation;
}
