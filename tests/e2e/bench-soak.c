/* Linked into the whole program: plays a thousand games and solves every lesson in its real
 * window, and reports whether the heap has grown. */

#include <malloc.h>
#include <stdlib.h>

#include "board/board.h"
#include "core/movegen.h"
#include "core/notation.h"
#include "core/random.h"
#include "learn/course.h"
#include "learn/solution.h"
#include "ui/learn/learn-page.h"
#include "ui/window.h"

#define ROUNDS 4
#define GAMES_A_ROUND 250
#define PLIES_A_GAME 80
#define GAMES_A_REVIEW 50
#define MAX_TRIES 3000

/* Caches of glyphs and pictures come and go by about this much. */
#define NOISE_KIB 128

static ChessModel *model;

static void
note (GObject *source, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* Lets the window draw, and the store catch up. */
static void
settle (void)
{
  gboolean done = FALSE;

  chess_model_flush_async (model, note, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < 3; i++)
    g_main_context_iteration (NULL, FALSE);
}

static void
pass_time (int milliseconds)
{
  for (gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
       g_get_monotonic_time () < end; g_usleep (2000))
    settle ();
}

/* As a key would, from the focus. */
static void
act (GtkWindow *window, const char *action, GVariant *target)
{
  g_autoptr (GVariant) owned = target != NULL ? g_variant_ref_sink (target) : NULL;

  if (!gtk_widget_activate_action_variant (gtk_window_get_focus (window), action, owned))
    g_error ("Nothing on the screen does %s", action);
}

static void
play_game (GtkWindow *window, ChessRandom *random, gboolean coached)
{
  ChessPosition start;
  ChessGame *game;

  chess_position_init_standard (&start);
  chess_model_start_game (model, chess_record_new (&start, (ChessTimeControl){ 0 }), NULL);
  game = chess_model_get_game (model);

  for (int ply = 0; ply < PLIES_A_GAME && !chess_game_is_over (game); ply++)
    {
      ChessMoveList list;

      if (coached && ply == PLIES_A_GAME / 4)
        {
          act (window, "play.hint", NULL);
          pass_time (200);
        }
      chess_setup_list_moves (
          &chess_history_get_current (chess_game_get_record (game)->history)->setup, &list);
      chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                         list.moves[chess_random_below (random, list.count)]);
    }
  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_RESIGN);
  settle ();
  if (!coached)
    return;

  act (window, "play.review", NULL);
  pass_time (2500);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
}

static gboolean
is_solved (const ChessStep *step, gint64 since)
{
  const ChessProgress *progress = chess_profile_get_progress (
      chess_learner_get_profile (chess_model_get_learner (model)), step->key);

  return progress->done >= since;
}

/* The move of the solution that is due on @shown, or NULL while a reply is awaited. */
static const char *
find_due_move (const ChessStep *step, GStrv moves, const ChessSetup *shown)
{
  ChessSetup setup = step->start.setup;
  ChessMove move;

  for (int ply = 0; moves[ply] != NULL; ply++)
    {
      if (setup.turn == step->start.setup.turn && chess_setup_same (&setup, shown) &&
          setup.move_number == shown->move_number)
        return moves[ply];
      chess_setup_parse_move (&setup, moves[ply], &move);
      chess_setup_play (&setup, move);
      if (step->kind == CHESS_STEP_STARS)
        chess_setup_pass (&setup);
    }
  return NULL;
}

/* Gives the answer that the step asks for next. A question's are tried in turn. */
static void
answer (GtkWindow *window, const ChessStep *step, GStrv moves, int attempt)
{
  GtkWidget *board = gtk_widget_get_ancestor (gtk_window_get_focus (window), CHESS_TYPE_BOARD);
  const ChessSetup *shown = chess_board_get_setup (CHESS_BOARD (board));
  ChessBitboard squares = step->kind == CHESS_STEP_PLACE ? chess_setup_occupied (&step->to_place) &
                                                               ~chess_setup_occupied (shown)
                                                         : step->squares;
  const char *move = find_due_move (step, moves, shown);

  if (move != NULL)
    g_signal_emit_by_name (board, "typed", move);
  else if (squares != 0 && moves[0] == NULL)
    {
      for (int skip = attempt % chess_bitboard_count (squares); skip > 0; skip--)
        chess_bitboard_pop (&squares);
      g_signal_emit_by_name (board, "square-activated", chess_bitboard_first (squares));
    }
  else if (moves[0] == NULL)
    act (window, "exercise.choose", g_variant_new_int32 (attempt % 4));
}

static void
solve (GtkWindow *window, const ChessStep *step, guint index)
{
  gint64 since = g_get_real_time () / G_USEC_PER_SEC;
  int budget = G_MAXINT;
  g_auto (GStrv) moves = chess_step_solve (step, &budget);

  act (window, "exercise.go", g_variant_new_uint32 (index));
  for (int attempt = 0; !is_solved (step, since); attempt++)
    {
      if (attempt > MAX_TRIES)
        g_error ("Step %s is not solved", step->key);
      answer (window, step, moves, attempt);
      pass_time (15);
    }
}

static void
solve_lessons (ChessWindow *window)
{
  GtkWidget *page = chess_shell_show_page (chess_window_get_shell (window), "learn");
  GPtrArray *lessons = chess_course_get_default ()->lessons;

  for (guint i = 0; i < lessons->len; i++)
    {
      const ChessLesson *lesson = lessons->pdata[i];

      chess_learn_page_open_lesson (CHESS_LEARN_PAGE (page), lesson->id);
      for (guint step = 0; step < lesson->steps->len; step++)
        solve (GTK_WINDOW (window), lesson->steps->pdata[step], step);
    }
}

static long
measure_heap (void)
{
  pass_time (2000);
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

  model = chess_window_get_model (CHESS_WINDOW (window));
  for (int round = 1; round <= ROUNDS; round++)
    {
      solve_lessons (CHESS_WINDOW (window));
      for (int i = 0; i < GAMES_A_ROUND; i++)
        play_game (window, &random, i % GAMES_A_REVIEW == 0);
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
