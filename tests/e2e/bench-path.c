/* Linked into the whole program: times the steps between the screens of Learn, and each frame of a
 * scroll down the whole path. Times are the main thread's CPU, so a busy machine adds little. */

#include <stdlib.h>
#include <time.h>

#include "ui/learn/chapter-view.h"
#include "ui/window.h"

#define MOST_STEP 100.0 /* milliseconds */
#define MOST_FRAME (1000 / 60.0)
#define SCROLL_STEP 24 /* pixels a frame */
#define ROUNDS 5

static const struct
{
  const char *name, *action;
} steps[] = {
  { "the path", "win.page::learn" },
  { "a lesson", "learn.open::fork" },
  { "the next step", "exercise.next" },
  { "back to the path", "learn.show-path" },
  { "a small game", "learn.open::eight-pawns" },
  { "a set of puzzles", "learn.open::fork-puzzles" },
  { "a test", "learn.open::tactics-test" },
  { "the placement check", "learn.check" },
  { "an opponent", "learn.open::chick" },
};

static double
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
paint (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  gulong id = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, id);
}

static void
rest (void)
{
  gboolean rested = FALSE;

  g_timeout_add_once (700, set_flag, &rested);
  while (!rested)
    g_main_context_iteration (NULL, TRUE);
}

/* From the action to the end of the frame that shows its screen. */
static double
time_step (GtkWindow *window, const char *action)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  double start = read_clock ();

  g_action_parse_detailed_name (action, &name, &target, NULL);
  if (!gtk_widget_activate_action_variant (focus != NULL ? focus : GTK_WIDGET (window), name,
                                           target))
    g_error ("Nothing on the screen does %s", action);
  paint (GTK_WIDGET (window));
  return read_clock () - start;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
report_steps (GtkWindow *window)
{
  double times[G_N_ELEMENTS (steps)][ROUNDS];
  gboolean met = TRUE;

  for (int round = 0; round < ROUNDS; round++)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      {
        times[i][round] = time_step (window, steps[i].action);
        rest ();
      }

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      qsort (times[i] + 1, ROUNDS - 1, sizeof (double), compare_times);
      g_print ("%s: %.0f ms the first time, then %.0f\n", steps[i].name, times[i][0],
               times[i][ROUNDS / 2]);
      met &= times[i][0] < MOST_STEP && times[i][ROUNDS / 2] < MOST_STEP;
    }
  return met;
}

/* Lends one of the chapters. */
static GtkWidget *
unfold_all (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (CHESS_IS_CHAPTER_VIEW (widget))
    {
      chess_chapter_view_reveal_current (CHESS_CHAPTER_VIEW (widget));
      return widget;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *chapter = unfold_all (child);

      found = chapter != NULL ? chapter : found;
    }
  return found;
}

static gboolean
report_scrolling (GtkWindow *window)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (double));
  GtkAdjustment *adjustment;
  guint late = 0;

  time_step (window, "win.page::learn");
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (
      gtk_widget_get_ancestor (unfold_all (GTK_WIDGET (window)), GTK_TYPE_VIEWPORT)));
  gtk_adjustment_set_value (adjustment, 0);
  rest ();

  for (int y = SCROLL_STEP;
       y < gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);
       y += SCROLL_STEP)
    {
      double start = read_clock (), time;

      gtk_adjustment_set_value (adjustment, y);
      paint (GTK_WIDGET (window));
      time = read_clock () - start;
      late += time > MOST_FRAME;
      g_array_append_val (frames, time);
    }

  g_array_sort (frames, compare_times);
  g_print ("scrolling at %d×%d: %u frames, median %.1f ms, slowest %.1f, %u late\n",
           gtk_widget_get_width (GTK_WIDGET (window)), gtk_widget_get_height (GTK_WIDGET (window)),
           frames->len, g_array_index (frames, double, frames->len / 2),
           g_array_index (frames, double, frames->len - 1), late);
  return late == 0;
}

static gboolean
measure (gpointer data)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  gboolean met;

  if (window == NULL)
    return G_SOURCE_CONTINUE;

  rest ();
  met = report_steps (window);
  exit (!(report_scrolling (window) && met));
}

__attribute__ ((constructor)) static void
start_measuring (void)
{
  g_timeout_add (500, measure, NULL);
}
