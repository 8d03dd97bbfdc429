/* Says, under the board, how a game stands and what to do next. */

#pragma once

#include "game/game.h"
#include "ui/widgets/message-line.h"

G_BEGIN_DECLS

/* Tells of @event, and of whatever the game now waits for. */
void chess_narrate (ChessMessageLine *line, ChessGame *game, ChessGameEvent event);

/* Tells of the earlier position at @ply. */
void chess_narrate_past (ChessMessageLine *line, ChessGame *game, int ply);

G_END_DECLS
