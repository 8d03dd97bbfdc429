#include "class/teach-programme.h"

struct _ChessProgramme
{
  const ChessLesson *lesson; /* NULL unless one is being given */
  guint step;

  ChessPuzzleSet *puzzles;
  gboolean sets_puzzles;
  ChessSkill theme;
  int rating;
  GHashTable *given; /* the ids of those shown */
};

ChessProgramme *
chess_programme_new (ChessPuzzleSet *puzzles)
{
  ChessProgramme *self = g_new0 (ChessProgramme, 1);

  self->puzzles = g_object_ref (puzzles);
  self->given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
chess_programme_free (ChessProgramme *self)
{
  g_hash_table_unref (self->given);
  g_object_unref (self->puzzles);
  g_free (self);
}

ChessPuzzleSet *
chess_programme_get_puzzles (ChessProgramme *self)
{
  return self->puzzles;
}

ChessTalk *
chess_programme_begin_lesson (ChessProgramme *self, const ChessLesson *lesson, guint step)
{
  g_return_val_if_fail (step < lesson->steps->len, NULL);

  self->lesson = lesson;
  self->step = step;
  self->sets_puzzles = FALSE;
  return chess_talk_new_for_step (lesson->steps->pdata[step]);
}

static gboolean
was_given (const char *id, gpointer given)
{
  return g_hash_table_contains (given, id);
}

ChessTalk *
chess_programme_begin_puzzles (ChessProgramme *self, ChessSkill theme, int rating)
{
  g_autoptr (GRand) rand = g_rand_new ();
  ChessPuzzle puzzle;

  if (!chess_puzzle_set_pick (self->puzzles, theme, rating, was_given, self->given, rand,
                              &puzzle) &&
      !chess_puzzle_set_pick (self->puzzles, theme, rating, NULL, NULL, rand, &puzzle))
    return NULL;

  self->lesson = NULL;
  self->sets_puzzles = TRUE;
  self->theme = theme;
  self->rating = rating;
  g_hash_table_add (self->given, g_strdup (puzzle.id));
  return chess_talk_new_for_puzzle (&puzzle, theme);
}

void
chess_programme_end (ChessProgramme *self)
{
  self->lesson = NULL;
  self->sets_puzzles = FALSE;
}

gboolean
chess_programme_has_previous (ChessProgramme *self)
{
  return self->lesson != NULL && self->step > 0;
}

ChessTalk *
chess_programme_previous (ChessProgramme *self)
{
  return chess_programme_begin_lesson (self, self->lesson, self->step - 1);
}

gboolean
chess_programme_has_next (ChessProgramme *self)
{
  return self->sets_puzzles || (self->lesson != NULL && self->step + 1 < self->lesson->steps->len);
}

ChessTalk *
chess_programme_next (ChessProgramme *self)
{
  return self->sets_puzzles ? chess_programme_begin_puzzles (self, self->theme, self->rating)
                            : chess_programme_begin_lesson (self, self->lesson, self->step + 1);
}
