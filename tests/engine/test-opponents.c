/* The table of opponents, and the dial behind it. */

#include <glib.h>

#include "engine/levels.h"

/* Stored games and scripts name these by number. */
static void
test_levels (void)
{
  static const char *const ids[CHESS_N_LEVELS] = {
    "random", "chick", "mouse", "frog",     "rabbit", "cat",
    "monkey", "fox",   "owl",   "elephant", "tiger",
  };

  for (int level = 0; level < CHESS_N_LEVELS; level++)
    {
      g_autofree char *number = g_strdup_printf ("%d", level);
      int index = chess_opponents_find_level (level);

      g_assert_cmpint (index, >, chess_opponents_find_level (level - 1));
      g_assert_cmpstr (chess_opponents[index].id, ==, ids[level]);
      g_assert_cmpint (chess_opponents_parse (number), ==, index);
    }
}

static void
test_order (void)
{
  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    {
      g_assert_cmpint (chess_opponents_parse (chess_opponents[i].id), ==, i);
      if (i > 0)
        g_assert_cmpint (chess_opponents[i].rating, >, chess_opponents[i - 1].rating);
    }
}

static void
test_unknown (void)
{
  static const char *const texts[] = { "",   "11",  "-1",         "3x",
                                       " 3", "Fox", "4294967299", "99999999999999999999" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpint (chess_opponents_parse (texts[i]), ==, CHESS_NO_OPPONENT);
}

/* Turning the dial up never makes an opponent wilder, more careless or more easily satisfied. */
static void
test_dial_rises (void)
{
  ChessStyle last = chess_style_for_rating (0, 20);

  for (int rating = 0; rating <= chess_opponents[CHESS_OPPONENT_STRONGEST - 1].rating; rating++)
    {
      ChessStyle style = chess_style_for_rating (rating, 20);

      g_assert_cmpfloat (style.sharpness, >=, last.sharpness);
      g_assert_cmpfloat (style.carelessness, <=, last.carelessness);
      g_assert_cmpint (style.nodes, >=, last.nodes);
      g_assert_cmpint (style.tolerance, <=, last.tolerance);
      last = style;
    }
}

static void
test_clock (void)
{
  int steady = chess_opponents[chess_opponents_find_id ("elephant")].rating;
  int top = chess_opponents[CHESS_OPPONENT_STRONGEST - 1].rating;

  g_assert_cmpint (chess_style_for_rating (steady, 1000).nodes, ==,
                   chess_style_for_rating (steady, 20).nodes);
  g_assert_cmpint (chess_style_for_rating (top, 1000).nodes, >,
                   10 * chess_style_for_rating (top, 20).nodes);
  g_assert_cmpint (chess_style_for_rating (top, G_MAXINT).nodes, ==,
                   chess_style_for_rating (top, 0).nodes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/opponents/levels", test_levels);
  g_test_add_func ("/opponents/order", test_order);
  g_test_add_func ("/opponents/unknown", test_unknown);
  g_test_add_func ("/opponents/dial-rises", test_dial_rises);
  g_test_add_func ("/opponents/clock", test_clock);
  return g_test_run ();
}
