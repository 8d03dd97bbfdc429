/* Reads a lesson file's chapters and lessons. It checks their form, and solves nothing. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* @sections is of ChessSection. */
ChessCourse *chess_read_course (const GPtrArray *sections, int max_steps, GError **error);

G_END_DECLS
