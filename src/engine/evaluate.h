/* Judges a position without looking ahead: a weighted count of the terms below. */

#pragma once

#include "core/setup.h"

/* Each value is the first of a run of terms, indexed as its comment says. */
enum
{
  CHESS_TERM_MATERIAL = 0,                                       /* role */
  CHESS_TERM_SQUARE = CHESS_TERM_MATERIAL + 6,                   /* role, folded square */
  CHESS_TERM_MOBILITY = CHESS_TERM_SQUARE + 6 * 32,              /* knight to queen, safe squares */
  CHESS_TERM_PASSED = CHESS_TERM_MOBILITY + 4 * 16,              /* rank */
  CHESS_TERM_PASSED_BLOCKED = CHESS_TERM_PASSED + 8,             /* rank */
  CHESS_TERM_PASSED_FREE = CHESS_TERM_PASSED_BLOCKED + 8,        /* rank */
  CHESS_TERM_PASSED_OWN_KING = CHESS_TERM_PASSED_FREE + 8,       /* rank; counts the distance */
  CHESS_TERM_PASSED_OTHER_KING = CHESS_TERM_PASSED_OWN_KING + 8, /* likewise */
  CHESS_TERM_PAWN_GUARDED = CHESS_TERM_PASSED_OTHER_KING + 8,    /* rank */
  CHESS_TERM_PAWN_ABREAST = CHESS_TERM_PAWN_GUARDED + 8,         /* rank */
  CHESS_TERM_SHELTER = CHESS_TERM_PAWN_ABREAST + 8, /* king's file or not, rank of own pawn */
  CHESS_TERM_STORM = CHESS_TERM_SHELTER + 2 * 8,    /* rank of the other side's pawn */
  CHESS_TERM_KING_ATTACKS = CHESS_TERM_STORM + 8,   /* role; counts squares by the king */
  CHESS_TERM_KING_ATTACKERS = CHESS_TERM_KING_ATTACKS + 6,   /* queen or not, their number */
  CHESS_TERM_KING_HOLES = CHESS_TERM_KING_ATTACKERS + 2 * 5, /* queen or not, their number */
  CHESS_TERM_SAFE_CHECK = CHESS_TERM_KING_HOLES + 2 * 5,     /* role */
  CHESS_TERM_THREAT = CHESS_TERM_SAFE_CHECK + 6,      /* to move or not, kind of threat, victim */
  CHESS_TERM_OUTPOST = CHESS_TERM_THREAT + 2 * 4 * 5, /* knight or bishop */
  CHESS_TERM_ROOK_FILE = CHESS_TERM_OUTPOST + 2,      /* open or half open */
  CHESS_TERM_PAWN_ISOLATED = CHESS_TERM_ROOK_FILE + 2,
  CHESS_TERM_PAWN_DOUBLED,
  CHESS_TERM_PAWN_EXPOSED,
  CHESS_TERM_PAWN_UNSTOPPABLE,
  CHESS_TERM_BISHOP_PAIR,
  CHESS_TERM_BISHOP_PAWNS,
  CHESS_TERM_CASTLING_RIGHT,
  CHESS_TERM_TEMPO,
  CHESS_N_TERMS,
};

/* The phase with all pieces on the board. With only kings and pawns it is 0. */
#define CHESS_FULL_PHASE 24
#define CHESS_FULL_SCALE 16

/* Centipawns in the middle game and in the ending. */
extern const int16_t chess_term_weights[CHESS_N_TERMS][2];

/* What a score is made of, for fitting the weights. */
typedef struct
{
  int16_t counts[CHESS_N_TERMS]; /* White's less Black's */
  int phase;
  int scale; /* below CHESS_FULL_SCALE in endings that are hard to win */
} ChessTerms;

/* Centipawns for the side to move. Each side must have one king. */
int chess_evaluate (const ChessSetup *setup);
void chess_evaluate_terms (const ChessSetup *setup, ChessTerms *terms);

int chess_evaluate_phase (const ChessSetup *setup);

/* What @color's pieces other than pawns are worth, in beginners' points. */
int chess_evaluate_force (const ChessSetup *setup, ChessColor color);
