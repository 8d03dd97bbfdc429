/* A small network that says what a position is worth beyond its material.
 *
 * Each side sees the board from its own end, mirrored so that its king is on the left. Each piece
 * in that view adds a row of weights to the side's accumulator of hidden units. These are clipped
 * and squared, and one more row for each side weighs them into a score. The code is inline so that
 * its caller can be built for several processors. */

#pragma once

#include "engine/exchange.h"
#include "engine/numbers.h"

#define CHESS_NETWORK_HIDDEN 128
#define CHESS_NETWORK_INPUTS (CHESS_N_COLORS * CHESS_N_ROLES * CHESS_N_SQUARES)
#define CHESS_NETWORK_STAGES 4

/* The sum that stands for 1, where it is clipped. */
#define CHESS_NETWORK_UNIT 127

/* In centipawns. Times the unit, it fits 16 bits. */
#define CHESS_NETWORK_MAX_OUTPUT 255

typedef struct
{
  int8_t inputs[CHESS_NETWORK_INPUTS][CHESS_NETWORK_HIDDEN];
  int16_t outputs[CHESS_NETWORK_STAGES][2]
                 [CHESS_NETWORK_HIDDEN]; /* the mover's, then the other's */
  int16_t tempo[CHESS_NETWORK_STAGES];
} ChessNetworkWeights;

extern const ChessNetworkWeights chess_network_weights;

typedef struct
{
  int16_t sums[CHESS_NETWORK_HIDDEN];
  ChessBitboard pieces[CHESS_N_COLORS][CHESS_N_ROLES]; /* those that are in the sums */
} ChessAccumulator;

/* Keeps each view's accumulator, so that only the pieces that differ need adding. All zeros is
 * empty. */
typedef struct
{
  ChessAccumulator accumulators[CHESS_N_COLORS][2]; /* plain and mirrored */
} ChessNetwork;

/* Centipawns for the side to move. */
static inline int
chess_count_material (const ChessSetup *setup)
{
  int score = 0;

  for (ChessRole role = CHESS_PAWN; role < CHESS_KING; role++)
    score += chess_exchange_role_value (role) *
             (chess_bitboard_count (chess_setup_pieces (setup, setup->turn, role)) -
              chess_bitboard_count (chess_setup_pieces (setup, !setup->turn, role)));
  return score;
}

static inline int
chess_network_stage (const ChessSetup *setup)
{
  return chess_min ((chess_bitboard_count (chess_setup_occupied (setup)) - 2) / 7,
                    CHESS_NETWORK_STAGES - 1);
}

static inline bool
chess_network_is_mirrored (const ChessSetup *setup, ChessColor viewer)
{
  return chess_setup_pieces (setup, viewer, CHESS_KING) & UINT64_C (0xf0f0f0f0f0f0f0f0);
}

static inline int
chess_network_input (
    ChessColor viewer, bool mirrored, ChessColor color, ChessRole role, ChessSquare square)
{
  return ((color != viewer) * CHESS_N_ROLES + (int) role) * CHESS_N_SQUARES +
         (square ^ (viewer == CHESS_BLACK ? 56 : 0) ^ (mirrored ? 7 : 0));
}

static inline void
chess_network_add_row (int16_t *restrict sums, const int8_t *restrict row, int16_t sign)
{
#pragma GCC unroll 8
  for (int i = 0; i < CHESS_NETWORK_HIDDEN; i++)
    sums[i] = (int16_t) (sums[i] + sign * row[i]);
}

/* Brings @viewer's sums up to date, and lends them. */
static inline const int16_t *
chess_network_accumulate (ChessNetwork *self, const ChessSetup *setup, ChessColor viewer)
{
  bool mirrored = chess_network_is_mirrored (setup, viewer);
  ChessAccumulator *accumulator = &self->accumulators[viewer][mirrored];
  unsigned changed_kinds = 0;

  /* Found with no branch, as which kinds have changed cannot be predicted. */
#pragma GCC unroll 12
  for (int kind = 0; kind < CHESS_N_COLORS * CHESS_N_ROLES; kind++)
    changed_kinds |= (unsigned) (chess_setup_pieces (setup, kind % 2, kind / 2) !=
                                 accumulator->pieces[kind % 2][kind / 2])
                     << kind;

  for (; changed_kinds; changed_kinds &= changed_kinds - 1)
    {
      ChessColor color = __builtin_ctz (changed_kinds) % 2;
      ChessRole role = __builtin_ctz (changed_kinds) / 2;
      ChessBitboard pieces = chess_setup_pieces (setup, color, role);

      for (ChessBitboard changed = pieces ^ accumulator->pieces[color][role]; changed;)
        {
          ChessSquare square = chess_bitboard_pop (&changed);
          int input = chess_network_input (viewer, mirrored, color, role, square);

          chess_network_add_row (accumulator->sums, chess_network_weights.inputs[input],
                                 (int16_t) (2 * (pieces >> square & 1) - 1));
        }
      accumulator->pieces[color][role] = pieces;
    }
  return accumulator->sums;
}

static inline int
chess_network_output (const int16_t *sums, const int16_t *weights)
{
  int total = 0;

  for (int i = 0; i < CHESS_NETWORK_HIDDEN; i++)
    {
      int16_t floored = (int16_t) (sums[i] > 0 ? sums[i] : 0);
      int16_t level = (int16_t) (floored < CHESS_NETWORK_UNIT ? floored : CHESS_NETWORK_UNIT);

      total += (int16_t) (level * weights[i]) * level;
    }
  return total;
}

/* Centipawns for the side to move, to add to chess_count_material(). */
static inline int
chess_network_run (ChessNetwork *self, const ChessSetup *setup)
{
  int stage = chess_network_stage (setup), total = 0;

  for (int side = 0; side < 2; side++)
    total += chess_network_output (chess_network_accumulate (self, setup, setup->turn ^ side),
                                   chess_network_weights.outputs[stage][side]);
  return chess_network_weights.tempo[stage] + total / (CHESS_NETWORK_UNIT * CHESS_NETWORK_UNIT);
}
