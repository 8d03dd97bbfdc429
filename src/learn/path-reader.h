/* Lays out a course's path. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* Applies the [path] and [picture] headings among @sections to @course, which has all its stops. */
gboolean chess_read_path (const GPtrArray *sections, ChessCourse *course, GError **error);

G_END_DECLS
