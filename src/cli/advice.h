/* The coach's advice as members of the JSON object that is being built. */

#pragma once

#include <json-glib/json-glib.h>

#include "coach/advice.h"
#include "core/setup.h"

G_BEGIN_DECLS

/* Adds its sentences as @name. */
void chess_cli_add_advice (JsonBuilder *builder, const char *name, const ChessAdvice *advice);

/* Adds "skill", "line" and "material". The line begins at @start. */
void
chess_cli_add_lesson (JsonBuilder *builder, const ChessAdvice *advice, const ChessSetup *start);

G_END_DECLS
