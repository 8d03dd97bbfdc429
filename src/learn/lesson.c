/* Lessons and their steps: making and freeing them. */

#include "learn/lesson.h"

#include <glib/gi18n.h>

#include "words/language.h"

const char *
chess_lesson_translate (const char *text)
{
  static gsize bound;

  if (g_once_init_enter (&bound))
    {
      chess_language_bind_domain (CHESS_LESSONS_DOMAIN);
      g_once_init_leave (&bound, 1);
    }
  /* The task of a composed exercise that was given none, which no lesson of ours has. */
  if (g_strcmp0 (text, "Find the best move.") == 0)
    return _ ("Find the best move.");

  return text ? dgettext (CHESS_LESSONS_DOMAIN, text) : NULL;
}

const char *
chess_step_kind_to_string (ChessStepKind kind)
{
  static const char *const names[CHESS_N_STEP_KINDS] = {
    "show", "stars", "move", "line", "choose", "place", "play-out",
  };

  return names[kind];
}

char *
chess_skill_set_dup_ids (ChessSkillSet skills)
{
  GString *ids = g_string_new (NULL);

  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (skills, skill))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", chess_skill_to_string (skill));
  return g_string_free (ids, FALSE);
}

const char *
chess_step_get_correction (const ChessStep *self)
{
  return chess_lesson_translate (self->hints_when_wrong && self->hint ? self->hint : self->why);
}

static void
clear_frame (gpointer data)
{
  g_array_unref (((ChessStepFrame *) data)->marks);
}

ChessStep *
chess_step_new (const ChessLesson *lesson, const char *id, ChessStepKind kind)
{
  ChessStep *self = g_atomic_rc_box_new0 (ChessStep);

  self->id = g_strdup (id);
  self->key = g_strconcat (lesson->id, "/", id, NULL);
  self->kind = kind;
  self->skills = lesson->skills;
  self->hints_when_wrong = lesson->hints_when_wrong;
  if (lesson->for_beginners)
    self->guidance = lesson->steps->len == 0 ? CHESS_GUIDANCE_AT_ONCE : CHESS_GUIDANCE_WHEN_STUCK;
  self->marks = chess_marks_new ();
  self->reason = chess_marks_new ();
  self->frames = g_array_new (FALSE, FALSE, sizeof (ChessStepFrame));
  g_array_set_clear_func (self->frames, clear_frame);
  self->moves = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  self->choices = g_ptr_array_new_with_free_func (g_free);
  chess_setup_init (&self->start.setup);
  chess_setup_init (&self->to_place);
  return self;
}

ChessStep *
chess_step_ref (const ChessStep *self)
{
  return g_atomic_rc_box_acquire ((ChessStep *) self);
}

static void
clear_step (gpointer data)
{
  ChessStep *self = data;

  g_free (self->id);
  g_free (self->key);
  g_free (self->text);
  g_free (self->hint);
  g_free (self->why);
  g_strfreev (self->skips);
  g_array_unref (self->marks);
  g_array_unref (self->reason);
  g_array_unref (self->frames);
  g_array_unref (self->moves);
  g_ptr_array_unref (self->choices);
}

void
chess_step_unref (ChessStep *self)
{
  g_atomic_rc_box_release_full (self, clear_step);
}

ChessLesson *
chess_lesson_new (const char *id)
{
  ChessLesson *self = g_new0 (ChessLesson, 1);

  self->id = g_strdup (id);
  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_step_unref);
  return self;
}

void
chess_lesson_free (ChessLesson *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->topic);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

const ChessStep *
chess_lesson_find_step (const ChessLesson *self, const char *id)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      const ChessStep *step = self->steps->pdata[i];

      if (g_str_equal (step->id, id))
        return step;
    }
  return NULL;
}

/* Pieces come from the corners inwards. */
ChessBitboard
chess_step_find_homes (const ChessStep *self,
                       const ChessSetup *setup,
                       ChessColor *color,
                       ChessRole *role)
{
  static const ChessRole order[CHESS_N_ROLES] = { CHESS_ROOK,  CHESS_KNIGHT, CHESS_BISHOP,
                                                  CHESS_QUEEN, CHESS_KING,   CHESS_PAWN };

  for (int i = 0; i < CHESS_N_COLORS * CHESS_N_ROLES; i++)
    {
      ChessBitboard homes;

      *color = (ChessColor) (i / CHESS_N_ROLES);
      *role = order[i % CHESS_N_ROLES];
      homes = chess_setup_pieces (&self->to_place, *color, *role) & ~chess_setup_occupied (setup);
      if (homes)
        return homes;
    }
  return 0;
}
