/* The evaluation: counts terms for each side, then blends middle game and ending by phase. */

#include "engine/evaluate.h"

#include "engine/numbers.h"

const int16_t chess_term_weights[CHESS_N_TERMS][2] = {
#include "engine/weights.inc"
};

typedef struct
{
  const ChessSetup *setup;
  int16_t *counts; /* NULL unless fitting */
  int middle, ending;
  ChessSquare king[CHESS_N_COLORS];
  ChessBitboard by_role[CHESS_N_COLORS][CHESS_N_ROLES]; /* the squares attacked */
  ChessBitboard attacked[CHESS_N_COLORS], attacked_twice[CHESS_N_COLORS];
  int king_attackers[CHESS_N_COLORS];
} Tally;

static inline void
add (Tally *tally, ChessColor color, int term, int count)
{
  if (color == CHESS_BLACK)
    count = -count;
  tally->middle += chess_term_weights[term][0] * count;
  tally->ending += chess_term_weights[term][1] * count;
  if (tally->counts)
    tally->counts[term] += count;
}

/* The ranks in front of @square, as @color moves. */
static inline ChessBitboard
ranks_ahead (ChessSquare square, ChessColor color)
{
  int shift = square & 56;

  return color == CHESS_WHITE ? ~UINT64_C (0xff) << shift : (UINT64_C (1) << shift) - 1;
}

static inline ChessBitboard
files_beside (int file)
{
  return (file > 0 ? CHESS_FILE_SQUARES (file - 1) : 0) |
         (file < 7 ? CHESS_FILE_SQUARES (file + 1) : 0);
}

static inline void
note_attacks (Tally *tally, ChessColor color, ChessRole role, ChessBitboard attacks)
{
  tally->attacked_twice[color] |= tally->attacked[color] & attacks;
  tally->attacked[color] |= attacks;
  tally->by_role[color][role] |= attacks;
}

static inline void
count_post (Tally *tally, ChessColor color, ChessRole role, ChessSquare square)
{
  const ChessSetup *setup = tally->setup;
  ChessBitboard own_pawns = chess_setup_pieces (setup, color, CHESS_PAWN);
  ChessBitboard other_pawns = setup->by_role[CHESS_PAWN] ^ own_pawns;
  int file = chess_square_file (square);

  if (role == CHESS_ROOK && !(own_pawns & CHESS_FILE_SQUARES (file)))
    add (tally, color, CHESS_TERM_ROOK_FILE + !!(other_pawns & CHESS_FILE_SQUARES (file)), 1);

  if (role <= CHESS_BISHOP && chess_square_relative_rank (square, color) >= 3 &&
      tally->by_role[color][CHESS_PAWN] & chess_bit (square) &&
      !(other_pawns & files_beside (file) & ranks_ahead (square, color)))
    add (tally, color, CHESS_TERM_OUTPOST + (role == CHESS_BISHOP), 1);

  if (role == CHESS_BISHOP)
    {
      bool dark = chess_bit (square) & CHESS_DARK_SQUARES;

      add (tally, color, CHESS_TERM_BISHOP_PAWNS,
           chess_bitboard_count (own_pawns & (dark ? CHESS_DARK_SQUARES : ~CHESS_DARK_SQUARES)));
    }
}

static inline void
count_placement (Tally *tally, ChessColor color, ChessRole role, ChessSquare square)
{
  add (tally, color, CHESS_TERM_MATERIAL + role, 1);
  add (tally, color, CHESS_TERM_SQUARE + role * 32 + chess_square_folded (square, color), 1);
}

