/* The exercises of an assignment that can be done on paper. */

#pragma once

#include "model/assignment.h"
#include "puzzle/set.h"

G_BEGIN_DECLS

typedef struct _ChessWorksheet ChessWorksheet;

/* The same @assignment always has the same puzzles, while @puzzles stays as it is. */
ChessWorksheet *chess_worksheet_new (ChessAssignment *assignment, ChessPuzzleSet *puzzles);
ChessWorksheet *chess_worksheet_ref (ChessWorksheet *self);
void chess_worksheet_unref (ChessWorksheet *self);

guint chess_worksheet_count (const ChessWorksheet *self);

/* The title of the exercise's task, and the exercise. Both are in the language now in use. */
const char *chess_worksheet_get_title (const ChessWorksheet *self, guint index);
ChessStep *chess_worksheet_dup_step (const ChessWorksheet *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessWorksheet, chess_worksheet_unref)

G_END_DECLS
