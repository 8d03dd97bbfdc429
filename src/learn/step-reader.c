/* Reads one step of a lesson file. */

#include "learn/step-reader.h"

#include <glib/gi18n.h>

#include "learn/board-reader.h"
#include "learn/show-reader.h"

#define MAX_CHOICES 6
#define MAX_POINTS 39
#define MAX_LINE_MOVES 3
#define MAX_PLAY_OUT_MOVES 50
#define DRAW_MOVES 10

#define PART(name) (1U << CHESS_GOAL_##name)

typedef struct
{
  const ChessSection *section, *model;
  ChessStep *step;
} Reader;

/* The section's own field, or else its model's. */
static const ChessField *
find_shared (const Reader *self, const char *key)
{
  const ChessField *field = chess_section_find (self->section, key);

  return field || !self->model ? field : chess_section_find (self->model, key);
}

static char *
dup_shared (const Reader *self, const char *key)
{
  const ChessField *field = find_shared (self, key);

  return field ? g_strdup (field->value) : NULL;
}

/* Checks that the section has at most one of two keys. */
static gboolean
check_exclusive (const Reader *self, const char *key, const char *other, GError **error)
{
  const ChessField *field = chess_section_find (self->section, other);

  if (!field || !chess_section_find (self->section, key))
    return TRUE;
  /* Translators: each %s is a keyword of a lesson file. */
  return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, field->line,
                            _ ("Give “%s” or “%s”, not both."), key, other);
}

static gboolean
parse_number (int line, const char *text, int most, int *number, GError **error)
{
  gint64 value;

  if (!text || !g_ascii_string_to_signed (text, 10, 1, most, &value, NULL))
    return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, line,
                              _ ("A number from 1 to %d is needed."), most);
  *number = (int) value;
  return TRUE;
}

static gboolean
read_number (const ChessField *field, int most, int *number, GError **error)
{
  return !field || parse_number (field->line, field->value, most, number, error);
}

