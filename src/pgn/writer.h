/* Writes a game as standard PGN in UTF-8. */

#pragma once

#include "pgn/game.h"

G_BEGIN_DECLS

/* The text ends with one newline; put another between games. */
char *chess_pgn_write (const ChessPgnGame *game);

G_END_DECLS
