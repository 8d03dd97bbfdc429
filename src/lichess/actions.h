/* What the user may do in a running game, besides moving. */

#pragma once

#include "game/action.h"

G_BEGIN_DECLS

gboolean chess_lichess_allows (ChessAction action, const ChessActionContext *context);

/* The end of the path that does @action, while @offer stands. */
const char *chess_lichess_get_endpoint (ChessAction action, ChessAction offer);

G_END_DECLS