static inline void
count_pieces (Tally *tally, ChessColor color, ChessRole role)
{
  const ChessSetup *setup = tally->setup;
  ChessColor other = chess_color_other (color);
  ChessBitboard pieces = chess_setup_pieces (setup, color, role);
  ChessBitboard zone = tally->by_role[other][CHESS_KING];
  ChessBitboard safe =
      ~tally->by_role[other][CHESS_PAWN] &
      ~(setup->by_color[color] & (setup->by_role[CHESS_PAWN] | setup->by_role[CHESS_KING]));
  /* Pieces see through their own queen and their own kind, with which they form batteries. */
  ChessBitboard blockers =
      chess_setup_occupied (setup) & ~pieces & ~chess_setup_pieces (setup, color, CHESS_QUEEN);

  if (role == CHESS_BISHOP && pieces & CHESS_DARK_SQUARES && pieces & ~CHESS_DARK_SQUARES)
    add (tally, color, CHESS_TERM_BISHOP_PAIR, 1);

  while (pieces)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);
      ChessBitboard attacks = chess_attacks (role, color, square, blockers);
      int mobility = chess_bitboard_count (attacks & safe) >> (role == CHESS_QUEEN);

      note_attacks (tally, color, role, attacks);
      count_placement (tally, color, role, square);
      count_post (tally, color, role, square);
      add (tally, color, CHESS_TERM_MOBILITY + (role - CHESS_KNIGHT) * 16 + mobility, 1);
      if (attacks & zone)
        {
          tally->king_attackers[color]++;
          add (tally, color, CHESS_TERM_KING_ATTACKS + role, chess_bitboard_count (attacks & zone));
        }
    }
}

static inline void
count_passed_pawn (Tally *tally, ChessColor color, ChessSquare square)
{
  const ChessSetup *setup = tally->setup;
  ChessColor other = chess_color_other (color);
  int rank = chess_square_relative_rank (square, color), file = chess_square_file (square);
  ChessSquare next = color == CHESS_WHITE ? square + 8 : square - 8;
  ChessSquare goal = chess_square (file, color == CHESS_WHITE ? 7 : 0);

  add (tally, color, CHESS_TERM_PASSED + rank, 1);
  add (tally, color, CHESS_TERM_PASSED_OWN_KING + rank,
       chess_square_distance (tally->king[color], next));
  add (tally, color, CHESS_TERM_PASSED_OTHER_KING + rank,
       chess_square_distance (tally->king[other], next));

  if (chess_setup_occupied (setup) & chess_bit (next))
    add (tally, color, CHESS_TERM_PASSED_BLOCKED + rank, 1);
  else if (!(tally->attacked[other] & chess_bit (next)))
    add (tally, color, CHESS_TERM_PASSED_FREE + rank, 1);

  if (!(setup->by_color[other] & ~setup->by_role[CHESS_PAWN] & ~setup->by_role[CHESS_KING]) &&
      chess_square_distance (tally->king[other], goal) - (setup->turn == other) >
          chess_min (7 - rank, 5))
    add (tally, color, CHESS_TERM_PAWN_UNSTOPPABLE, 1);
}

static inline void
count_pawns (Tally *tally, ChessColor color)
{
  ChessBitboard own = chess_setup_pieces (tally->setup, color, CHESS_PAWN);
  ChessBitboard others = tally->setup->by_role[CHESS_PAWN] ^ own;

  for (ChessBitboard pawns = own; pawns;)
    {
      ChessSquare square = chess_bitboard_pop (&pawns);
      int rank = chess_square_relative_rank (square, color);
      ChessBitboard file = CHESS_FILE_SQUARES (chess_square_file (square));
      ChessBitboard beside = files_beside (chess_square_file (square));
      ChessBitboard ahead = ranks_ahead (square, color);

      count_placement (tally, color, CHESS_PAWN, square);
      add (tally, color, CHESS_TERM_PAWN_GUARDED + rank,
           (int) (tally->by_role[color][CHESS_PAWN] >> square & 1));
      add (tally, color, CHESS_TERM_PAWN_ABREAST + rank,
           !!(own & beside & CHESS_RANK_SQUARES (chess_square_rank (square))));
      add (tally, color, CHESS_TERM_PAWN_ISOLATED, !(own & beside));
      add (tally, color, CHESS_TERM_PAWN_EXPOSED,
           !((own & beside & ~ahead) | (others & file & ahead)));

      if (own & file & ahead)
        add (tally, color, CHESS_TERM_PAWN_DOUBLED, 1);
      else if (!(others & (file | beside) & ahead))
        count_passed_pawn (tally, color, square);
    }
}

/* The rank of the rearmost of @pawns as @color counts it, or 0 when there are none. */
static inline int
rearmost_rank (ChessBitboard pawns, ChessColor color)
{
  if (!pawns)
    return 0;
  return chess_square_rank (
      chess_bitboard_first (color == CHESS_WHITE ? pawns : __builtin_bswap64 (pawns)));
}

