/* The matching costs the same as the best that trying every one finds. */

#include "tournament/matching.h"

#define MAX_N 14
#define IMPOSSIBLE (G_MAXINT64 / 2)

/* Over the subsets of the vertices. */
static gint64
find_least_cost (int n, const gint64 *costs)
{
  g_autofree gint64 *least = g_new0 (gint64, 1 << n);

  for (int set = 1; set < 1 << n; set++)
    {
      int first = __builtin_ctz (set);

      least[set] = IMPOSSIBLE;
      for (int other = first + 1; other < n; other++)
        if (set >> other & 1 && costs[first * n + other] != CHESS_MATCHING_NO_EDGE)
          least[set] =
              MIN (least[set], costs[first * n + other] + least[set ^ 1 << first ^ 1 << other]);
    }
  return least[(1 << n) - 1];
}

static void
test_against_every_matching (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_impossible = 0;

  for (int trial = 0; trial < 4000; trial++)
    {
      int n = g_rand_int_range (rand, 1, trial % 8 == 0 ? MAX_N + 1 : 11), range = 2 << trial % 9;
      double density = g_rand_double_range (rand, 0.25, 1);
      gint64 costs[MAX_N * MAX_N] = { 0 }, least, total = 0;
      int mates[MAX_N];

      for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
          costs[i * n + j] = costs[j * n + i] = g_rand_double (rand) < density
                                                    ? g_rand_int_range (rand, 0, range)
                                                    : CHESS_MATCHING_NO_EDGE;

      least = find_least_cost (n, costs);
      n_impossible += least == IMPOSSIBLE;
      g_assert_cmpint (chess_find_perfect_matching (n, costs, mates), ==, least != IMPOSSIBLE);
      for (int i = 0; least != IMPOSSIBLE && i < n; i++)
        {
          g_assert_cmpint (mates[mates[i]], ==, i);
          g_assert_true (mates[i] != i && costs[i * n + mates[i]] != CHESS_MATCHING_NO_EDGE);
          total += costs[i * n + mates[i]];
        }
      g_assert_true (least == IMPOSSIBLE || total == 2 * least);
    }
  g_assert_cmpint (n_impossible, <, 3000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matching/against-every-matching", test_against_every_matching);
  return g_test_run ();
}
