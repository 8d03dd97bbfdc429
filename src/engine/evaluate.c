/* The evaluation: counts terms for each side, then blends middle game and ending by phase. */

#include "engine/evaluate.h"

#include "engine/numbers.h"

/* Well short of any mate's score. */
#define MAX_SCORE 20000

#define W CHESS_WEIGHT
const ChessWeight chess_term_weights[CHESS_N_TERMS] = {
#include "engine/weights.inc"
};

/* What one side attacks. */
typedef struct
{
  ChessColor color;
  ChessSquare king;
  ChessBitboard pawns;
  ChessBitboard by_role[CHESS_N_ROLES], attacked, attacked_twice;
  ChessBitboard zone; /* round its own king */
  int king_attackers;
} Side;

static inline void
add (ChessTally *tally, const Side *side, int term, int count)
{
  chess_tally_add (tally, side->color, term, count);
}

static inline void
add_each (ChessTally *tally, const Side *side, int term, ChessBitboard squares)
{
  add (tally, side, term, chess_bitboard_count (squares));
}

static inline ChessBitboard
advance (const Side *side, ChessBitboard squares)
{
  return side->color == CHESS_WHITE ? squares << 8 : squares >> 8;
}

static inline void
note_attacks (Side *side, ChessRole role, ChessBitboard attacks)
{
  side->attacked_twice |= side->attacked & attacks;
  side->attacked |= attacks;
  side->by_role[role] |= attacks;
}

static inline Side
start_side (const ChessSetup *setup, ChessColor color)
{
  Side side = {
    .color = color,
    .king = chess_bitboard_first (chess_setup_pieces (setup, color, CHESS_KING)),
    .pawns = chess_setup_pieces (setup, color, CHESS_PAWN),
  };

  note_attacks (&side, CHESS_KING, chess_king_attacks (side.king));
  note_attacks (&side, CHESS_PAWN, chess_pawns_attacks (color, side.pawns));
  side.zone = side.by_role[CHESS_KING] | advance (&side, side.by_role[CHESS_KING]);
  return side;
}

static inline void
count_post (ChessTally *tally, const Side *us, const Side *them, ChessRole role, ChessSquare square)
{
  ChessBitboard file = CHESS_FILE_SQUARES (chess_square_file (square));
  ChessBitboard threats = chess_files_beside (square) & chess_ranks_ahead (square, us->color);
  ChessBitboard dark = -(CHESS_DARK_SQUARES >> square & 1);

  add (tally, us, CHESS_TERM_SQUARE + role * 32 + chess_square_folded (square, us->color), 1);
  add (tally, us,
       CHESS_TERM_TROPISM + (role - CHESS_KNIGHT) * 8 +
           abs (chess_square_file (square) - chess_square_file (us->king)),
       1);

  if (role == CHESS_ROOK)
    add (tally, us, CHESS_TERM_ROOK_FILE + !!(them->pawns & file), !(us->pawns & file));
  if (role <= CHESS_BISHOP)
    add (tally, us, CHESS_TERM_OUTPOST + (role == CHESS_BISHOP),
         (chess_square_relative_rank (square, us->color) >= 3) & !(them->pawns & threats) &
             (int) (us->by_role[CHESS_PAWN] >> square & 1));
  if (role == CHESS_BISHOP)
    add_each (tally, us, CHESS_TERM_BISHOP_PAWNS, us->pawns & ~(CHESS_DARK_SQUARES ^ dark));
}

