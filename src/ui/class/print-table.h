/* The table of pupils on paper. */

#pragma once

#include "class/class.h"
#include "ui/rules/print.h"

G_BEGIN_DECLS

/* The skills of a pupil may go on over several pages. */
ChessPrintout chess_printout_of_class (ChessClass *class);

G_END_DECLS
