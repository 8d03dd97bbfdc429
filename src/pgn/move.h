/* Reads a move as files spell it: with figurines, or another language's piece letters. */

#pragma once

#include "core/notation.h"
#include "pgn/lexer.h"

/* An alphabet is the letters of the knight, bishop, rook, queen and king. */
#define CHESS_PGN_ENGLISH "NBRQK"
#define CHESS_PGN_FRENCH "CFTDR"

/* Spells @token in ASCII with English letters. It is empty if a letter is not in @alphabet. */
gsize chess_pgn_move_spell (const ChessPgnToken *token,
                            const char *alphabet,
                            char text[CHESS_PGN_WORD_SIZE]);

/* Takes the text from chess_pgn_move_spell(). @move may come back as CHESS_PGN_NULL_MOVE. */
ChessNotationStatus
chess_pgn_move_resolve (const char *text, gsize length, const ChessSetup *setup, ChessMove *move);

typedef struct
{
  const char *alphabet; /* the one that has most of the letters; English in a tie */
  int n_lettered;       /* how many moves name a piece */
  gboolean only_r;      /* R is the rook in English, and the king in French and Spanish */
} ChessPgnLetters;

/* Looks at all the moves that @lexer has left. */
ChessPgnLetters chess_pgn_survey_letters (ChessPgnLexer lexer);
