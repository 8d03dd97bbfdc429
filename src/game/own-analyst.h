/* Our own engine as an analyst. It searches on a thread that gives way to all others. */

#pragma once

#include "game/analyst.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OWN_ANALYST (chess_own_analyst_get_type ())
G_DECLARE_FINAL_TYPE (ChessOwnAnalyst, chess_own_analyst, CHESS, OWN_ANALYST, GObject)

ChessAnalyst *chess_own_analyst_new (void);

G_END_DECLS
