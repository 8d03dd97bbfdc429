/* Why a right move is right: the two arms of a fork, the king's closed exits. */

#pragma once

#include "learn/referee.h"

G_BEGIN_DECLS

/* Adds to @marks what shows it once @move has been played from @state, and returns a sentence, or
 * NULL if there is nothing to say. @ruling is the referee's on @move. */
char *chess_reason_explain (const ChessStep *step,
                            const ChessStepState *state,
                            ChessMove move,
                            const ChessStepRuling *ruling,
                            GArray *marks);

G_END_DECLS
