#include "learn/show-reader.h"

#include <glib/gi18n.h>

#include "learn/board-reader.h"

#define MAX_MOVES 40

typedef struct
{
  ChessStep *step;
  ChessStepScene scene;
  int line, n_moves;
} Reader;

static GArray *
add_frame (Reader *self, gboolean moves)
{
  ChessStepFrame frame = { self->scene, moves, chess_marks_new () };

  g_array_append_val (self->step->frames, frame);
  return frame.marks;
}

static gboolean
read_pass (Reader *self, GError **error)
{
  if (chess_setup_checkers (&self->scene.setup))
    return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, self->line,
                              _ ("A side that is in check cannot pass."));
  chess_setup_pass (&self->scene.setup);
  return TRUE;
}

/* One frame points the move out and the next plays it. Returns the marks of the second. */
static GArray *
read_move (Reader *self, char *word, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  ChessSetup *setup = &self->scene.setup;
  ChessMove move;

  if (!setup->by_color[setup->turn])
    chess_setup_pass (setup);
  if (!chess_read_moves (&(ChessField){ NULL, word, self->line }, setup, FALSE, moves, error))
    return NULL;
  if (++self->n_moves > MAX_MOVES)
    {
      chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, self->line,
                         _ ("There are too many of these. The limit is %d."), MAX_MOVES);
      return NULL;
    }

  move = g_array_index (moves, ChessMove, 0);
  chess_marks_add_arrow (add_frame (self, FALSE),
                         setup->turn == CHESS_WHITE ? CHESS_MARK_GREEN : CHESS_MARK_BLUE,
                         chess_move_from (move), chess_move_landing (move));
  self->scene = (ChessStepScene){ chess_setup_after (setup, move), move };
  return add_frame (self, TRUE);
}

static gboolean
is_move_number (const char *word)
{
  const char *dots = word + strspn (word, G_CSET_DIGITS);

  return *dots == '.' && dots[strspn (dots, ".")] == '\0';
}

/* Any moves, and then any marks. */
static gboolean
read_beat (Reader *self, char *text, GError **error)
{
  g_auto (GStrv) words = chess_field_split (&(ChessField){ NULL, text, self->line });
  GArray *marks = NULL;
  char **word = words;

  for (; *word && !chess_is_mark_key (*word); word++)
    if (g_ascii_strcasecmp (*word, "pass") == 0)
      {
        if (!read_pass (self, error))
          return FALSE;
      }
    else if (!is_move_number (*word))
      {
        marks = read_move (self, *word, error);
        if (!marks)
          return FALSE;
      }
  return !*word ||
         chess_read_drawing (self->line, word, marks ? marks : add_frame (self, FALSE), error);
}

gboolean
chess_read_frames (const ChessField *field, ChessStep *step, GError **error)
{
  g_auto (GStrv) beats = field ? g_strsplit (field->value, ";", -1) : NULL;
  Reader self = { step, step->start, field ? field->line : 0 };

  for (int i = 0; beats && beats[i]; i++)
    if (!read_beat (&self, beats[i], error))
      return FALSE;
  return TRUE;
}
