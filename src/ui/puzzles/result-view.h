/* What follows a set of puzzles or a challenge: how it went, and the way on. */

#pragma once

#include <adwaita.h>

#include "model/puzzle-result.h"

G_BEGIN_DECLS

#define CHESS_TYPE_RESULT_VIEW (chess_result_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessResultView, chess_result_view, CHESS, RESULT_VIEW, AdwBin)

/* Call it once the view is in a window. @again is the label of the button that starts another. */
void
chess_result_view_show (ChessResultView *self, const ChessPuzzleResult *result, const char *again);

G_END_DECLS
