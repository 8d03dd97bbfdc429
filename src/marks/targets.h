/* Where a piece may go, as the dots on a board show it. */

#pragma once

#include <glib.h>

#include "core/setup.h"

G_BEGIN_DECLS

/* The squares where one piece may be put down. The other two sets are parts of @all. */
typedef struct
{
  ChessBitboard all, captures, promotions;
} ChessTargets;

ChessTargets chess_targets_find (const ChessSetup *setup, ChessSquare from);

G_END_DECLS
