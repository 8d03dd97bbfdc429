/* The terms of the evaluation. A position's score is the weighted count of them. */

#pragma once

#include "core/setup.h"

/* Each value is the first of a run of terms, indexed as its comment says. */
enum
{
  CHESS_TERM_MATERIAL = 0,                            /* role */
  CHESS_TERM_SQUARE = CHESS_TERM_MATERIAL + 6,        /* role, folded square */
  CHESS_TERM_MOBILITY = CHESS_TERM_SQUARE + 6 * 32,   /* knight to queen, safe squares */
  CHESS_TERM_TROPISM = CHESS_TERM_MOBILITY + 4 * 16,  /* knight to queen, files from own king */
  CHESS_TERM_WITH_PAWNS = CHESS_TERM_TROPISM + 4 * 8, /* role; counts pieces times own pawns */

  /* By the pawn's rank. The two for kings count the distance. */
  CHESS_TERM_PASSED = CHESS_TERM_WITH_PAWNS + 6,
  CHESS_TERM_PASSED_BLOCKED = CHESS_TERM_PASSED + 8,
  CHESS_TERM_PASSED_FREE = CHESS_TERM_PASSED_BLOCKED + 8,
  CHESS_TERM_PASSED_CLEAR = CHESS_TERM_PASSED_FREE + 8,
  CHESS_TERM_PASSED_ESCORTED = CHESS_TERM_PASSED_CLEAR + 8,
  CHESS_TERM_PASSED_OWN_KING = CHESS_TERM_PASSED_ESCORTED + 8,
  CHESS_TERM_PASSED_OTHER_KING = CHESS_TERM_PASSED_OWN_KING + 8,
  CHESS_TERM_PAWN_GUARDED = CHESS_TERM_PASSED_OTHER_KING + 8,
  CHESS_TERM_PAWN_ABREAST = CHESS_TERM_PAWN_GUARDED + 8,
  CHESS_TERM_PAWN_UNOPPOSED = CHESS_TERM_PAWN_ABREAST + 8,

  CHESS_TERM_PAWN_TO_KING = CHESS_TERM_PAWN_UNOPPOSED + 8, /* own or other king, distance */
  CHESS_TERM_SHELTER = CHESS_TERM_PAWN_TO_KING + 2 * 8,    /* file from the edge, own pawn's rank */
  CHESS_TERM_STORM = CHESS_TERM_SHELTER + 4 * 8,           /* blocked or not, other pawn's rank */
  CHESS_TERM_KING_ATTACKS = CHESS_TERM_STORM + 2 * 8,      /* role; counts squares by the king */
  CHESS_TERM_KING_DANGER = CHESS_TERM_KING_ATTACKS + 6,    /* queen or not, attackers, holes */
  CHESS_TERM_KING_AIR = CHESS_TERM_KING_DANGER + 2 * 4 * 4, /* queen or not, open squares / 3 */
  CHESS_TERM_SAFE_CHECK = CHESS_TERM_KING_AIR + 2 * 10,     /* to move or not, role */
  CHESS_TERM_THREAT = CHESS_TERM_SAFE_CHECK + 2 * 6,  /* to move or not, kind of threat, victim */
  CHESS_TERM_OUTPOST = CHESS_TERM_THREAT + 2 * 4 * 5, /* knight or bishop */
  CHESS_TERM_ROOK_FILE = CHESS_TERM_OUTPOST + 2,      /* open or half open */
  CHESS_TERM_PAWN_ISOLATED = CHESS_TERM_ROOK_FILE + 2,
  CHESS_TERM_PAWN_DOUBLED,
  CHESS_TERM_PAWN_EXPOSED,
  CHESS_TERM_PAWN_UNSTOPPABLE,
  CHESS_TERM_PAWN_PUSH_THREAT,
  CHESS_TERM_PAWN_MOBILITY,
  CHESS_TERM_BISHOP_PAIR,
  CHESS_TERM_BISHOP_PAWNS,
  CHESS_TERM_MINOR_SHIELDED,
  CHESS_TERM_LOOSE_PIECE,
  CHESS_TERM_SPACE,
  CHESS_TERM_CONTESTED,
  CHESS_TERM_FLANK_ATTACK,
  CHESS_TERM_FLANK_DEFENCE,
  CHESS_TERM_CASTLING_RIGHT,
  CHESS_TERM_TEMPO,
  CHESS_N_TERMS,
};

/* Centipawns in the middle game and in the ending, packed so that one addition serves both. */
typedef int64_t ChessWeight;

#define CHESS_WEIGHT(middle, ending) ((middle) + (ending) * (INT64_C (1) << 32))

static inline int
chess_weight_middle (ChessWeight weight)
{
  return (int32_t) weight;
}

static inline int
chess_weight_ending (ChessWeight weight)
{
  return (int) ((weight - chess_weight_middle (weight)) >> 32);
}

extern const ChessWeight chess_term_weights[CHESS_N_TERMS];

/* White's terms less Black's. */
typedef struct
{
  ChessWeight total;
  int16_t *counts; /* NULL unless fitting */
} ChessTally;

static inline void
chess_tally_add (ChessTally *self, ChessColor color, int term, int count)
{
  if (color == CHESS_BLACK)
    count = -count;
  self->total += chess_term_weights[term] * count;
  if (self->counts)
    self->counts[term] += count;
}

/* Counts the terms that rest on pawns and kings alone. Returns the passed pawns. */
ChessBitboard chess_tally_pawns (ChessTally *self, const ChessSetup *setup);

/* The ranks in front of @square, as @color moves. */
static inline ChessBitboard
chess_ranks_ahead (ChessSquare square, ChessColor color)
{
  int shift = square & 56;

  return color == CHESS_WHITE ? ~UINT64_C (0xff) << shift : (UINT64_C (1) << shift) - 1;
}

static inline ChessBitboard
chess_files_beside (ChessSquare square)
{
  ChessBitboard file = CHESS_FILE_SQUARES (chess_square_file (square));

  return (file >> 1 & ~CHESS_FILE_SQUARES (7)) | (file << 1 & ~CHESS_FILE_SQUARES (0));
}