/* @allowed has a bit for each part that suits the kind of step. */
static gboolean
read_goal (const Reader *self, guint allowed, GError **error)
{
  const ChessField *field = find_shared (self, "goal");
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;
  g_autoptr (GString) known = g_string_new (NULL);
  ChessGoalPart parts[CHESS_N_GOALS];
  int n_parts = 0;

  for (ChessGoalPart part = 0; part < CHESS_N_GOALS; part++)
    if (allowed >> part & 1)
      {
        g_string_append_printf (known, " %s", chess_goal_part_to_string (part));
        parts[n_parts++] = part;
      }

  for (int i = 0; words && words[i]; i++)
    {
      int index = chess_reader_choose (field->line, words[i], known->str + 1, error);

      if (index < 0 || index >= n_parts)
        return FALSE;
      self->step->goal.parts |= 1U << parts[index];
      if (parts[index] == CHESS_GOAL_WIN &&
          !parse_number (field->line, words[++i], MAX_POINTS, &self->step->goal.points, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
require (const Reader *self, gboolean present, const char *what, GError **error)
{
  return present || chess_reader_fail_missing (error, self->section->line, what);
}

static gboolean
read_show (const Reader *self, GError **error)
{
  return chess_read_frames (chess_section_find (self->section, "play"), self->step, error);
}

static gboolean
read_only (const Reader *self, GError **error)
{
  const ChessField *field = find_shared (self, "only");
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;

  for (char **word = words; word && *word; word++)
    {
      int role =
          chess_reader_choose (field->line, *word, "pawn knight bishop rook queen king", error);

      if (role < 0)
        return FALSE;
      self->step->goal.roles |= 1U << role;
    }
  return TRUE;
}

static gboolean
read_reason (const Reader *self, GError **error)
{
  const ChessField *field = chess_section_find (self->section, "reason");
  g_auto (GStrv) words = field ? chess_field_split (field) : NULL;

  return !field || chess_read_drawing (field->line, words, self->step->reason, error);
}

static gboolean
read_stars (const Reader *self, GError **error)
{
  const ChessSetup *setup = &self->step->start.setup;

  /* A side that moves twice running could give check and then take the king. */
  if (chess_setup_king (setup, chess_color_other (setup->turn)) != CHESS_NO_SQUARE &&
      setup->by_color[setup->turn] & ~setup->by_role[CHESS_KING])
    return chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, self->section->line,
                              _ ("This kind of step cannot have that king on the board."));
  return chess_read_squares (chess_section_find (self->section, "stars"), &self->step->squares,
                             error) &&
         require (self, self->step->squares != 0, "stars", error) &&
         read_goal (self, PART (SAFE) | PART (PROMOTE), error);
}

static gboolean
read_move_or_line (const Reader *self, GError **error)
{
  ChessStep *step = self->step;
  gboolean is_line = step->kind == CHESS_STEP_LINE;
  const ChessField *answer = chess_section_find (self->section, "answer");

  if (answer)
    return check_exclusive (self, "goal", "answer", error) &&
           chess_read_moves (answer, &step->start.setup, is_line, step->moves, error) &&
           require (self, step->moves->len > 0, "answer", error);

  step->goal.within = is_line ? 2 : 1;
  return read_goal (self, PART (RACE) - 1, error) &&
         require (self, step->goal.parts != 0, "goal", error) &&
         read_number (find_shared (self, "within"), MAX_LINE_MOVES, &step->goal.within, error);
}

static gboolean
read_question (const Reader *self, const ChessField *field, GError **error)
{
  ChessStep *step = self->step;
  g_auto (GStrv) words = chess_field_split (field);
  guint n_words = g_strv_length (words);

  if (n_words == 1 && g_ascii_strcasecmp (words[0], "ending") == 0)
    step->question = CHESS_ASK_ENDING;
  else if (n_words == 2 && g_ascii_strcasecmp (words[0], "legal") == 0 &&
           chess_read_square_pair (words[1], &step->asked.from, &step->asked.to))
    {
      step->question = CHESS_ASK_LEGAL;
      step->asked.promotion = CHESS_NO_ROLE;
      chess_marks_add_arrow (step->marks, CHESS_MARK_BLUE, step->asked.from, step->asked.to);
    }
  else
    return chess_reader_fail_unreadable (error, field->line, field->value, "ending | legal e1-g1");
  return TRUE;
}

static gboolean
read_choose (const Reader *self, GError **error)
{
  ChessStep *step = self->step;
  const ChessField *ask = find_shared (self, "ask");

  for (guint i = 0; i < self->section->fields->len; i++)
    {
      const ChessField *field = self->section->fields->pdata[i];
      gboolean right = g_str_equal (field->key, "right");

      if (!right && !g_str_equal (field->key, "wrong"))
        continue;
      if (!check_exclusive (self, "pick", field->key, error) ||
          !check_exclusive (self, "ask", field->key, error))
        return FALSE;
      if (step->choices->len == MAX_CHOICES)
        return chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, field->line,
                                  _ ("There are too many of these. The limit is %d."), MAX_CHOICES);
      step->right_choices |= (guint) right << step->choices->len;
      g_ptr_array_add (step->choices, g_strdup (field->value));
    }

  if (!check_exclusive (self, "ask", "pick", error) ||
      !chess_read_squares (chess_section_find (self->section, "pick"), &step->squares, error))
    return FALSE;
  if (ask && !step->squares && step->choices->len == 0)
    return read_question (self, ask, error);
  return require (self, step->squares || step->right_choices, "right", error);
}

static gboolean
read_place (const Reader *self, GError **error)
{
  ChessSetup *to_place = &self->step->to_place;
  ChessBitboard taken = chess_setup_occupied (&self->step->start.setup);

  return chess_read_pieces (chess_section_find (self->section, "place-white"), CHESS_WHITE, taken,
                            to_place, error) &&
         chess_read_pieces (chess_section_find (self->section, "place-black"), CHESS_BLACK, taken,
                            to_place, error) &&
         require (self, chess_setup_occupied (to_place) != 0, "place-white", error);
}

static gboolean
read_method (const Reader *self, GError **error)
{
  const ChessField *field = find_shared (self, "method");
  g_autoptr (GString) known = g_string_new (NULL);
  ChessStep *step = self->step;

  if (!field)
    return TRUE;

  for (ChessMethod method = 1; method < CHESS_N_METHODS; method++)
    g_string_append_printf (known, " %s", chess_method_to_string (method));
  step->method =
      (ChessMethod) (1 + chess_reader_choose (field->line, field->value, known->str + 1, error));
  if (step->method == CHESS_METHOD_NONE)
    return FALSE;
  return (chess_method_fits (step->method, &step->start.setup) &&
          chess_goal_has (&step->goal, chess_method_get_goal (step->method))) ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, step->line,
                            _ ("This method is for other pieces, or for another goal."));
}

static gboolean
read_play_out (const Reader *self, GError **error)
{
  ChessStep *step = self->step;

  if (!read_goal (self, PART (MATE) | PART (PROMOTE) | PART (DRAW) | PART (RACE), error) ||
      !require (self, step->goal.parts != 0, "goal", error))
    return FALSE;
  if (chess_bitboard_count (step->goal.parts) > 1)
    return chess_reader_fail_twice (error, find_shared (self, "goal")->line, "goal");

  step->goal.within = step->goal.parts == PART (DRAW) ? DRAW_MOVES : MAX_PLAY_OUT_MOVES;
  if (!read_number (find_shared (self, "within"), MAX_PLAY_OUT_MOVES, &step->goal.within, error) ||
      !read_number (chess_section_find (self->section, "par"), MAX_PLAY_OUT_MOVES, &step->par,
                    error) ||
      !read_method (self, error))
    return FALSE;

  if (step->goal.parts != PART (RACE))
    return chess_check_legal_position (step, error);
  return !step->start.setup.by_role[CHESS_KING] ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, step->line,
                            _ ("This kind of step cannot have that king on the board."));
}

