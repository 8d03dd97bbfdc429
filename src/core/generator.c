/* Generates legal moves directly, by masking each piece's targets with the checks and pins.
 * All of it is inlined with a constant colour and mode, so the compiler drops what is not used. */

#include "core/generator.h"

#include "core/play.h"

typedef enum
{
  MODE_LIST,
  MODE_CAPTURES,
  MODE_COUNT,
} Mode;

typedef struct
{
  const ChessSetup *setup;
  ChessColor us;
  Mode mode;
  ChessBitboard own, enemies, occupied;
  ChessBitboard straight, diagonal; /* both sides' pieces that slide that way */
  ChessBitboard checkers;
  ChessBitboard allowed;                      /* where a piece other than the king may land */
  ChessBitboard straight_pins, diagonal_pins; /* from beside the king up to each pinning piece */
  ChessMove *moves;
  int count;
} Generation;

CHESS_ALWAYS_INLINE void
add_moves (Generation *gen, ChessSquare from, ChessBitboard targets)
{
  if (gen->mode == MODE_CAPTURES)
    targets &= gen->enemies;

  if (gen->mode == MODE_COUNT)
    gen->count += chess_bitboard_count (targets);
  else
    while (targets)
      gen->moves[gen->count++] =
          chess_move_new (from, chess_bitboard_pop (&targets), CHESS_MOVE_NORMAL);
}

CHESS_ALWAYS_INLINE void
add_move (Generation *gen, ChessMove move)
{
  if (gen->mode != MODE_COUNT)
    gen->moves[gen->count] = move;
  gen->count++;
}

/* Each of @targets is reached by the pawn @step squares before it. */
CHESS_ALWAYS_INLINE void
add_pawn_moves (Generation *gen, ChessBitboard targets, int step)
{
  ChessBitboard promotions = targets & chess_home_rank (!gen->us);

  if (gen->mode == MODE_COUNT)
    {
      gen->count += chess_bitboard_count (targets) + 3 * chess_bitboard_count (promotions);
      return;
    }

  for (targets ^= promotions; targets;)
    {
      ChessSquare to = chess_bitboard_pop (&targets);

      add_move (gen, chess_move_new (to - step, to, CHESS_MOVE_NORMAL));
    }
  while (promotions)
    {
      ChessSquare to = chess_bitboard_pop (&promotions);

      for (ChessRole role = CHESS_QUEEN; role >= CHESS_KNIGHT; role--)
        add_move (gen, chess_move_new_promotion (to - step, to, role));
    }
}

/* Notes the checks that @sliders, which are lined up with @king, give. Returns their pins. */
CHESS_ALWAYS_INLINE ChessBitboard
trace_sliders (Generation *gen, ChessSquare king, ChessBitboard sliders)
{
  ChessBitboard pins = 0;

  while (sliders)
    {
      ChessSquare slider = chess_bitboard_pop (&sliders);
      ChessBitboard between = chess_between (king, slider), shield = between & gen->occupied;

      if (!shield)
        gen->checkers |= chess_bit (slider);
      else if (!(shield & (shield - 1)) && shield & gen->own)
        pins |= between | chess_bit (slider);
    }
  return pins;
}

CHESS_ALWAYS_INLINE void
find_checks_and_pins (Generation *gen, ChessSquare king)
{
  const ChessBitboard *roles = gen->setup->by_role;

  gen->checkers = ((chess_pawn_attacks (gen->us, king) & roles[CHESS_PAWN]) |
                   (chess_knight_attacks (king) & roles[CHESS_KNIGHT]) |
                   (chess_king_attacks (king) & roles[CHESS_KING])) &
                  gen->enemies;
  gen->straight_pins =
      trace_sliders (gen, king, chess_attack_tables.rook_rays[king] & gen->straight & gen->enemies);
  gen->diagonal_pins = trace_sliders (
      gen, king, chess_attack_tables.bishop_rays[king] & gen->diagonal & gen->enemies);

  if (gen->checkers & (gen->checkers - 1))
    gen->allowed = 0;
  else if (gen->checkers)
    gen->allowed = gen->checkers | chess_between (king, chess_bitboard_first (gen->checkers));
}

