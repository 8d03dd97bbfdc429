#include "model/pgn-lesson.h"

#include <glib/gi18n.h>

#include "learn/composer.h"
#include "pgn/comment.h"

#define GLYPH_GOOD 1
#define GLYPH_BRILLIANT 3

/* A file of whole games may be vast, and gives a fault for each. */
#define MAX_GAMES (2 * CHESS_COURSE_MAX_STEPS)

static gboolean
is_praised (const ChessPgnNode *node)
{
  for (const guint8 *glyph = node->glyphs; glyph != NULL && *glyph != 0; glyph++)
    if (*glyph == GLYPH_GOOD || *glyph == GLYPH_BRILLIANT)
      return TRUE;

  return FALSE;
}

/* A study that is seen from the side that is not to move begins with the opponent's move. */
static gboolean
opponent_begins (const ChessPgnGame *game, ChessColor turn)
{
  const char *side = chess_pgn_game_get_tag (game, "Orientation");
  const ChessPgnNode *first = chess_pgn_game_get_root (game)->next;

  return side != NULL && first != NULL && first->move != CHESS_PGN_NULL_MOVE &&
         g_ascii_strcasecmp (side, turn == CHESS_WHITE ? "black" : "white") == 0 &&
         chess_pgn_game_get_end (game)->ply % 2 == 0;
}

/* Takes the main line after @start, and returns its last move by the learner, or @start. */
static const ChessPgnNode *
take_answer (ChessComposition *exercise, const ChessPgnNode *start, int most)
{
  const ChessPgnNode *last = start;

  for (const ChessPgnNode *node = start->next;
       node != NULL && node->move != CHESS_PGN_NULL_MOVE && exercise->n_moves < most;
       node = node->next)
    {
      if (exercise->n_moves % 2 == 0)
        last = node;
      exercise->moves[exercise->n_moves++] = node->move;
    }

  for (const ChessPgnNode *node = last != start ? start->next->alternative : NULL;
       node != NULL && exercise->n_others < CHESS_COMPOSITION_MAX_OTHERS; node = node->alternative)
    if (node->move != CHESS_PGN_NULL_MOVE && is_praised (node))
      exercise->others[exercise->n_others++] = node->move;

  return last;
}

/* The node that the exercise follows. In a whole game, that is the one before its first good move.
 */
static const ChessPgnNode *
find_start (const ChessPgnGame *game, int *most)
{
  const ChessPgnNode *root = chess_pgn_game_get_root (game);

  *most = CHESS_COMPOSITION_MAX_MOVES;
  if (chess_pgn_game_get_end (game)->ply <= *most)
    return opponent_begins (game, chess_pgn_game_get_position (game, root).setup.turn) ? root->next
                                                                                       : root;

  *most = 1;
  for (const ChessPgnNode *node = root->next; node != NULL; node = node->next)
    if (is_praised (node) && node->move != CHESS_PGN_NULL_MOVE)
      return node->parent;

  return NULL;
}

static char *
dup_words (const ChessPgnNode *node)
{
  return chess_pgn_comment_dup_words (node->comments[CHESS_PGN_AFTER_MOVE]);
}

static void
note (GString *notes, guint number, const char *text)
{
  /* Translators: the number of a game in a PGN file, and what is wrong with it. */
  g_string_append_printf (notes, _ ("Game %u: %s"), number, text);
  g_string_append_c (notes, '\n');
}

