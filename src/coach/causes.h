/* Why a move was an error: the outcome first, then what the move did to bring it about. Private to
 * the coach. */

#pragma once

#include "coach/line.h"

/* Each writes at most two sentences with a cause, a skill and a line, or fails and leaves @advice
 * empty. @played begins with the error and @best with the better move. */

/* The mate, piece or promotion that @played gives away. */
bool chess_cause_explain_allowed (ChessAdvice *advice, const ChessLine *played);

/* The one that @best would have had. */
bool
chess_cause_explain_missed (ChessAdvice *advice, const ChessLine *played, const ChessLine *best);

/* The draw by @ending that comes after @plies of @played. */
void chess_cause_explain_draw (ChessAdvice *advice,
                               const ChessLine *played,
                               ChessEnding ending,
                               int plies);

/* The lasting harm that @played does, or the good that @better says @best would have done. */
bool chess_cause_explain_harm (ChessAdvice *advice,
                               const ChessLine *played,
                               const ChessLine *best,
                               const ChessAdvice *better);
