/* Where each talk comes from: the steps of a lesson in turn, or puzzles without end. */

#pragma once

#include "class/teach-talk.h"
#include "model/model.h"

G_BEGIN_DECLS

typedef struct _ChessProgramme ChessProgramme;

ChessProgramme *chess_programme_new (ChessPuzzleSet *puzzles);
void chess_programme_free (ChessProgramme *self);

ChessPuzzleSet *chess_programme_get_puzzles (ChessProgramme *self);

/* Each returns the first talk. With no puzzle on @theme, that is NULL and nothing changes. */
ChessTalk *
chess_programme_begin_lesson (ChessProgramme *self, const ChessLesson *lesson, guint step);
ChessTalk *chess_programme_begin_puzzles (ChessProgramme *self, ChessSkill theme, int rating);

/* For a talk that stands alone. */
void chess_programme_end (ChessProgramme *self);

gboolean chess_programme_has_previous (ChessProgramme *self);
ChessTalk *chess_programme_previous (ChessProgramme *self);
gboolean chess_programme_has_next (ChessProgramme *self);
ChessTalk *chess_programme_next (ChessProgramme *self);

G_END_DECLS
