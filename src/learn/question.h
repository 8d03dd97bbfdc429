/* The choices of a choose step, whether written in its file or worked out from the rules. */

#pragma once

#include "learn/feedback.h"

G_BEGIN_DECLS

int chess_question_count_choices (const ChessStep *step);

/* Translated. */
const char *chess_question_get_choice (const ChessStep *step, int index);

/* Bit N stands for choice N. None when the position does not fit the question. */
guint chess_question_get_right (const ChessStep *step);

/* Gives @feedback, whose kind is set, the reason and whatever shows it on the board. */
void chess_question_explain (const ChessStep *step, ChessFeedback *feedback);

G_END_DECLS
