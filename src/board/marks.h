/* The drawings that explain a refusal or an ending. */

#pragma once

#include "core/outcome.h"
#include "core/refusal.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* Draw the cause: the line of a pin, the piece in the way, the squares that a king cannot reach. */
void chess_marks_add_refusal (GArray *marks, const ChessSetup *setup, const ChessRefusal *refusal);
void chess_marks_add_ending (GArray *marks, const ChessSetup *setup, ChessEnding ending);

G_END_DECLS
