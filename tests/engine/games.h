/* Recorded games, for fitting and measuring. */

#pragma once

#include <glib.h>

#include "core/history.h"

/* The main lines, as ChessHistory, of the PGN files in @folder, in the order of their names. */
GPtrArray *games_load (const char *folder);

/* Every fifth game is kept apart for measuring, and never fitted. */
static inline bool
games_is_held_out (guint index)
{
  return index % 5 == 4;
}