/* The squares that no enemy attacks once @king has left its own. */
CHESS_ALWAYS_INLINE ChessBitboard
safe_squares (const Generation *gen, ChessSquare king)
{
  const ChessBitboard *roles = gen->setup->by_role;
  ChessBitboard occupied = gen->occupied ^ chess_bit (king);
  ChessBitboard attacked = chess_pawns_attacks (!gen->us, roles[CHESS_PAWN] & gen->enemies);

  for (ChessBitboard rest = roles[CHESS_KING] & gen->enemies; rest;)
    attacked |= chess_king_attacks (chess_bitboard_pop (&rest));
  for (ChessBitboard rest = roles[CHESS_KNIGHT] & gen->enemies; rest;)
    attacked |= chess_knight_attacks (chess_bitboard_pop (&rest));
  for (ChessBitboard rest = gen->diagonal & gen->enemies; rest;)
    attacked |= chess_bishop_attacks (chess_bitboard_pop (&rest), occupied);
  for (ChessBitboard rest = gen->straight & gen->enemies; rest;)
    attacked |= chess_rook_attacks (chess_bitboard_pop (&rest), occupied);
  return ~attacked;
}

CHESS_ALWAYS_INLINE void
generate_king (Generation *gen, ChessSquare king)
{
  ChessBitboard steps = chess_king_attacks (king) & ~gen->own, safe;

  /* A pinned rook would leave the king in check by castling, which only Chess960 can show. */
  ChessBitboard rooks = gen->setup->castling & gen->own & ~gen->straight_pins;

  if (gen->mode == MODE_CAPTURES)
    steps &= gen->enemies;
  if (gen->mode == MODE_CAPTURES || gen->checkers)
    rooks = 0;
  if (!steps && !(rooks & chess_king_attacks (king)))
    return;

  safe = safe_squares (gen, king);
  add_moves (gen, king, steps & safe);
  while (rooks)
    {
      ChessSquare rook = chess_bitboard_pop (&rooks);
      ChessMove move = chess_move_new (king, rook, CHESS_MOVE_CASTLE);

      if (!(chess_between (king, rook) & gen->occupied) &&
          !(chess_castle_room (move) & gen->occupied) && !(chess_castle_king_path (move) & ~safe))
        add_move (gen, move);
    }
}

CHESS_ALWAYS_INLINE void
generate_pawns (Generation *gen)
{
  ChessColor us = gen->us;
  int forward = chess_forward (us);
  ChessBitboard pawns = gen->setup->by_role[CHESS_PAWN] & gen->own;
  ChessBitboard free = pawns & ~(gen->straight_pins | gen->diagonal_pins);
  ChessBitboard ahead = chess_advance (us, free);
  ChessBitboard pinned_ahead = chess_advance (us, pawns & gen->diagonal_pins);
  ChessBitboard west = (ahead >> 1 | (pinned_ahead >> 1 & gen->diagonal_pins));
  ChessBitboard east = (ahead << 1 | (pinned_ahead << 1 & gen->diagonal_pins));
  ChessBitboard victims = gen->enemies & gen->allowed;
  ChessBitboard steps =
      (ahead | (chess_advance (us, pawns & gen->straight_pins) & gen->straight_pins)) &
      ~gen->occupied;
  ChessBitboard double_steps =
      chess_advance (us, steps & CHESS_RANK_SQUARES (us == CHESS_WHITE ? 2 : 5)) & ~gen->occupied;

  add_pawn_moves (gen, west & ~CHESS_FILE_SQUARES (7) & victims, forward - 1);
  add_pawn_moves (gen, east & ~CHESS_FILE_SQUARES (0) & victims, forward + 1);
  if (gen->mode == MODE_CAPTURES)
    add_pawn_moves (gen, steps & gen->allowed & chess_home_rank (!us), forward);
  else
    {
      add_pawn_moves (gen, steps & gen->allowed, forward);
      add_pawn_moves (gen, double_steps & gen->allowed, 2 * forward);
    }

  if (gen->setup->en_passant != CHESS_NO_SQUARE)
    {
      ChessSquare to = gen->setup->en_passant;

      for (ChessBitboard rest = chess_setup_en_passant_takers (gen->setup, to); rest;)
        add_move (gen, chess_move_new (chess_bitboard_pop (&rest), to, CHESS_MOVE_EN_PASSANT));
    }
}

