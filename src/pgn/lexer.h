/* Cuts PGN into tokens. It knows no chess, and takes any bytes. */

#pragma once

#include "core/outcome.h"
#include "pgn/characters.h"
#include "pgn/tag.h"

typedef enum
{
  CHESS_PGN_TOKEN_END,
  CHESS_PGN_TOKEN_TAG,
  CHESS_PGN_TOKEN_NUMBER,
  CHESS_PGN_TOKEN_WORD, /* a move, or anything that is not understood */
  CHESS_PGN_TOKEN_GLYPH,
  CHESS_PGN_TOKEN_COMMENT,
  CHESS_PGN_TOKEN_UNCLOSED_COMMENT,
  CHESS_PGN_TOKEN_OPEN,
  CHESS_PGN_TOKEN_CLOSE,
  CHESS_PGN_TOKEN_RESULT,
} ChessPgnTokenKind;

typedef struct
{
  ChessPgnTokenKind kind;
  const char *start, *end;
  int line_ends; /* in the white space before it */
  int value;     /* a glyph; a ChessResult; for a number, whether it is White's "1." */
  int number;    /* for a number */
  ChessPgnTagSpan tag;
} ChessPgnToken;

/* Copy it to look ahead. */
typedef struct
{
  const char *at, *end;
  const char *begin;
  gboolean *starved; /* set when text beyond @end could have changed a token */
} ChessPgnLexer;

/* Passes over white space, "%" lines and "e.p.". */
ChessPgnTokenKind chess_pgn_lexer_next (ChessPgnLexer *self, ChessPgnToken *token);

/* Leaps over bare moves and their numbers, to just before the last such move on the line. */
void chess_pgn_lexer_skip_moves (ChessPgnLexer *self);

/* Reads all of @text as a result, in any spelling. */
gboolean chess_pgn_parse_result (const char *text, ChessResult *result);