static inline void
count_king (Tally *tally, ChessColor color)
{
  const ChessSetup *setup = tally->setup;
  ChessSquare king = tally->king[color];
  ChessBitboard pawns = setup->by_role[CHESS_PAWN] & ~ranks_ahead (king, chess_color_other (color));
  int centre = chess_clamp (chess_square_file (king), 1, 6);

  count_placement (tally, color, CHESS_KING, king);
  add (tally, color, CHESS_TERM_CASTLING_RIGHT, !!(setup->castling & setup->by_color[color]));

  for (int file = centre - 1; file <= centre + 1; file++)
    {
      ChessBitboard on_file = pawns & CHESS_FILE_SQUARES (file);
      int own_rank = rearmost_rank (on_file & setup->by_color[color], color);

      add (tally, color, CHESS_TERM_SHELTER + (file == centre) * 8 + own_rank, 1);
      add (tally, color,
           CHESS_TERM_STORM + rearmost_rank (on_file & ~setup->by_color[color], color), 1);
    }
}

static inline void
count_king_attack (Tally *tally, ChessColor color)
{
  const ChessSetup *setup = tally->setup;
  ChessColor other = chess_color_other (color);
  ChessSquare king = tally->king[other];
  ChessBitboard occupied = chess_setup_occupied (setup);
  ChessBitboard holes =
      tally->by_role[other][CHESS_KING] & tally->attacked[color] & ~tally->attacked_twice[other];
  ChessBitboard safe =
      ~setup->by_color[color] & (~tally->attacked[other] | (holes & tally->attacked_twice[color]));
  ChessBitboard diagonal = chess_bishop_attacks (king, occupied);
  ChessBitboard straight = chess_rook_attacks (king, occupied);
  const ChessBitboard checks[] = { 0, chess_knight_attacks (king), diagonal, straight,
                                   diagonal | straight };
  int row = chess_setup_pieces (setup, color, CHESS_QUEEN) ? 5 : 0;

  add (tally, color, CHESS_TERM_KING_ATTACKERS + row + chess_min (tally->king_attackers[color], 4),
       1);
  add (tally, color, CHESS_TERM_KING_HOLES + row + chess_min (chess_bitboard_count (holes), 4), 1);
  for (ChessRole role = CHESS_KNIGHT; role <= CHESS_QUEEN; role++)
    add (tally, color, CHESS_TERM_SAFE_CHECK + role,
         !!(checks[role] & safe & tally->by_role[color][role]));
}

static inline void
count_threats (Tally *tally, ChessColor color)
{
  const ChessSetup *setup = tally->setup;
  ChessColor other = chess_color_other (color);
  const ChessBitboard *attacks = tally->by_role[color];
  const ChessBitboard kinds[] = { attacks[CHESS_PAWN],
                                  attacks[CHESS_KNIGHT] | attacks[CHESS_BISHOP],
                                  attacks[CHESS_ROOK],
                                  tally->attacked[color] & ~tally->attacked[other] };
  ChessBitboard targets = setup->by_color[other] & ~setup->by_role[CHESS_KING] &
                          ~(setup->by_role[CHESS_PAWN] & tally->by_role[other][CHESS_PAWN]);
  int first = CHESS_TERM_THREAT + (setup->turn == color) * 4 * 5;

  for (int kind = 0; kind < 4; kind++)
    for (ChessBitboard victims = kinds[kind] & targets; victims;)
      add (tally, color,
           first + kind * 5 + chess_setup_role_at (setup, chess_bitboard_pop (&victims)), 1);
}

static inline void
count_all_pieces (Tally *tally, ChessColor color)
{
  count_pieces (tally, color, CHESS_KNIGHT);
  count_pieces (tally, color, CHESS_BISHOP);
  count_pieces (tally, color, CHESS_ROOK);
  count_pieces (tally, color, CHESS_QUEEN);
}

/* The terms that need both sides' attacks to be known. */
static inline void
count_relations (Tally *tally, ChessColor color)
{
  count_pawns (tally, color);
  count_king (tally, color);
  count_king_attack (tally, color);
  count_threats (tally, color);
}