static inline void
count_pieces (
    ChessTally *tally, const ChessSetup *setup, Side *us, const Side *them, ChessRole role)
{
  ChessBitboard pieces = chess_setup_pieces (setup, us->color, role);
  ChessBitboard occupied = chess_setup_occupied (setup);
  ChessBitboard stuck = us->pawns & advance (them, occupied);
  ChessBitboard safe = ~(them->by_role[CHESS_PAWN] | stuck | chess_bit (us->king));
  /* Pieces see through their own queen and their own kind, with which they form batteries. */
  ChessBitboard blockers = occupied & ~pieces & ~chess_setup_pieces (setup, us->color, CHESS_QUEEN);

  add_each (tally, us, CHESS_TERM_MATERIAL + role, pieces);
  add (tally, us, CHESS_TERM_WITH_PAWNS + role,
       chess_bitboard_count (pieces) * (chess_bitboard_count (us->pawns) - 5));
  if (role == CHESS_BISHOP)
    add (tally, us, CHESS_TERM_BISHOP_PAIR,
         !!(pieces & CHESS_DARK_SQUARES) & !!(pieces & ~CHESS_DARK_SQUARES));

  while (pieces)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);
      ChessBitboard attacks = chess_attacks (role, us->color, square, blockers);
      int mobility = chess_bitboard_count (attacks & safe) >> (role == CHESS_QUEEN);

      note_attacks (us, role, attacks);
      count_post (tally, us, them, role, square);
      add (tally, us, CHESS_TERM_MOBILITY + (role - CHESS_KNIGHT) * 16 + mobility, 1);
      add_each (tally, us, CHESS_TERM_KING_ATTACKS + role, attacks & them->by_role[CHESS_KING]);
      us->king_attackers += !!(attacks & them->zone);
    }
}

static inline void
count_passed_pawn (ChessTally *tally,
                   const ChessSetup *setup,
                   const Side *us,
                   const Side *them,
                   ChessSquare square)
{
  int rank = chess_square_relative_rank (square, us->color), file = chess_square_file (square);
  ChessBitboard next = advance (us, chess_bit (square));
  ChessBitboard path = CHESS_FILE_SQUARES (file) & chess_ranks_ahead (square, us->color);
  ChessBitboard occupied = chess_setup_occupied (setup), barred = occupied | them->attacked;
  ChessSquare goal = chess_square (file, us->color == CHESS_WHITE ? 7 : 0);

  add (tally, us, CHESS_TERM_PASSED_BLOCKED + rank, !!(occupied & next));
  add (tally, us, CHESS_TERM_PASSED_FREE + rank, !(barred & next));
  add (tally, us, CHESS_TERM_PASSED_CLEAR + rank, !(barred & path));
  add (tally, us, CHESS_TERM_PASSED_ESCORTED + rank, !!(us->attacked & next));

  if (setup->by_color[them->color] == (them->pawns | chess_bit (them->king)))
    add (tally, us, CHESS_TERM_PAWN_UNSTOPPABLE,
         chess_steps (them->king, goal) - (setup->turn == them->color) > chess_min (7 - rank, 5));
}

static inline void
count_king_attack (ChessTally *tally, const ChessSetup *setup, const Side *us, const Side *them)
{
  ChessBitboard occupied = chess_setup_occupied (setup);
  ChessBitboard holes = them->by_role[CHESS_KING] & us->attacked & ~them->attacked_twice;
  ChessBitboard safe =
      ~setup->by_color[us->color] & (~them->attacked | (holes & us->attacked_twice));
  ChessBitboard diagonal = chess_bishop_attacks (them->king, occupied);
  ChessBitboard straight = chess_rook_attacks (them->king, occupied);
  ChessBitboard flank =
      (chess_files_beside (them->king) | CHESS_FILE_SQUARES (chess_square_file (them->king))) &
      chess_ranks_ahead (us->color == CHESS_WHITE ? 16 : 40, us->color);
  int queen = !!chess_setup_pieces (setup, us->color, CHESS_QUEEN);
  int checks = CHESS_TERM_SAFE_CHECK + (setup->turn == us->color) * CHESS_N_ROLES;

  add (tally, us,
       CHESS_TERM_KING_DANGER + (queen * 4 + chess_min (us->king_attackers, 3)) * 4 +
           chess_min (chess_bitboard_count (holes), 3),
       1);
  add (tally, us,
       CHESS_TERM_KING_AIR + queen * 10 +
           chess_bitboard_count ((diagonal | straight) & ~occupied) / 3,
       1);
  add_each (tally, us, CHESS_TERM_FLANK_ATTACK, flank & us->attacked);
  add_each (tally, us, CHESS_TERM_FLANK_ATTACK, flank & us->attacked_twice);
  add_each (tally, us, CHESS_TERM_FLANK_DEFENCE, flank & them->attacked_twice);

  add (tally, us, checks + CHESS_KNIGHT,
       !!(chess_knight_attacks (them->king) & safe & us->by_role[CHESS_KNIGHT]));
  add (tally, us, checks + CHESS_BISHOP, !!(diagonal & safe & us->by_role[CHESS_BISHOP]));
  add (tally, us, checks + CHESS_ROOK, !!(straight & safe & us->by_role[CHESS_ROOK]));
  add (tally, us, checks + CHESS_QUEEN,
       !!((diagonal | straight) & safe & us->by_role[CHESS_QUEEN]));
}

