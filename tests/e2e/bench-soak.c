/* Linked into the whole program: plays games, reviews and analyses them, and solves lessons and
 * puzzles in its real window, and reports whether the heap has grown. */

#include <malloc.h>
#include <stdlib.h>

#include "board/board.h"
#include "core/movegen.h"
#include "core/notation.h"
#include "core/random.h"
#include "learn/course.h"
#include "learn/solution.h"
#include "ui/learn/learn-page.h"
#include "ui/review/story-view.h"
#include "ui/window.h"

#define ROUNDS 4
#define GAMES_A_ROUND 250
#define PLIES_A_GAME 80
#define GAMES_A_REVIEW 50
#define ANALYSES_A_ROUND 10
#define PLIES_AN_ANALYSIS 10
#define SETS_A_ROUND 10
#define PUZZLES_A_SET 10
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
    g_error ("Nothing around the focus, a %s, does %s",
             G_OBJECT_TYPE_NAME (gtk_window_get_focus (window)), action);
}

/* The first widget of @type that is on the screen, or NULL. */
static gpointer
find_shown (GtkWidget *widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find_shown (child, type);
  return found;
}

static ChessBoard *
find_board (GtkWindow *window)
{
  return find_shown (GTK_WIDGET (window), CHESS_TYPE_BOARD);
}

static void
type_move (ChessBoard *board, ChessMove move)
{
  char text[CHESS_MOVE_TEXT_SIZE];

  chess_setup_write_san (chess_board_get_setup (board), move, text);
  g_signal_emit_by_name (board, "typed", text);
}

static ChessGame *
start_game (void)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  chess_model_start_game (model, chess_record_new (&start, (ChessTimeControl){ 0 }), NULL);
  return chess_model_get_game (model);
}

static void
play_game (GtkWindow *window, ChessRandom *random, gboolean coached)
{
  ChessGame *game = start_game ();
  int length = 0;

  for (; length < PLIES_A_GAME && !chess_game_is_over (game); length++)
    {
      ChessMoveList list;

      if (coached && length == PLIES_A_GAME / 4)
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
  while (find_shown (GTK_WIDGET (window), CHESS_TYPE_STORY_VIEW) == NULL)
    pass_time (100);
  for (int ply = 0; ply < PLIES_A_GAME; ply += PLIES_A_GAME / 4)
    {
      act (window, "review.show-move", g_variant_new_int32 (MIN (ply, length - 1)));
      pass_time (300);
      act (window, "win.back", NULL);
      pass_time (300);
    }
  act (window, "win.back", NULL);
}

static void
accept_question (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data))
      {
        adw_message_dialog_response (link->data, "accept");
        gtk_window_destroy (link->data);
        pass_time (300);
        return;
      }
  g_error ("Nothing was asked");
}

static void
analyse (GtkWindow *window, ChessRandom *random)
{
  ChessBoard *board;

  act (window, "win.study-board", NULL);
  pass_time (300);
  board = find_board (window);
  act (window, "viewer.analyse", NULL);
  for (int ply = 0; ply < PLIES_AN_ANALYSIS; ply++)
    {
      ChessMoveList list;

      chess_setup_list_moves (chess_board_get_setup (board), &list);
      if (list.count > 0)
        type_move (board, list.moves[chess_random_below (random, list.count)]);

      /* Long enough, now and then, for the coach to explain the best move. */
      pass_time (ply % 5 == 0 ? 800 : 100);
    }
  act (window, "viewer.line", g_variant_new_int32 (0));
  act (window, "screen.back", NULL);
  pass_time (300);
  accept_question ();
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
  ChessBoard *board = find_board (window);
  const ChessSetup *shown = chess_board_get_setup (board);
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

static ChessAttemptLog *
get_log (void)
{
  return chess_learner_get_log (chess_model_get_learner (model));
}

/* If @board shows @puzzle, plays its next move and ends the walk. */
static gboolean
answer_puzzle (const ChessPuzzle *puzzle, gpointer board)
{
  ChessPosition position = puzzle->position;

  for (int ply = 0; ply < puzzle->n_moves; ply++)
    {
      if (ply % 2 == 1 && chess_setup_same (&position.setup, chess_board_get_setup (board)))
        {
          type_move (board, puzzle->moves[ply]);
          return FALSE;
        }
      chess_setup_play (&position.setup, puzzle->moves[ply]);
    }
  return TRUE;
}

/* Of every five, one is skipped and one solved after a hint. */
static void
solve_puzzles (GtkWindow *window)
{
  act (window, "win.puzzles", g_variant_new ("(su)", "", PUZZLES_A_SET));
  for (int i = 0; i < PUZZLES_A_SET; i++)
    {
      guint before;

      pass_time (1000);
      before = chess_attempt_log_get_attempts (get_log ())->len;
      if (i % 5 == 1)
        act (window, "exercise.hint", NULL);
      for (int attempt = 0; i % 5 > 0 && chess_attempt_log_get_attempts (get_log ())->len == before;
           attempt++)
        {
          if (attempt > MAX_TRIES / 30)
            g_error ("A puzzle is not solved");
          chess_puzzle_set_foreach_shipped (chess_model_get_puzzles (model), CHESS_SKILL_NONE,
                                            answer_puzzle, find_board (window));
          pass_time (600);
        }
      act (window, "exercise.next", NULL);
    }
  pass_time (500);
}

static long
measure_heap (void)
{
  return (long) ((mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / 1024);
}

/* The learner's attempts are kept in memory by design. A copy of them shows how much that takes. */
static long
measure_log (void)
{
  const GPtrArray *attempts = chess_attempt_log_get_attempts (get_log ());
  long before = measure_heap ();
  g_autoptr (ChessAttemptLog) copy = chess_attempt_log_new ();

  for (guint i = 0; i < attempts->len; i++)
    chess_attempt_log_add (copy, attempts->pdata[i]);
  return measure_heap () - before;
}

static void
run_round (GtkWindow *window, ChessRandom *random)
{
  solve_lessons (CHESS_WINDOW (window));
  for (int i = 0; i < SETS_A_ROUND; i++)
    solve_puzzles (window);
  for (int i = 0; i < ANALYSES_A_ROUND; i++)
    analyse (window, random);
  for (int i = 0; i < GAMES_A_ROUND; i++)
    play_game (window, random, i % GAMES_A_REVIEW == 0);

  /* What is on the screen takes memory too, so every round ends on the same one. */
  start_game ();
  pass_time (2000);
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
      long heap, log;

      run_round (window, &random);
      heap = measure_heap ();
      log = measure_log ();
      last = heap - log;
      first = round == 1 ? last : first;
      g_print ("round %d: %ld KiB of heap, of which %ld hold %u attempts and %ld the rest\n", round,
               heap, log, chess_attempt_log_get_attempts (get_log ())->len, last);
    }
  exit (last - first > NOISE_KIB);
}

__attribute__ ((constructor)) static void
start_soak (void)
{
  g_timeout_add (500, soak, NULL);
}
