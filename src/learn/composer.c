#include "learn/composer.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "core/notation.h"
#include "learn/reader.h"
#include "learn/solution.h"
#include "words/names.h"
#include "words/plain.h"

#define MAX_MATE 3

/* So little that a file full of such steps can still be checked. */
#define GOAL_BUDGET 45000
#define DOUBT_BUDGET 1000000

static ChessSetup
get_setup_after (const ChessComposition *self, int n_moves)
{
  ChessSetup setup = self->setup;

  if (self->opening != CHESS_NO_MOVE)
    chess_setup_play (&setup, self->opening);
  for (int i = 0; i < n_moves; i++)
    chess_setup_play (&setup, self->moves[i]);
  return setup;
}

/* An exercise ends on the learner's move. */
static int
count_turns (const ChessComposition *self)
{
  return (self->n_moves + 1) / 2;
}

static gboolean
ends_in_mate (const ChessComposition *self)
{
  ChessSetup end = get_setup_after (self, 2 * count_turns (self) - 1);

  return chess_setup_is_checkmate (&end);
}

/* Also TRUE when @budget runs out. */
static gboolean
may_meet (ChessGoalPart part, int within, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessGoal goal = { 1U << part, .within = within };

  return chess_goal_judge (&goal, setup, move, budget) == CHESS_N_GOALS || *budget < 0;
}

/* A first move other than the answer's that mates in time, or CHESS_NO_MOVE. */
static ChessMove
find_other_mate (const ChessComposition *self, int within)
{
  ChessSetup setup = get_setup_after (self, 0);
  int budget = GOAL_BUDGET;
  ChessMoveList list;

  chess_setup_list_moves (&setup, &list);
  for (int i = 0; i < list.count; i++)
    if (list.moves[i] != self->moves[0] &&
        may_meet (CHESS_GOAL_MATE, within, &setup, list.moves[i], &budget))
      return budget >= 0 ? list.moves[i] : CHESS_NO_MOVE;

  return CHESS_NO_MOVE;
}

static gboolean
is_mate_forced (const ChessComposition *self)
{
  ChessSetup setup = get_setup_after (self, 0);
  int budget = DOUBT_BUDGET;

  return may_meet (CHESS_GOAL_MATE, count_turns (self), &setup, self->moves[0], &budget);
}

/* Any text as one line. Returns whether there was anything to see in it. */
static gboolean
add_words (GString *out, const char *key, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean visible = FALSE;
  int length = 0;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (length++ == CHESS_COMPOSITION_MAX_TEXT)
        {
          g_string_append (line, "…");
          break;
        }

      g_string_append_unichar (line, g_unichar_iscntrl (c) || g_unichar_isspace (c) ? ' ' : c);
      visible |= g_unichar_isgraph (c) && !chess_is_invisible (c);
    }

  if (visible)
    g_string_append_printf (out, "%s: %s\n", key, g_strstrip (line->str));
  return visible;
}

static void
add_move (GString *out, const ChessSetup *setup, ChessMove move)
{
  char san[CHESS_MOVE_TEXT_SIZE];

  g_string_append_printf (out, " %s", chess_setup_write_san (setup, move, san));
}

static void
add_board (GString *out, const ChessComposition *self)
{
  char fen[CHESS_FEN_SIZE];

  g_string_append_printf (out, "fen: %s\n", chess_setup_write_fen (&self->setup, fen));
  if (self->opening == CHESS_NO_MOVE)
    return;

  g_string_append (out, "after:");
  add_move (out, &self->setup, self->opening);
  g_string_append_c (out, '\n');
}

/* @mate is the number of moves to checkmate, or 0. One that can begin in several ways is a goal, so
 * that each of them is right. */
static void
add_answer (GString *out, const ChessComposition *self, int mate)
{
  ChessSetup start = get_setup_after (self, 0), setup = start;

  if (mate > 1 && find_other_mate (self, mate) != CHESS_NO_MOVE)
    {
      g_string_append_printf (out, "goal: mate\nwithin: %d\n", mate);
      return;
    }

  g_string_append (out, "answer:");
  for (int i = 0; i < 2 * count_turns (self) - 1; i++)
    {
      add_move (out, &setup, self->moves[i]);
      chess_setup_play (&setup, self->moves[i]);
    }
  for (int i = 0; count_turns (self) == 1 && i < self->n_others; i++)
    add_move (out, &start, self->others[i]);
  g_string_append_c (out, '\n');
}

char *
chess_composition_write (const ChessComposition *self, GError **error)
{
  /* chess_lesson_translate() knows these. */
  static const char *const tasks[MAX_MATE + 1] = { "Find the best move.",
                                                   "Give checkmate in one move.",
                                                   "Give checkmate in two moves.",
                                                   "Give checkmate in three moves." };
  int turns = count_turns (self);
  int mate = turns > 0 && turns <= MAX_MATE && ends_in_mate (self) ? turns : 0;
  ChessStepKind kind = turns == 0   ? CHESS_STEP_SHOW
                       : turns == 1 ? CHESS_STEP_MOVE
                                    : CHESS_STEP_LINE;
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GString) lesson = chess_compose_lesson (NULL);
  g_autoptr (ChessCourse) course = NULL;
  g_autofree char *hash = NULL, *step = NULL;

  add_board (body, self);
  if (turns > 0)
    add_answer (body, self, mate);

  /* Progress is stored under the id, which so outlasts rewording and reordering. */
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, body->str, -1);

  if (!add_words (body, "text", self->text))
    add_words (body, "text", tasks[mate]);
  if (turns > 0)
    add_words (body, "why", self->why);
  if (mate > 0)
    g_string_append_printf (body, "skills: %s\n",
                            chess_skill_to_string (CHESS_SKILL_MATE_IN_1 + mate - 1));

  step = g_strdup_printf ("\n[%s %.10s]\n%s", chess_step_kind_to_string (kind), hash, body->str);
  g_string_append (lesson, step);
  course = chess_course_new_from_data (lesson->str, lesson->len, error);
  return course != NULL ? g_steal_pointer (&step) : NULL;
}

