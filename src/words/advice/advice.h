/* The coach's advice as translated sentences. */

#pragma once

#include <glib.h>

#include "coach/review.h"

G_BEGIN_DECLS

/* A sentence for each fact; empty when there is none. The caller frees it. */
char *chess_describe_advice (const ChessAdvice *advice);

/* A heading such as "Blunder" or "Well found!". */
const char *chess_describe_verdict (const ChessReviewedMove *move);

G_END_DECLS