static gboolean
add_game (ChessPgnLesson *self, const ChessPgnGame *game, guint number, GError **error)
{
  g_autofree char *text = NULL, *why = NULL, *step = NULL, *doubt = NULL;
  ChessComposition exercise = { .opening = CHESS_NO_MOVE };
  const ChessPgnNode *start, *last;
  int most;

  if (chess_pgn_game_get_error (game) != NULL)
    {
      g_propagate_error (error, g_error_copy (chess_pgn_game_get_error (game)));
      return FALSE;
    }

  start = find_start (game, &most);
  if (start == NULL || (start->next == NULL && chess_pgn_game_get_tag (game, "FEN") == NULL))
    {
      g_set_error_literal (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_INVALID,
                           _ ("It is no exercise. Give it a position and a short solution, or mark "
                              "the move to find with “!”."));
      return FALSE;
    }

  if (start->parent != NULL)
    exercise.opening = start->move;
  exercise.setup =
      chess_pgn_game_get_position (game, exercise.opening != CHESS_NO_MOVE ? start->parent : start)
          .setup;
  last = take_answer (&exercise, start, most);

  text = dup_words (start);
  if ((text == NULL || *text == '\0') && start->ply == 1 && start->parent != NULL)
    {
      g_free (text);
      text = dup_words (start->parent);
    }
  exercise.text = text;
  why = dup_words (last);
  exercise.why = why;

  /* A position with nothing beside it is a problem whose solution was left out. */
  if (exercise.n_moves == 0 && chess_pgn_game_has_kings (game) &&
      !chess_pgn_game_is_running_online (game) && (text == NULL || *text == '\0') &&
      !chess_composition_find_answer (&exercise))
    exercise.text = self->title;

  step = chess_composition_write (&exercise, error);
  if (step == NULL || !chess_compose_add (self->text, step, error))
    return FALSE;

  self->n_steps++;
  if (!chess_pgn_game_is_running_online (game))
    doubt = chess_composition_dup_doubt (&exercise);
  if (doubt != NULL)
    note (self->doubts, number, doubt);
  return TRUE;
}

/* Older studies have no StudyName, but an Event of "Study: Chapter". */
static char *
dup_study_name (const ChessPgnGame *game, const char *otherwise)
{
  const char *name = chess_pgn_game_get_known_tag (game, "StudyName");
  const char *site = chess_pgn_game_get_known_tag (game, "Site");
  const char *event = chess_pgn_game_get_known_tag (game, "Event");

  if (name == NULL && site != NULL && event != NULL && strstr (site, "/study/") != NULL)
    return g_strndup (event, strcspn (event, ":"));

  return g_strdup (name != NULL ? name : otherwise);
}

ChessPgnLesson *
chess_pgn_lesson_new (ChessPgnReader *reader, const char *title, GError **error)
{
  g_autoptr (ChessPgnGame) game = chess_pgn_reader_next (reader, NULL, error);
  g_autoptr (GError) failure = NULL;
  ChessPgnLesson *self;

  if (game == NULL)
    return NULL;

  self = g_new0 (ChessPgnLesson, 1);
  self->title = dup_study_name (game, title);
  self->text = chess_compose_lesson (self->title);
  self->faults = g_string_new (NULL);
  self->doubts = g_string_new (NULL);

  for (guint number = 1; game != NULL; number++)
    {
      g_autoptr (GError) fault = NULL;

      if (number > MAX_GAMES)
        g_set_error_literal (&fault, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_TOO_LARGE,
                             _ ("The set is full. Put the rest in another."));
      if (fault != NULL || !add_game (self, game, number, &fault))
        note (self->faults, number, fault->message);
      if (g_error_matches (fault, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_TOO_LARGE))
        break;

      chess_pgn_game_free (game);
      game = chess_pgn_reader_next (reader, NULL, &failure);
      if (failure != NULL)
        note (self->faults, number + 1, failure->message);
    }

  return self;
}

void
chess_pgn_lesson_free (ChessPgnLesson *self)
{
  g_free (self->title);
  g_string_free (self->text, TRUE);
  g_string_free (self->faults, TRUE);
  g_string_free (self->doubts, TRUE);
  g_free (self);
}

char *
chess_pgn_lesson_dup_title (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';
  return name;
}

static void
load_worker (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_file (file, NULL, &error);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = chess_pgn_lesson_dup_title (name);
  ChessPgnLesson *self = reader != NULL ? chess_pgn_lesson_new (reader, title, &error) : NULL;

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) chess_pgn_lesson_free);
  else
    g_task_return_error (task, error);
}

void
chess_pgn_lesson_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, chess_pgn_lesson_load_async);
  g_task_run_in_thread (task, load_worker);
}

ChessPgnLesson *
chess_pgn_lesson_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
