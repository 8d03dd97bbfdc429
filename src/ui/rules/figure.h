/* How a diagram looks before anyone touches it: on the screen, in the help and on paper. */

#pragma once

#include <cairo.h>

#include "book/sandbox.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* An array of ChessMark. @setup is the position that @diagram shows. */
GArray *chess_figure_list_marks (const ChessDiagram *diagram, const ChessSetup *setup);

/* Draws a board @size wide at the origin of @cr. */
void chess_figure_paint (const ChessDiagram *diagram, cairo_t *cr, int size);

G_END_DECLS
