/* Missed steps come back at growing intervals, and merging loses nothing. */

#include "store/progress.h"

#define DAY ((gint64) 86400)
#define START ((gint64) 1798160000)

static void
test_clean_never_returns (void)
{
  ChessProgress step = { 0 };

  chess_progress_record (&step, 3, 0, START);
  g_assert_false (chess_progress_is_due (&step, START + 1000 * DAY));
}

static void
test_intervals_grow (void)
{
  static const int waits[] = { 1, 3, 7, 21 };
  ChessProgress step = { 0 };
  gint64 now = START;

  chess_progress_record (&step, 1, 2, now);
  for (gsize i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      /* Doing it again at once is no test of memory. */
      chess_progress_record (&step, 3, 0, now + 60);

      now += waits[i] * DAY;
      g_assert_false (chess_progress_is_due (&step, now - DAY));
      g_assert_true (chess_progress_is_due (&step, now));
      chess_progress_record (&step, 3, 0, now);
    }
  g_assert_false (chess_progress_is_due (&step, now + 1000 * DAY));
}

/* At whatever hour the slip was, it is for the next day, and any hour of that day will do. */
static void
test_whole_days (void)
{
  gint64 midnight = chess_find_end_of_day (START) + 1;

  for (gint64 time = midnight; time < midnight + DAY; time += DAY / 24)
    {
      ChessProgress step = { 0 };

      chess_progress_record (&step, 1, 1, time);
      g_assert_false (chess_progress_is_due (&step, midnight + DAY - 1));
      chess_progress_record (&step, 3, 0, midnight + DAY);
      g_assert_cmpint (step.streak, ==, 1);
    }
}

static void
test_slip_starts_again (void)
{
  ChessProgress step = { 0 };

  chess_progress_record (&step, 2, 1, START);
  chess_progress_record (&step, 3, 0, START + DAY);
  chess_progress_record (&step, 1, 3, START + 4 * DAY);
  g_assert_true (chess_progress_is_due (&step, START + 5 * DAY));
  g_assert_cmpint (step.stars, ==, 3);
  g_assert_cmpint (step.slips, ==, 4);
}

static ChessProgress
make_history (GRand *random)
{
  ChessProgress step = { 0 };
  gint64 now = START;

  for (int tries = g_rand_int_range (random, 0, 7); tries > 0; tries--)
    {
      int slips = g_rand_boolean (random) ? g_rand_int_range (random, 1, 3) : 0;

      now += g_rand_int_range (random, 0, 9) * DAY;
      chess_progress_record (&step, 3 - slips, slips, now);
    }
  return step;
}

static void
assert_same (const ChessProgress *a, const ChessProgress *b)
{
  g_assert_true (a->stars == b->stars && a->slips == b->slips && a->streak == b->streak &&
                 a->due == b->due && a->done == b->done);
}

static void
test_merge (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 10000; i++)
    {
      ChessProgress home = make_history (random), school = make_history (random);
      ChessProgress one = home, other = school;

      chess_progress_merge (&one, &school);
      chess_progress_merge (&other, &home);
      assert_same (&one, &other);
      chess_progress_merge (&other, &home);
      chess_progress_merge (&other, &school);
      assert_same (&one, &other);
      g_assert_cmpint (one.stars, ==, MAX (home.stars, school.stars));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/progress/clean-never-returns", test_clean_never_returns);
  g_test_add_func ("/progress/intervals-grow", test_intervals_grow);
  g_test_add_func ("/progress/slip-starts-again", test_slip_starts_again);
  g_test_add_func ("/progress/merge", test_merge);

  g_test_add_func ("/progress/whole-days", test_whole_days);
  return g_test_run ();
}