char *
chess_composition_dup_doubt (const ChessComposition *self)
{
  ChessSetup start = get_setup_after (self, 0), last;
  int turns = count_turns (self), budget = DOUBT_BUDGET;
  g_autofree char *name = NULL;
  ChessPosition position;
  ChessMove mate;

  if (turns == 0 || !chess_position_from_setup (&position, &start, NULL) ||
      (turns == 1 && ends_in_mate (self)))
    return NULL;

  mate = find_other_mate (self, 1);
  if (mate != CHESS_NO_MOVE)
    {
      name = chess_name_move (&start, mate, FALSE);
      /* Translators: %s is a move, such as Qh7#. */
      return g_strdup_printf (_ ("The answer misses a checkmate in one move: %s"), name);
    }

  if (ends_in_mate (self))
    return turns > MAX_MATE || is_mate_forced (self)
               ? NULL
               : g_strdup (_ ("With a better reply, the other side escapes this checkmate."));

  last = get_setup_after (self, 2 * turns - 2);
  return may_meet (CHESS_GOAL_SAFE, 1, &last, self->moves[2 * turns - 2], &budget)
             ? NULL
             : g_strdup (_ ("The last move of the answer loses material or allows checkmate."));
}

static gboolean
take_solution (ChessComposition *self, ChessGoal goal)
{
  g_autoptr (ChessLesson) lesson = chess_lesson_new ("search");
  ChessStep *step = chess_step_new (lesson, "search", CHESS_STEP_LINE);
  ChessSetup setup = get_setup_after (self, 0);
  int budget = CHESS_ANSWER_BUDGET;
  g_auto (GStrv) solution = NULL;

  g_ptr_array_add (lesson->steps, step);
  step->before = step->start.setup = setup;
  step->goal = goal;
  solution = chess_step_solve (step, &budget);
  if (solution == NULL)
    return FALSE;

  self->n_others = 0;
  for (self->n_moves = 0; solution[self->n_moves] != NULL; self->n_moves++)
    {
      chess_setup_parse_move (&setup, solution[self->n_moves], &self->moves[self->n_moves]);
      chess_setup_play (&setup, self->moves[self->n_moves]);
    }
  return TRUE;
}

gboolean
chess_composition_find_answer (ChessComposition *self)
{
  static const int gains[] = { 9, 5, 3, 2, 1 };

  for (int within = 1; within <= MAX_MATE; within++)
    if (take_solution (self, (ChessGoal){ 1U << CHESS_GOAL_MATE, .within = within }))
      return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (gains); i++)
    for (int within = 1; within <= 2; within++)
      if (take_solution (self, (ChessGoal){ 1U << CHESS_GOAL_WIN, gains[i], within }))
        return TRUE;

  return FALSE;
}

GString *
chess_compose_lesson (const char *title)
{
  GString *lesson = g_string_new ("[lesson exercises]\n");

  if (!add_words (lesson, "title", title))
    add_words (lesson, "title", _ ("Exercises"));
  return lesson;
}

gboolean
chess_compose_add (GString *lesson, const char *step, GError **error)
{
  g_autofree char *heading = g_strndup (step, strcspn (step, "]") + 1);
  int count = 0;

  for (const char *at = lesson->str; (at = strstr (at + 1, "\n[")) != NULL;)
    count++;

  if (strstr (lesson->str, heading) != NULL)
    g_set_error_literal (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_INVALID,
                         _ ("The set has this exercise already."));
  else if (count >= CHESS_COURSE_MAX_STEPS || lesson->len + strlen (step) > CHESS_COURSE_MAX_BYTES)
    g_set_error_literal (error, CHESS_COURSE_ERROR, CHESS_COURSE_ERROR_TOO_LARGE,
                         _ ("The set is full. Put the rest in another."));
  else
    return g_string_append (lesson, step) != NULL;

  return FALSE;
}

void
chess_compose_remove (GString *lesson, int line)
{
  const char *start = lesson->str, *next;

  for (; line > 1 && strchr (start, '\n') != NULL; line--)
    start = strchr (start, '\n') + 1;

  next = strstr (start, "\n[");
  g_string_erase (lesson, start - lesson->str, next != NULL ? next + 1 - start : -1);
}

ChessCourse *
chess_course_parse (const char *data, gsize length, GError **error)
{
  g_autoptr (GPtrArray) sections = chess_sections_parse (data, length, error);

  return sections != NULL ? chess_read_course (sections, CHESS_COURSE_MAX_STEPS, error) : NULL;
}
