/* An upright bar that White and Black share by their chances. It is blank until it is given one. */

#pragma once

#include <adwaita.h>

#include "pgn/comment.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EVAL_BAR (chess_eval_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChessEvalBar, chess_eval_bar, CHESS, EVAL_BAR, GtkWidget)

/* NULL makes it blank. */
void chess_eval_bar_show (ChessEvalBar *self, const ChessPgnEval *eval);

/* Whether Black is at the bottom. */
void chess_eval_bar_set_flipped (ChessEvalBar *self, gboolean flipped);

G_END_DECLS
