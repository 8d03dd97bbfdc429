/* Reads a move as files spell it, and tells moves from the other words that people write. */

#pragma once

#include "pgn/lexer.h"
#include "words/alphabet.h"

typedef struct
{
  ChessNotationStatus status;
  ChessMove move; /* may be CHESS_PGN_NULL_MOVE */
  const char *start, *end;
  char word[CHESS_PGN_WORD_SIZE];        /* as written, with plain characters */
  char english[CHESS_WRITTEN_MOVE_SIZE]; /* as core/notation.h reads it */
} ChessPgnMove;

/* Reads the move that starts with the word @token, which @lexer stands just after. It may be less
 * than the word, as in "e4-e5" for a move by each side, or more, as in "N x e5". */
void chess_pgn_read_move (ChessPgnMove *self,
                          const ChessAlphabet *alphabet,
                          const ChessSetup *setup,
                          const ChessPgnToken *token,
                          const ChessPgnLexer *lexer);

/* By its shape alone, in any alphabet. */
gboolean chess_pgn_looks_like_move (const ChessPgnToken *token);

/* Whether the word says nothing that the moves do not, as a lone "+", "-" or "check". */
gboolean chess_pgn_is_stray_mark (const ChessPgnToken *token);

/* Whether the word, and those after it up to the end of its line of play, are a remark such as
 * "Black resigns", with no move in them, well written or not. */
gboolean chess_pgn_starts_remark (const ChessPgnToken *token, ChessPgnLexer lexer);
