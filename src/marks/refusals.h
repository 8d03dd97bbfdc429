/* The drawings that explain a refusal. */

#pragma once

#include "core/refusal.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* Draws the cause: the line of a pin, the piece in the way, the squares that a king cannot reach.
 */
void chess_marks_add_refusal (GArray *marks, const ChessSetup *setup, const ChessRefusal *refusal);

G_END_DECLS
