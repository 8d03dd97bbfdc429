/* What the user may do in a running game, besides moving. */

#pragma once

#include "game/game.h"

G_BEGIN_DECLS

gboolean chess_lichess_allows (ChessGame *game, ChessAction action, gboolean opponent_gone);

/* The end of the path that does @action, while @offer stands. */
const char *chess_lichess_get_endpoint (ChessAction action, ChessAction offer);

G_END_DECLS
