/* Reads the moves and the drawings that a show step plays. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* Adds the step's frames, once its board has been read. Does nothing when @field is NULL. */
gboolean chess_read_frames (const ChessField *field, ChessStep *step, GError **error);

G_END_DECLS
