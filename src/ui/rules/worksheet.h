/* Exercises on paper, six to a page, and the sheet of their answers. */

#pragma once

#include "model/assignment.h"
#include "puzzle/set.h"
#include "ui/rules/handout.h"

G_BEGIN_DECLS

typedef struct _ChessWorksheet ChessWorksheet;

/* The same @assignment always has the same puzzles, while @puzzles stays as it is. */
ChessWorksheet *chess_worksheet_new (ChessAssignment *assignment, ChessPuzzleSet *puzzles);
void chess_worksheet_unref (ChessWorksheet *self);

void chess_handout_add_worksheet (ChessHandout *self, ChessWorksheet *worksheet);
void chess_handout_add_answers (ChessHandout *self, ChessWorksheet *worksheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessWorksheet, chess_worksheet_unref)

G_END_DECLS
