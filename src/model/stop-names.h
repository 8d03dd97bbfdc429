/* What the stops of a path are called, in the current language. Plain text, never markup. */

#pragma once

#include "learn/stop.h"

G_BEGIN_DECLS

const char *chess_name_stop (const ChessStop *stop);

/* "Small Game" and so on, by what @stop looks like. */
const char *chess_name_stop_kind (const ChessStop *stop);

G_END_DECLS
