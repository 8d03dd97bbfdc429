/* Builds a game's tree from its moves, variations, comments and glyphs. */

#pragma once

#include "pgn/game-private.h"
#include "pgn/lexer.h"

/* Reads all that @lexer has left, but for tags, with the piece letters of @alphabet. On a fault it
 * sets the game's error and returns the place of it; otherwise NULL. */
const char *chess_pgn_read_movetext (ChessPgnGame *game,
                                     ChessPgnLexer lexer,
                                     const char *alphabet,
                                     ChessResult *result);
