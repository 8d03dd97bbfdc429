/* The evaluation: material, put right by the network and by what is known of endings. */

#include "engine/evaluate.h"

#include "engine/numbers.h"

/* Well short of any mate's score. */
#define MAX_SCORE 20000

/* The network has seen few lopsided boards. Past this, material alone decides. */
#define MAX_CORRECTION 600

#define FULL_PHASE 24
#define FULL_SCALE 16

int
chess_evaluate_phase (const ChessSetup *setup)
{
  const ChessBitboard *roles = setup->by_role;

  return chess_min (chess_bitboard_count (roles[CHESS_KNIGHT] | roles[CHESS_BISHOP]) +
                        2 * chess_bitboard_count (roles[CHESS_ROOK]) +
                        4 * chess_bitboard_count (roles[CHESS_QUEEN]),
                    FULL_PHASE);
}

int
chess_evaluate_force (const ChessSetup *setup, ChessColor color)
{
  const ChessBitboard *roles = setup->by_role, own = setup->by_color[color];

  return 3 * chess_bitboard_count ((roles[CHESS_KNIGHT] | roles[CHESS_BISHOP]) & own) +
         5 * chess_bitboard_count (roles[CHESS_ROOK] & own) +
         9 * chess_bitboard_count (roles[CHESS_QUEEN] & own);
}

/* How much of its lead @leader can hope to turn into a win, out of FULL_SCALE. */
static inline int
winning_scale (const ChessSetup *setup, ChessColor leader)
{
  int pawns = chess_bitboard_count (chess_setup_pieces (setup, leader, CHESS_PAWN));
  int force = chess_evaluate_force (setup, leader);
  int other_force = chess_evaluate_force (setup, chess_color_other (leader));
  ChessBitboard bishops = setup->by_role[CHESS_BISHOP];

  if (pawns == 0 && force <= 6 && !(setup->by_color[leader] & setup->by_role[CHESS_ROOK]) &&
      (force <= 3 || !(setup->by_color[leader] & bishops)))
    return 0;
  if (pawns == 0 && force - other_force <= 3)
    return 2;
  return FULL_SCALE;
}

/* Against a bare king the network has no plan: drive it to a corner and bring the other king up. */
static inline int
mop_up (const ChessSetup *setup, ChessColor leader)
{
  ChessSquare prey = chess_setup_king (setup, chess_color_other (leader)),
              hunter = chess_setup_king (setup, leader);
  int file = chess_square_file (prey), rank = chess_square_rank (prey);
  int force = chess_evaluate_force (setup, leader);
  int pawns = chess_bitboard_count (chess_setup_pieces (setup, leader, CHESS_PAWN));
  int apart = abs (file - chess_square_file (hunter)) + abs (rank - chess_square_rank (hunter));
  int score = 600 + 130 * (force + pawns) - 12 * apart -
              30 * (chess_edge_distance (file) + chess_edge_distance (rank));

  /* Bishop and knight mate only in a corner of the bishop's colour. */
  if (force == 6 && setup->by_role[CHESS_KNIGHT])
    score += 50 * abs (setup->by_role[CHESS_BISHOP] & CHESS_DARK_SQUARES ? 7 - file - rank
                                                                         : file - rank);
  for (ChessBitboard rest = setup->by_role[CHESS_PAWN]; rest;)
    score += 20 * chess_square_relative_rank (chess_bitboard_pop (&rest), leader);
  return score;
}

static inline int
evaluate (const ChessSetup *setup, ChessNetwork *network)
{
  int score = chess_count_material (setup) +
              chess_clamp (chess_network_run (network, setup), -MAX_CORRECTION, MAX_CORRECTION);
  ChessColor leader = score >= 0 ? setup->turn : chess_color_other (setup->turn);
  int scale = winning_scale (setup, leader);

  if (!(setup->by_color[chess_color_other (leader)] & ~setup->by_role[CHESS_KING]) && scale > 0 &&
      chess_evaluate_force (setup, leader) >= 5)
    score = mop_up (setup, leader);
  else
    score = abs (score) * scale / FULL_SCALE;
  score = chess_min (score, MAX_SCORE);
  return setup->turn == leader ? score : -score;
}

#ifdef __x86_64__
/* The same, built with wide vectors and the instructions that count and find bits. */
__attribute__ ((flatten, target ("avx2,popcnt,bmi,bmi2"))) static int
evaluate_with_avx2 (const ChessSetup *setup, ChessNetwork *network)
{
  return evaluate (setup, network);
}
#endif

int
chess_evaluate_with (const ChessSetup *setup, ChessNetwork *network)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("popcnt") &&
      __builtin_cpu_supports ("bmi") && __builtin_cpu_supports ("bmi2"))
    return evaluate_with_avx2 (setup, network);
#endif
  return evaluate (setup, network);
}

int
chess_evaluate (const ChessSetup *setup)
{
  return chess_evaluate_with (setup, &(ChessNetwork){ 0 });
}
