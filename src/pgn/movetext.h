/* Builds a game's tree from its moves, variations, comments and glyphs. */

#pragma once

#include "pgn/game-private.h"
#include "pgn/lexer.h"

/* One way to read a game's moves, and what came of it. */
typedef struct
{
  const ChessAlphabet *alphabet;
  gboolean is_trial;                 /* stop at the first fault */
  gboolean has_own_castles;          /* its variant castles in a way that we do not */
  const char *closing, *closing_end; /* where the moves repeat the Result tag, or NULL */

  const char *fault, *note; /* the places of the game's error and note, or NULL */
  ChessResult result;
  guint digest; /* the same for readings that give the same moves */

  /* Beside English: the moves that it has no letter for, those with a letter that it has for the
   * same piece, and those that it would read otherwise. */
  int n_foreign, n_shared, n_changed;
} ChessPgnReading;

/* Reads all that @lexer has left, but for tags, in place of any moves, error and note of @game. */
void chess_pgn_read_movetext (ChessPgnGame *game, ChessPgnLexer lexer, ChessPgnReading *reading);