static inline void
count_terms (Tally *tally)
{
  const ChessSetup *setup = tally->setup;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      tally->king[color] = chess_bitboard_first (chess_setup_pieces (setup, color, CHESS_KING));
      note_attacks (tally, color, CHESS_KING, chess_king_attacks (tally->king[color]));
      note_attacks (tally, color, CHESS_PAWN,
                    chess_pawns_attacks (color, chess_setup_pieces (setup, color, CHESS_PAWN)));
    }
  count_all_pieces (tally, CHESS_WHITE);
  count_all_pieces (tally, CHESS_BLACK);
  count_relations (tally, CHESS_WHITE);
  count_relations (tally, CHESS_BLACK);
  add (tally, setup->turn, CHESS_TERM_TEMPO, 1);
}

int
chess_evaluate_phase (const ChessSetup *setup)
{
  const ChessBitboard *roles = setup->by_role;

  return chess_min (chess_bitboard_count (roles[CHESS_KNIGHT] | roles[CHESS_BISHOP]) +
                        2 * chess_bitboard_count (roles[CHESS_ROOK]) +
                        4 * chess_bitboard_count (roles[CHESS_QUEEN]),
                    CHESS_FULL_PHASE);
}

int
chess_evaluate_force (const ChessSetup *setup, ChessColor color)
{
  const ChessBitboard *roles = setup->by_role, own = setup->by_color[color];

  return 3 * chess_bitboard_count ((roles[CHESS_KNIGHT] | roles[CHESS_BISHOP]) & own) +
         5 * chess_bitboard_count (roles[CHESS_ROOK] & own) +
         9 * chess_bitboard_count (roles[CHESS_QUEEN] & own);
}

/* How much of its lead @leader can hope to turn into a win, out of CHESS_FULL_SCALE. */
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
  if (force == 3 && other_force == 3 && bishops & CHESS_DARK_SQUARES &&
      bishops & ~CHESS_DARK_SQUARES)
    return 8;
  if (force - other_force <= 1)
    return chess_min (10 + 2 * pawns, CHESS_FULL_SCALE);
  return CHESS_FULL_SCALE;
}

/* Against a bare king the terms say little: drive it to a corner and bring the other king up. */
static inline int
mop_up (const Tally *tally, ChessColor leader)
{
  const ChessSetup *setup = tally->setup;
  ChessSquare prey = tally->king[chess_color_other (leader)], hunter = tally->king[leader];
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
evaluate (const ChessSetup *setup)
{
  Tally tally = { .setup = setup };
  int phase = chess_evaluate_phase (setup), score, scale;
  ChessColor leader;

  count_terms (&tally);
  score = (tally.middle * phase + tally.ending * (CHESS_FULL_PHASE - phase)) / CHESS_FULL_PHASE;
  leader = score > 0 ? CHESS_WHITE : score < 0 ? CHESS_BLACK : setup->turn;
  scale = winning_scale (setup, leader);

  if (!(setup->by_color[chess_color_other (leader)] & ~setup->by_role[CHESS_KING]) && scale > 0 &&
      chess_evaluate_force (setup, leader) >= 5)
    score = chess_max (mop_up (&tally, leader), 0);
  else
    score = abs (score) * scale / CHESS_FULL_SCALE;
  return setup->turn == leader ? score : -score;
}

#ifdef __x86_64__
/* The same, built with the instruction that counts bits. */
__attribute__ ((flatten, target ("popcnt"))) static int
evaluate_with_popcnt (const ChessSetup *setup)
{
  return evaluate (setup);
}
#endif

int
chess_evaluate (const ChessSetup *setup)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("popcnt"))
    return evaluate_with_popcnt (setup);
#endif
  return evaluate (setup);
}

void
chess_evaluate_terms (const ChessSetup *setup, ChessTerms *terms)
{
  Tally tally = { .setup = setup, .counts = terms->counts };

  *terms = (ChessTerms){ .phase = chess_evaluate_phase (setup) };
  count_terms (&tally);
  terms->scale = winning_scale (setup, tally.ending > 0 ? CHESS_WHITE : CHESS_BLACK);
}
