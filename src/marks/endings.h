/* The drawings that explain the end of a game. */

#pragma once

#include "core/outcome.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* Draws the cause, such as the squares that a king cannot reach. */
void chess_marks_add_ending (GArray *marks, const ChessSetup *setup, ChessEnding ending);

G_END_DECLS
