/* The climb through the built-in opponents. */

#pragma once

#include "game/record.h"

G_BEGIN_DECLS

/* A new game like @won against the next opponent up. NULL unless the user has beaten a built-in
 * opponent in @won, and there is a stronger one. */
ChessRecord *chess_ladder_new_next_game (const ChessRecord *won);

G_END_DECLS
