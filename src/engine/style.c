/* Styles that were tuned in matches and against people's errors, and those between them. */

#include "engine/style.h"

#include <math.h>

#include "engine/numbers.h"

/* The time for a move that the nodes below are meant for, and the most that counts. */
#define BASE_MILLISECONDS 20
#define MAX_MILLISECONDS 1500

/* The full search gains from a longer clock. So that no wall grows below it, those above this
 * rating take a rising part of that gain. */
#define LAST_STEADY_RATING 2150

typedef struct
{
  int rating;
  ChessStyle style;
} Knot;

static const Knot knots[] = {
  { CHESS_RATING_RANDOM, { 0, 1, 0, 900, 0 } },
  { 150, { 0.33, 1, 0, 900, 0 } },
  { 200, { 0.39, 1, 0, 900, 30 } },
  { 275, { 0.47, 0.93, 0, 900, 1500 } },
  { 350, { 0.59, 0.78, 0, 900, 2000 } },
  { 425, { 0.68, 0.58, 0, 900, 2000 } },
  { 500, { 0.77, 0.38, 0, 900, 2000 } },
  { 600, { 0.86, 0.22, 0, 900, 2000 } },
  { 725, { 0.95, 0.1, 0, 900, 2000 } },
  { 850, { 1.05, 0.01, 0, 900, 2000 } },
  { 1050, { 1.12, 0, 0, 900, 2000 } },
  { 1275, { 1.2, 0, 0, 900, 2500 } },
  { 1500, { 1.34, 0, 0, 900, 3000 } },
  { 1725, { 1.42, 0, 150, 350, 3000 } },
  { 1900, { 1.5, 0, 400, 200, 3000 } },
  { 2050, { 1.5, 0, 750, 120, 4000 } },
  { 2150, { 1.5, 0, 1200, 80, 5000 } },
  { 2225, { 1.5, 0, 2000, 57, 6000 } },
  { 2300, { 1.5, 0, 2900, 45, 7000 } },
  { 2375, { 1.5, 0, 4900, 33, 8000 } },
  { 2450, { 1.5, 0, 8800, 24, 10000 } },
  { 2525, { 1.5, 0, 16000, 14, 16000 } },
  { 2600, { 1.5, 0, 32000, 6, 32000 } },
  { CHESS_RATING_STRONGEST, { 1.5, 0, 50000, 0, 50000 } },
};

static double
mix (double low, double high, double share)
{
  return low + (high - low) * share;
}

static int
mix_whole (int low, int high, double share)
{
  return (int) lround (mix (low, high, share));
}

static double
get_time_factor (int rating, int milliseconds)
{
  int time = milliseconds > 0 ? chess_clamp (milliseconds, BASE_MILLISECONDS, MAX_MILLISECONDS)
                              : MAX_MILLISECONDS;

  if (rating <= LAST_STEADY_RATING)
    return 1;
  return pow ((double) time / BASE_MILLISECONDS, (double) (rating - LAST_STEADY_RATING) /
                                                     (CHESS_RATING_STRONGEST - LAST_STEADY_RATING));
}

ChessStyle
chess_style_for_rating (int rating, int milliseconds)
{
  const Knot *above = &knots[1];
  const ChessStyle *low, *high;
  double share, factor;

  rating = chess_clamp (rating, CHESS_RATING_RANDOM, CHESS_RATING_STRONGEST);
  while (above->rating < rating)
    above++;
  low = &above[-1].style;
  high = &above->style;
  share = (double) (rating - above[-1].rating) / (above->rating - above[-1].rating);
  factor = get_time_factor (rating, milliseconds);

  return (ChessStyle){
    .sharpness = mix (low->sharpness, high->sharpness, share),
    .carelessness = mix (low->carelessness, high->carelessness, share),
    .nodes = (int) (factor * mix_whole (low->nodes, high->nodes, share)),
    .tolerance = mix_whole (low->tolerance, high->tolerance, share),
    .finishing_nodes =
        (int) (factor * mix_whole (low->finishing_nodes, high->finishing_nodes, share)),
  };
}
