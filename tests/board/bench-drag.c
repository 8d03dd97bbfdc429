/* CPU for one frame of a drag beside a full repaint, and what a board does when left alone. */

#include <math.h>
#include <time.h>

#include "board/canvas.h"
#include "fixtures.h"

#define FRAMES 40
#define ROUNDS 3

static int frames, wakeups;

static void
count_frame (void)
{
  frames++;
}

static int
count_poll (GPollFD *fds, guint count, int timeout)
{
  wakeups += timeout != 0;
  return g_poll (fds, count, timeout);
}

static void
set_flag (gpointer flag)
{
  *(bool *) flag = true;
}

static void
run_for (guint milliseconds)
{
  bool done = false;

  g_timeout_add_once (milliseconds, set_flag, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

/* Milliseconds of CPU, in all threads. A drag circles the middle at about 12 px a frame. */
static double
time_frames (ChessCanvas *canvas, bool repaint)
{
  clock_t start = clock ();

  for (int i = 0; i < FRAMES; i++)
    {
      int before = frames;

      if (repaint)
        gtk_widget_queue_draw (gtk_widget_get_first_child (GTK_WIDGET (canvas)));
      else
        chess_canvas_hold (canvas, 4 + 2.5 * cos (i * 0.06), 4 + 2.5 * sin (i * 0.06));
      while (frames == before)
        g_main_context_iteration (NULL, TRUE);
    }
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / FRAMES;
}

static void
compare (ChessCanvas *canvas)
{
  double drag = 0, repaint = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      drag += time_frames (canvas, false) / ROUNDS;
      repaint += time_frames (canvas, true) / ROUNDS;
    }
  g_print ("  drag frame %.2f ms, full repaint %.2f ms, ratio %.2f (target 0.50 with cairo)\n",
           drag, repaint, drag / repaint);
}

static void
watch_idle (void)
{
  frames = wakeups = 0;
  g_main_context_set_poll_func (NULL, count_poll);
  run_for (1000);
  g_main_context_set_poll_func (NULL, NULL);
  g_print ("  idle for a second: %d frames, %d wake-ups\n", frames, wakeups - 1);
}

static void
measure (int size)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *board = chess_board_new ();
  ChessCanvas *canvas = CHESS_CANVAS (gtk_widget_get_first_child (board));
  ChessSetup setup = setup_of (START);
  ChessScene scene;

  gtk_window_set_default_size (window, size, size);
  gtk_window_set_child (window, board);
  gtk_window_present (window);
  g_signal_connect (gtk_widget_get_frame_clock (board), "after-paint", count_frame, NULL);
  run_for (300);
  chess_board_set_setup (CHESS_BOARD (board), &setup, CHESS_NO_MOVE);
  run_for (700);
  g_print ("%d px, %s\n", gtk_widget_get_width (GTK_WIDGET (canvas)),
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  watch_idle ();

  chess_scene_init (&scene, &setup);
  scene.selected = scene.lifted = chess_square_parse ("g1");
  scene.targets = chess_targets_find (&setup, scene.selected);
  chess_canvas_set_scene (canvas, &scene);
  run_for (100);
  compare (canvas);
  gtk_window_destroy (window);
}

int
main (void)
{
  gtk_init ();
  measure (480);
  measure (800);
  return 0;
}
