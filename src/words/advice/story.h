/* The story of a review as translated sentences. */

#pragma once

#include <glib.h>

#include "coach/story.h"

G_BEGIN_DECLS

/* What the learner did well, or NULL when no praise was earned. */
const char *chess_describe_strength (const ChessStory *story);

/* The habit to work on, or NULL when no error had a cause. */
const char *chess_describe_weakness (const ChessStory *story);

G_END_DECLS