/* Moves each of @pieces as a @role, onto @allowed. */
CHESS_ALWAYS_INLINE void
generate_role (Generation *gen, ChessRole role, ChessBitboard pieces, ChessBitboard allowed)
{
  while (pieces)
    {
      ChessSquare from = chess_bitboard_pop (&pieces);

      if (role == CHESS_BISHOP)
        add_moves (gen, from, chess_bishop_attacks (from, gen->occupied) & allowed);
      else if (role == CHESS_ROOK)
        add_moves (gen, from, chess_rook_attacks (from, gen->occupied) & allowed);
      else if (role == CHESS_KNIGHT)
        add_moves (gen, from, chess_knight_attacks (from) & allowed);
      else
        add_moves (gen, from, chess_king_attacks (from) & allowed);
    }
}

/* A queen moves once as a bishop and once as a rook. A pinned piece cannot reach another pin of
 * its own kind in one move, so one mask serves them all. */
CHESS_ALWAYS_INLINE void
generate_pieces (Generation *gen)
{
  ChessBitboard pins = gen->straight_pins | gen->diagonal_pins, free = gen->own & ~pins;

  generate_role (gen, CHESS_KNIGHT, gen->setup->by_role[CHESS_KNIGHT] & free, gen->allowed);
  generate_role (gen, CHESS_BISHOP, gen->diagonal & free, gen->allowed);
  generate_role (gen, CHESS_ROOK, gen->straight & free, gen->allowed);
  if (pins)
    {
      generate_role (gen, CHESS_BISHOP, gen->diagonal & gen->own & gen->diagonal_pins,
                     gen->allowed & gen->diagonal_pins);
      generate_role (gen, CHESS_ROOK, gen->straight & gen->own & gen->straight_pins,
                     gen->allowed & gen->straight_pins);
    }
}

CHESS_ALWAYS_INLINE int
generate (const ChessSetup *setup, ChessColor us, Mode mode, ChessMove *moves)
{
  ChessBitboard kings = chess_setup_pieces (setup, us, CHESS_KING);
  Generation gen = {
    .setup = setup,
    .us = us,
    .mode = mode,
    .own = setup->by_color[us],
    .enemies = setup->by_color[!us],
    .occupied = chess_setup_occupied (setup),
    .straight = setup->by_role[CHESS_ROOK] | setup->by_role[CHESS_QUEEN],
    .diagonal = setup->by_role[CHESS_BISHOP] | setup->by_role[CHESS_QUEEN],
    .allowed = ~setup->by_color[us],
    .moves = moves,
  };

  if (__builtin_expect (kings && !(kings & (kings - 1)), true))
    {
      find_checks_and_pins (&gen, chess_bitboard_first (kings));
      generate_king (&gen, chess_bitboard_first (kings));
    }
  else
    generate_role (&gen, CHESS_KING, kings, gen.allowed);

  generate_pawns (&gen);
  generate_pieces (&gen);
  return gen.count;
}

CHESS_ALWAYS_INLINE int
generate_for_turn (const ChessSetup *setup, Mode mode, ChessMove *moves)
{
  return setup->turn == CHESS_WHITE ? generate (setup, CHESS_WHITE, mode, moves)
                                    : generate (setup, CHESS_BLACK, mode, moves);
}

static int
list_moves (const ChessSetup *setup, ChessMove *moves)
{
  return generate_for_turn (setup, MODE_LIST, moves);
}

static int
list_captures (const ChessSetup *setup, ChessMove *moves)
{
  return generate_for_turn (setup, MODE_CAPTURES, moves);
}

static int
count_moves (const ChessSetup *setup)
{
  return generate_for_turn (setup, MODE_COUNT, NULL);
}

static uint64_t perft (const ChessSetup *setup, int depth);

CHESS_ALWAYS_INLINE uint64_t
perft_for (const ChessSetup *setup, ChessColor us, int depth)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int count = list_moves (setup, moves);
  uint64_t leaves = 0;

  for (int i = 0; i < count; i++)
    {
      ChessSetup after;

      chess_play (&after, setup, us, moves[i]);
      leaves += depth > 2 ? perft (&after, depth - 1)
                          : (uint64_t) generate (&after, !us, MODE_COUNT, NULL);
    }
  return leaves;
}

static uint64_t
perft (const ChessSetup *setup, int depth)
{
  return setup->turn == CHESS_WHITE ? perft_for (setup, CHESS_WHITE, depth)
                                    : perft_for (setup, CHESS_BLACK, depth);
}

const ChessGenerator CHESS_GENERATOR = { list_moves, list_captures, count_moves, perft };
