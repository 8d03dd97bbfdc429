/* The hints for a step: first a nudge, then the piece to move, and then the answer. */

#pragma once

#include "learn/feedback.h"
#include "learn/referee.h"

G_BEGIN_DECLS

/* Makes @feedback the hint @number, from 1, for one who is at @state. Where no move helps any more,
 * @state goes back to the start. */
void chess_step_give_hint (const ChessStep *step,
                           ChessStepState *state,
                           int number,
                           ChessFeedback *feedback);

G_END_DECLS
