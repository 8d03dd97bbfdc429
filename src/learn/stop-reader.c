/* Reads the stops that are not lessons, and the picture of any stop. */

#include "learn/stop-reader.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "learn/board-reader.h"
#include "learn/step-reader.h"

#define DEFAULT_PUZZLES 5
#define MAX_PUZZLES 30
#define MAX_SIGN_LENGTH 4

static char *
dup_value (const ChessSection *section, const char *key)
{
  const ChessField *field = chess_section_find (section, key);

  return field ? g_strdup (field->value) : NULL;
}

static gboolean
require (const ChessSection *section, gboolean present, const char *key, GError **error)
{
  return present || chess_reader_fail_missing (error, section->line, key);
}

/* As a step's board is read, so that the same mistakes are caught. */
static gboolean
read_board (const ChessSection *section, ChessSetup *setup, GError **error)
{
  ChessStep *step =
      chess_step_new (&(ChessLesson){ .id = section->id }, section->id, CHESS_STEP_PLAY_OUT);
  gboolean read;

  step->line = section->line;
  read = chess_read_board (section, step, error);
  *setup = step->start.setup;
  chess_step_unref (step);
  return read;
}

static gboolean
read_game (const ChessSection *section, ChessStop *stop, GError **error)
{
  const ChessField *without = chess_section_find (section, "without");
  ChessSetup *start = &stop->start;

  stop->text = dup_value (section, "text");
  stop->en_passant = without == NULL;
  if (!chess_section_check_keys (section, "title text white black without", error) ||
      !require (section, stop->title != NULL, "title", error) ||
      !require (section, stop->text != NULL, "text", error) ||
      (without && chess_reader_choose (without->line, without->value, "en-passant", error) < 0) ||
      !read_board (section, start, error) ||
      !require (section, start->by_color[CHESS_WHITE] != 0, "white", error) ||
      !require (section, start->by_color[CHESS_BLACK] != 0, "black", error))
    return FALSE;

  if (start->by_role[CHESS_KING])
    return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, section->line,
                              _ ("A small game cannot have a king on the board."));
  return (start->by_role[CHESS_PAWN] && chess_setup_count_moves (start) > 0) ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_UNSOLVABLE, section->line,
                            _ ("A small game needs a pawn, and a first move for White."));
}

static gboolean
read_puzzles (const ChessSection *section, ChessStop *stop, GError **error)
{
  const ChessField *count = chess_section_find (section, "count");
  gint64 value = DEFAULT_PUZZLES;

  if (!chess_section_check_keys (section, "title skills count", error) ||
      !chess_read_skills (section, &stop->skills, error) ||
      !require (section, stop->skills || stop->kind == CHESS_STOP_TEST, "skills", error))
    return FALSE;
  if (count && !g_ascii_string_to_signed (count->value, 10, 1, MAX_PUZZLES, &value, NULL))
    return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, count->line,
                              _ ("A number from 1 to %d is needed."), MAX_PUZZLES);
  stop->count = (int) value;
  return TRUE;
}

static gboolean
read_opponent (const ChessSection *section, ChessStop *stop, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    g_string_append_printf (known, " %s", chess_opponents[i].id);
  stop->opponent = chess_reader_choose (section->line, section->id, known->str + 1, error);
  return stop->opponent >= 0 && chess_section_check_keys (section, "title", error);
}

gboolean
chess_read_stop (const ChessSection *section, ChessStop *stop, GError **error)
{
  stop->title = dup_value (section, "title");
  if (stop->kind == CHESS_STOP_GAME)
    return read_game (section, stop, error);
  if (stop->kind == CHESS_STOP_OPPONENT)
    return read_opponent (section, stop, error);
  return read_puzzles (section, stop, error);
}

static gboolean
read_arrows (const ChessField *field, GArray *marks, GError **error)
{
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;

  for (int i = 0; words && words[i]; i++)
    {
      ChessSquare from, to;

      if (!chess_read_square_pair (words[i], &from, &to))
        return chess_reader_fail_unreadable (error, field->line, words[i], "a1-a3");
      chess_marks_add_arrow (marks, CHESS_MARK_GREEN, from, to);
    }
  return TRUE;
}

static gboolean
read_marks (const ChessSection *section, GArray *marks, GError **error)
{
  static const struct
  {
    const char *key;
    ChessMarkShape shape;
    ChessMarkColor color;
  } kinds[] = {
    { "rings", CHESS_MARK_RING, CHESS_MARK_RED },
    { "crosses", CHESS_MARK_CROSS, CHESS_MARK_RED },
    { "stars", CHESS_MARK_STAR, CHESS_MARK_YELLOW },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      ChessBitboard squares = 0;

      if (!chess_read_squares (chess_section_find (section, kinds[i].key), &squares, error))
        return FALSE;
      chess_marks_add (marks, kinds[i].shape, kinds[i].color, squares);
    }
  return read_arrows (chess_section_find (section, "arrows"), marks, error);
}

gboolean
chess_read_picture (const ChessSection *section, ChessStop *stop, GError **error)
{
  const ChessField *sign = chess_section_find (section, "sign");
  ChessPicture *picture;

  if (stop->picture)
    return chess_reader_fail_twice (error, section->line, section->id);
  if (sign && g_utf8_strlen (sign->value, -1) > MAX_SIGN_LENGTH)
    return chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, sign->line,
                              _ ("The line is too long. The limit in characters is %d."),
                              MAX_SIGN_LENGTH);

  stop->picture = picture = chess_picture_new ();
  picture->sign = dup_value (section, "sign");
  return chess_section_check_keys (section, "white black arrows rings crosses stars sign", error) &&
         chess_read_pieces (chess_section_find (section, "white"), CHESS_WHITE, 0, &picture->setup,
                            error) &&
         chess_read_pieces (chess_section_find (section, "black"), CHESS_BLACK, 0, &picture->setup,
                            error) &&
         require (section, chess_setup_occupied (&picture->setup) != 0, "white", error) &&
         read_marks (section, picture->marks, error);
}
