/* Reads the stops that are not lessons, and the picture of any stop. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* Each fills in @stop. */
gboolean chess_read_stop (const ChessSection *section, ChessStop *stop, GError **error);
gboolean chess_read_picture (const ChessSection *section, ChessStop *stop, GError **error);

G_END_DECLS