static inline void
count_threats (ChessTally *tally, const ChessSetup *setup, const Side *us, const Side *them)
{
  const ChessBitboard kinds[] = {
    us->by_role[CHESS_PAWN],
    us->by_role[CHESS_KNIGHT] | us->by_role[CHESS_BISHOP],
    us->by_role[CHESS_ROOK],
    us->attacked & (~them->attacked |
                    (us->attacked_twice & ~them->attacked_twice & ~them->by_role[CHESS_PAWN])),
  };
  ChessBitboard targets = setup->by_color[them->color] & ~chess_bit (them->king) &
                          ~(them->pawns & them->by_role[CHESS_PAWN]);
  int first = CHESS_TERM_THREAT + (setup->turn == us->color) * 4 * 5;

#pragma GCC unroll 4
  for (int kind = 0; kind < 4; kind++)
#pragma GCC unroll 5
    for (int victim = CHESS_PAWN; victim < CHESS_KING; victim++)
      add_each (tally, us, first + kind * 5 + victim,
                kinds[kind] & targets & setup->by_role[victim]);
}

static inline void
count_ground (ChessTally *tally, const ChessSetup *setup, const Side *us, const Side *them)
{
  ChessBitboard own = setup->by_color[us->color], empty = ~chess_setup_occupied (setup);
  ChessBitboard minors = own & (setup->by_role[CHESS_KNIGHT] | setup->by_role[CHESS_BISHOP]);
  ChessBitboard pushes = advance (us, us->pawns) & empty;
  ChessBitboard behind = advance (them, us->pawns | advance (them, us->pawns));
  ChessBitboard centre = UINT64_C (0x003c3c3c3c3c3c00);

  pushes |= advance (us, pushes & CHESS_RANK_SQUARES (us->color == CHESS_WHITE ? 2 : 5)) & empty;
  pushes &= ~them->by_role[CHESS_PAWN] & (us->attacked | ~them->attacked);
  add_each (tally, us, CHESS_TERM_PAWN_MOBILITY, pushes);
  add_each (tally, us, CHESS_TERM_PAWN_PUSH_THREAT,
            chess_pawns_attacks (us->color, pushes) & setup->by_color[them->color] & ~them->pawns);
  add_each (tally, us, CHESS_TERM_MINOR_SHIELDED,
            advance (us, minors) & setup->by_role[CHESS_PAWN]);
  add_each (tally, us, CHESS_TERM_LOOSE_PIECE, minors & ~us->attacked);
  add_each (tally, us, CHESS_TERM_SPACE, centre & behind & ~them->attacked);
  add_each (tally, us, CHESS_TERM_CONTESTED,
            us->attacked_twice & them->attacked & ~them->attacked_twice &
                ~them->by_role[CHESS_PAWN]);
  add (tally, us, CHESS_TERM_CASTLING_RIGHT, !!(setup->castling & own));
  add (tally, us, CHESS_TERM_TEMPO, setup->turn == us->color);
}

static inline void
count_all_pieces (ChessTally *tally, const ChessSetup *setup, Side *us, const Side *them)
{
  count_pieces (tally, setup, us, them, CHESS_KNIGHT);
  count_pieces (tally, setup, us, them, CHESS_BISHOP);
  count_pieces (tally, setup, us, them, CHESS_ROOK);
  count_pieces (tally, setup, us, them, CHESS_QUEEN);
}