static const struct
{
  const char *keys;
  gboolean (*read) (const Reader *self, GError **error);
} kinds[CHESS_N_STEP_KINDS] = {
  [CHESS_STEP_SHOW] = { " play", read_show },
  [CHESS_STEP_STARS] = { " stars goal only hint why reason", read_stars },
  [CHESS_STEP_MOVE] = { " goal answer only hint why reason", read_move_or_line },
  [CHESS_STEP_LINE] = { " goal within answer only hint why reason", read_move_or_line },
  [CHESS_STEP_CHOOSE] = { " right wrong pick ask hint why reason", read_choose },
  [CHESS_STEP_PLACE] = { " place-white place-black hint why reason", read_place },
  [CHESS_STEP_PLAY_OUT] = { " goal within par method hint why reason", read_play_out },
};

gboolean
chess_read_skills (const ChessSection *section, ChessSkillSet *skills, GError **error)
{
  const ChessField *field = chess_section_find (section, "skills");
  g_autoptr (GString) known = NULL;
  g_auto (GStrv) words = NULL;

  if (!field)
    return TRUE;

  known = g_string_new (NULL);
  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    g_string_append (g_string_append_c (known, ' '), chess_skill_to_string (skill));

  *skills = 0;
  words = chess_field_split (field);
  for (char **word = words; *word; word++)
    {
      int index = chess_reader_choose (field->line, *word, known->str + 1, error);

      if (index < 0)
        return FALSE;
      *skills |= chess_skill_set_of ((ChessSkill) (index + 1));
    }
  return TRUE;
}

gboolean
chess_read_step (const ChessSection *section,
                 const ChessSection *model,
                 gboolean in_placement,
                 ChessStep *step,
                 GError **error)
{
  g_autofree char *keys = g_strconcat ("text skills " CHESS_BOARD_KEYS, kinds[step->kind].keys,
                                       in_placement ? " skips" : "", NULL);
  gboolean repeats =
      model && g_str_equal (model->kind, section->kind) && !chess_section_find (section, "text");
  Reader self = { section, repeats ? model : NULL, step };
  const ChessField *skips = chess_section_find (section, "skips");

  step->line = section->line;
  step->text = dup_shared (&self, "text");
  step->hint = dup_shared (&self, "hint");
  step->why = dup_shared (&self, "why");
  step->skips = skips ? chess_field_split (skips) : NULL;

  return chess_section_check_keys (section, keys, error) &&
         require (&self, step->text != NULL, "text", error) &&
         require (&self, skips || !in_placement, "skips", error) &&
         chess_read_skills (section, &step->skills, error) &&
         chess_read_board (section, step, error) && read_only (&self, error) &&
         read_reason (&self, error) && kinds[step->kind].read (&self, error);
}
