/* Linked into the whole program: plays a thousand games and goes through every lesson in its real
 * window, and reports whether the heap has grown. */

#include <malloc.h>
#include <stdlib.h>

#include "core/movegen.h"
#include "core/random.h"
#include "learn/course.h"
#include "store/games.h"
#include "ui/common/session.h"
#include "ui/learn/learn-page.h"
#include "ui/window.h"

#define ROUNDS 4
#define GAMES_A_ROUND 250
#define PLIES_A_GAME 20

/* Caches of glyphs and pictures come and go by about this much. */
#define NOISE_KIB 512

static void
note (GObject *store, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* Lets the window draw, and the store catch up. */
static void
settle (void)
{
  gboolean done = FALSE;

  chess_store_list_games_async (chess_session_get_store (chess_session_get ()), 0, NULL, note,
                                &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < 3; i++)
    g_main_context_iteration (NULL, FALSE);
}

static void
play_game (ChessRandom *random)
{
  ChessPosition start;
  ChessGame *game;

  chess_position_init_standard (&start);
  chess_session_start (chess_session_get (), chess_record_new (&start, (ChessTimeControl){ 0 }));
  game = chess_session_get_game (chess_session_get ());

  for (int ply = 0; ply < PLIES_A_GAME && !chess_game_is_over (game); ply++)
    {
      ChessMoveList list;

      chess_setup_list_moves (
          &chess_history_get_current (chess_game_get_record (game)->history)->setup, &list);
      chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                         list.moves[chess_random_below (random, list.count)]);
    }
  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_RESIGN);
  settle ();
}

static void
visit_lessons (ChessWindow *window)
{
  GtkWidget *page = chess_shell_show_page (chess_window_get_shell (window), "learn");
  GPtrArray *lessons = chess_course_get_default ()->lessons;

  for (guint i = 0; i < lessons->len; i++)
    {
      const ChessLesson *lesson = lessons->pdata[i];

      chess_learn_page_open_lesson (CHESS_LEARN_PAGE (page), lesson->id);
      for (guint step = 0; step < lesson->steps->len; step++)
        {
          GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

          if (focus == NULL || !gtk_widget_activate_action (focus, "lesson.go", "u", step))
            g_error ("Lesson %s is not showing", lesson->id);
          gtk_widget_activate_action (gtk_window_get_focus (GTK_WINDOW (window)), "lesson.hint",
                                      NULL);
          settle ();
        }
    }
}

static long
measure_heap (void)
{
  for (gint64 end = g_get_monotonic_time () + 2 * G_USEC_PER_SEC; g_get_monotonic_time () < end;
       g_usleep (10000))
    settle ();
  return (long) ((mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / 1024);
}

static gboolean
soak (gpointer data)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  ChessRandom random = { 1 };
  long first = 0, last = 0;

  if (window == NULL)
    return G_SOURCE_CONTINUE;

  for (int round = 1; round <= ROUNDS; round++)
    {
      visit_lessons (CHESS_WINDOW (window));
      for (int i = 0; i < GAMES_A_ROUND; i++)
        play_game (&random);
      last = measure_heap ();
      first = round == 1 ? last : first;
      g_print ("%d games, %d times through the lessons: %ld KiB of heap\n", round * GAMES_A_ROUND,
               round, last);
    }
  exit (last - first > NOISE_KIB);
}

__attribute__ ((constructor)) static void
start_soak (void)
{
  g_timeout_add (500, soak, NULL);
}
