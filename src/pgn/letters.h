/* Decides which language's piece letters a game is written in. */

#pragma once

#include "pgn/movetext.h"

/* As chess_pgn_read_movetext(), but it chooses the alphabet of @reading. */
void
chess_pgn_read_in_any_letters (ChessPgnGame *game, ChessPgnLexer lexer, ChessPgnReading *reading);
