/* Turns the text of one game into a game. */

#pragma once

#include "pgn/game.h"
#include "pgn/source.h"

/* Always gives a game; see chess_pgn_game_get_error(). */
ChessPgnGame *chess_pgn_parse (const ChessPgnText *text);

/* Reads only the tags and the result, which is several times faster. */
ChessPgnGame *chess_pgn_parse_tags (const ChessPgnText *text);
