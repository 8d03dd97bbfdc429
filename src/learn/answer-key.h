/* What a step wants, as a teacher reads it on paper. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

/* One line in the current language. Empty for a step that only shows, and where the search for it
 * takes longer than an answer may. */
char *chess_step_dup_answer (const ChessStep *step);

G_END_DECLS