/* The terms that need both sides' attacks to be known. */
static inline void
count_relations (ChessTally *tally,
                 const ChessSetup *setup,
                 const Side *us,
                 const Side *them,
                 ChessBitboard passed)
{
  for (passed &= us->pawns; passed;)
    count_passed_pawn (tally, setup, us, them, chess_bitboard_pop (&passed));
  count_king_attack (tally, setup, us, them);
  count_threats (tally, setup, us, them);
  count_ground (tally, setup, us, them);
}

/* Counts all that chess_tally_pawns() leaves. */
static inline void
count_terms (ChessTally *tally, const ChessSetup *setup, ChessBitboard passed)
{
  Side white = start_side (setup, CHESS_WHITE), black = start_side (setup, CHESS_BLACK);

  count_all_pieces (tally, setup, &white, &black);
  count_all_pieces (tally, setup, &black, &white);
  count_relations (tally, setup, &white, &black, passed);
  count_relations (tally, setup, &black, &white, passed);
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
evaluate (const ChessSetup *setup, ChessWeight pawn_total, ChessBitboard passed)
{
  ChessTally tally = { pawn_total };
  int phase = chess_evaluate_phase (setup), score, scale;
  ChessColor leader;

  count_terms (&tally, setup, passed);
  score = (chess_weight_middle (tally.total) * phase +
           chess_weight_ending (tally.total) * (CHESS_FULL_PHASE - phase)) /
          CHESS_FULL_PHASE;
  leader = score != 0 ? score < 0 : setup->turn;
  scale = winning_scale (setup, leader);

  if (!(setup->by_color[chess_color_other (leader)] & ~setup->by_role[CHESS_KING]) && scale > 0 &&
      chess_evaluate_force (setup, leader) >= 5)
    score = mop_up (setup, leader);
  else
    score = abs (score) * scale / CHESS_FULL_SCALE;
  score = chess_min (score, MAX_SCORE);
  return setup->turn == leader ? score : -score;
}

#ifdef __x86_64__
/* The same, built with the instructions that count and find bits. */
__attribute__ ((flatten, target ("popcnt,bmi,bmi2"))) static int
evaluate_with_bmi (const ChessSetup *setup, ChessWeight pawn_total, ChessBitboard passed)
{
  return evaluate (setup, pawn_total, passed);
}
#endif

static int
evaluate_quickest (const ChessSetup *setup, ChessWeight pawn_total, ChessBitboard passed)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("popcnt") && __builtin_cpu_supports ("bmi") &&
      __builtin_cpu_supports ("bmi2"))
    return evaluate_with_bmi (setup, pawn_total, passed);
#endif
  return evaluate (setup, pawn_total, passed);
}

int
chess_evaluate (const ChessSetup *setup)
{
  ChessTally tally = { 0 };
  ChessBitboard passed = chess_tally_pawns (&tally, setup);

  return evaluate_quickest (setup, tally.total, passed);
}

int
chess_evaluate_cached (const ChessSetup *setup, ChessPawnCache *cache)
{
  ChessBitboard kings = setup->by_role[CHESS_KING], both = setup->by_role[CHESS_PAWN] | kings;
  ChessBitboard white = both & setup->by_color[CHESS_WHITE];
  ChessPawnEntry *entry = &cache->entries[chess_scatter (both, CHESS_PAWN_CACHE_BITS)];

  if (entry->both != both || entry->white != white || entry->kings != kings)
    {
      ChessTally tally = { 0 };
      ChessBitboard passed = chess_tally_pawns (&tally, setup);

      *entry = (ChessPawnEntry){ both, white, kings, passed, tally.total };
    }
  return evaluate_quickest (setup, entry->total, entry->passed);
}

void
chess_evaluate_terms (const ChessSetup *setup, ChessTerms *terms)
{
  ChessTally tally = { .counts = terms->counts };

  *terms = (ChessTerms){ .phase = chess_evaluate_phase (setup) };
  count_terms (&tally, setup, chess_tally_pawns (&tally, setup));
  terms->scale =
      winning_scale (setup, chess_weight_ending (tally.total) > 0 ? CHESS_WHITE : CHESS_BLACK);
}
