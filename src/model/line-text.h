/* An engine's lines as they are shown. Each starts from @setup. */

#pragma once

#include "game/analyst.h"
#include "pgn/comment.h"

G_BEGIN_DECLS

ChessPgnEval chess_engine_line_get_eval (const ChessEngineLine *line, const ChessSetup *setup);

/* "7… Nf6 8. e5 Nd5". */
char *chess_engine_line_dup_text (const ChessEngineLine *line,
                                  const ChessSetup *setup,
                                  gboolean figurines);

/* White's winning chance, from 0 to 1. */
double chess_eval_get_share (ChessPgnEval eval);

/* Who stands better, in a translated sentence. */
const char *chess_describe_eval (ChessPgnEval eval);

G_END_DECLS
