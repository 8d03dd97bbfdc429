/* Judges a position without looking ahead. */

#pragma once

#include "engine/terms.h"

/* The phase with all pieces on the board. With only kings and pawns it is 0. */
#define CHESS_FULL_PHASE 24
#define CHESS_FULL_SCALE 16

#define CHESS_PAWN_CACHE_BITS 12

typedef struct
{
  ChessBitboard both, white, kings; /* the pawns and kings; White's among them; the kings */
  ChessBitboard passed;
  ChessWeight total;
} ChessPawnEntry;

/* Remembers the terms for pawns and kings. All zeros is empty. */
typedef struct
{
  ChessPawnEntry entries[1 << CHESS_PAWN_CACHE_BITS];
} ChessPawnCache;

/* What a score is made of, for fitting the weights. */
typedef struct
{
  int16_t counts[CHESS_N_TERMS]; /* White's less Black's */
  int phase;
  int scale; /* below CHESS_FULL_SCALE in endings that are hard to win */
} ChessTerms;

/* Centipawns for the side to move. Each side must have one king. */
int chess_evaluate (const ChessSetup *setup);
int chess_evaluate_cached (const ChessSetup *setup, ChessPawnCache *cache);
void chess_evaluate_terms (const ChessSetup *setup, ChessTerms *terms);

int chess_evaluate_phase (const ChessSetup *setup);

/* What @color's pieces other than pawns are worth, in beginners' points. */
int chess_evaluate_force (const ChessSetup *setup, ChessColor color);
