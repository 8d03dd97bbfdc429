/* Finds where games begin and end, without playing their moves. */

#pragma once

#include "pgn/lexer.h"

typedef struct
{
  gboolean is_game; /* or else a title, a greeting or other prose */
  const char *start, *end;
} ChessPgnPiece;

/* Finds the next piece of @lexer's text. FALSE if only white space is left. */
gboolean chess_pgn_split (ChessPgnLexer lexer, ChessPgnPiece *piece);
