/* What the runner says, made from a step's goal. Strings that are not const belong to the caller.
 */

#pragma once

#include "learn/referee.h"

G_BEGIN_DECLS

/* Why @move, made from @state, was wrong. */
char *chess_remark_on_mistake (const ChessStep *step,
                               const ChessStepState *state,
                               ChessMove move,
                               const ChessStepRuling *ruling);

/* For a piece that the step does not let move. */
const char *chess_remark_on_other_piece (void);

/* A refusal for one who has not learnt the names of the squares. NULL where the usual words do. */
const char *chess_remark_on_refusal (const ChessRefusal *refusal);

/* Praise for reaching @end. */
const char *chess_remark_on_success (const ChessStep *step, const ChessSetup *end);

/* The first hint, which gives nothing away. It may add to @marks. */
const char *chess_remark_hint (const ChessStep *step, const ChessStepState *state, GArray *marks);

/* "Stars: 2 of 3" */
char *chess_describe_stars (int stars);

G_END_DECLS
