/* Exercises on paper, six to a page, and the sheet of their answers. */

#pragma once

#include "model/worksheet.h"
#include "ui/rules/handout.h"

G_BEGIN_DECLS

void chess_handout_add_worksheet (ChessHandout *self, ChessWorksheet *worksheet);
void chess_handout_add_answers (ChessHandout *self, ChessWorksheet *worksheet);

G_END_DECLS
