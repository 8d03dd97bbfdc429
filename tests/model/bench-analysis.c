/* How soon live analysis has its first line in a new position, and how late it makes the main loop.
 * An argument names a UCI engine to use in place of ours. */

#include "model/analyser.h"

#define N_POSITIONS 60
#define LOOK_TIME (150 * G_TIME_SPAN_MILLISECOND) /* at each */
#define TICK 4                                    /* milliseconds */

static gboolean
tick_cb (gpointer data)
{
  static gint64 last;
  gint64 now = g_get_monotonic_time ();
  double late = (double) (now - last) / 1000 - TICK;

  if (last != 0)
    g_array_append_val (data, late);
  last = now;
  return G_SOURCE_CONTINUE;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_times (const char *name, GArray *times)
{
  g_array_sort (times, compare);
  g_print ("%s: median %.1f ms, 95th percentile %.1f ms, worst %.1f ms\n", name,
           g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len * 95 / 100),
           g_array_index (times, double, times->len - 1));
}

int
main (int argc, char **argv)
{
  g_autoptr (ChessCoach) coach = chess_coach_new ();
  g_autoptr (ChessAnalyser) analyser = chess_analyser_new (coach, NULL);
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (ChessHistory) game = NULL;
  const ChessEngineLines *found = chess_analyser_get_lines (analyser);
  ChessPosition start;

  chess_position_init_standard (&start);
  game = chess_history_new (&start);
  g_timeout_add (TICK, tick_cb, delays);
  g_object_set (analyser, "program", argc > 1 ? argv[1] : "", "enabled", TRUE, "in-sight", TRUE,
                NULL);

  /* The game follows the best lines. */
  while (waits->len < N_POSITIONS && chess_history_get_outcome (game).ending == CHESS_ENDING_NONE)
    {
      gint64 begun = g_get_monotonic_time ();
      double wait;

      chess_analyser_set_history (analyser, game);
      while (found->count == 0 && chess_analyser_get_problem (analyser) == NULL)
        g_main_context_iteration (NULL, TRUE);
      wait = (double) (g_get_monotonic_time () - begun) / 1000;
      g_array_append_val (waits, wait);

      while (g_get_monotonic_time () - begun < LOOK_TIME)
        g_main_context_iteration (NULL, TRUE);
      if (found->count == 0)
        g_error ("%s", chess_analyser_get_problem (analyser));
      chess_history_push (game, found->lines[0].moves[0]);
    }

  print_times ("First line", waits);
  print_times ("Main loop late by", delays);
  return 0;
}
