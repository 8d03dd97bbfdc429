/* Changing and comparing set-ups. */

#include "core/setup.h"

#include <string.h>

#include "core/play.h"
#include "core/random.h"

void
chess_setup_init (ChessSetup *self)
{
  *self = (ChessSetup){
    .move_number = 1,
    .turn = CHESS_WHITE,
    .en_passant = CHESS_NO_SQUARE,
    .skipped = CHESS_NO_SQUARE,
  };
}

ChessBitboard
chess_setup_en_passant_takers (const ChessSetup *self, ChessSquare square)
{
  ChessColor us = self->turn, them = chess_color_other (us);
  ChessSquare king = chess_setup_king (self, us);
  ChessBitboard victim = chess_advance (them, chess_bit (square));
  ChessBitboard takers =
      chess_pawn_attacks (them, square) & chess_setup_pieces (self, us, CHESS_PAWN);

  for (ChessBitboard rest = takers; rest && king != CHESS_NO_SQUARE;)
    {
      ChessBitboard taker = chess_bit (chess_bitboard_pop (&rest));
      ChessBitboard occupied = chess_setup_occupied (self) ^ taker ^ victim ^ chess_bit (square);

      if (chess_setup_attackers (self, king, occupied) & self->by_color[them] & ~victim)
        takers ^= taker;
    }
  return takers;
}

static bool
could_have_skipped (const ChessSetup *self, ChessSquare square)
{
  ChessColor mover = chess_color_other (self->turn);

  return square != CHESS_NO_SQUARE && chess_square_relative_rank (square, mover) == 2 &&
         chess_setup_pieces (self, mover, CHESS_PAWN) & chess_advance (mover, chess_bit (square)) &&
         !(chess_setup_occupied (self) &
           (chess_bit (square) | chess_advance (self->turn, chess_bit (square))));
}

void
chess_setup_settle_rights (ChessSetup *self)
{
  ChessBitboard placed = 0;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    placed |= chess_castle_placed_rooks (self, color, CHESS_CASTLE_KINGSIDE) |
              chess_castle_placed_rooks (self, color, CHESS_CASTLE_QUEENSIDE);
  self->castling &= placed;

  self->en_passant = CHESS_NO_SQUARE;
  if (!could_have_skipped (self, self->skipped))
    self->skipped = CHESS_NO_SQUARE;
  else if (chess_setup_en_passant_takers (self, self->skipped))
    self->en_passant = self->skipped;
}

void
chess_setup_put (ChessSetup *self, ChessSquare square, ChessColor color, ChessRole role)
{
  ChessBitboard bit = chess_bit (square);

  for (int other = 0; other < CHESS_N_ROLES; other++)
    self->by_role[other] &= ~bit;
  self->by_color[CHESS_WHITE] &= ~bit;
  self->by_color[CHESS_BLACK] &= ~bit;
  if (role != CHESS_NO_ROLE)
    {
      self->by_role[role] |= bit;
      self->by_color[color] |= bit;
    }
  if (self->castling || self->skipped != CHESS_NO_SQUARE)
    chess_setup_settle_rights (self);
}

ChessBitboard
chess_setup_checkers (const ChessSetup *self)
{
  ChessSquare king = chess_setup_king (self, self->turn);

  if (king == CHESS_NO_SQUARE)
    return 0;
  return chess_setup_attackers (self, king, chess_setup_occupied (self)) &
         self->by_color[chess_color_other (self->turn)];
}

ChessBitboard
chess_setup_pinned (const ChessSetup *self, ChessColor color)
{
  ChessSquare king = chess_setup_king (self, color);
  ChessBitboard enemies = self->by_color[chess_color_other (color)], pinned = 0;

  if (king == CHESS_NO_SQUARE)
    return 0;
  for (ChessBitboard aimed = chess_setup_attackers (self, king, enemies) & enemies; aimed;)
    {
      ChessBitboard shield =
          chess_between (king, chess_bitboard_pop (&aimed)) & self->by_color[color];

      if (!(shield & (shield - 1)))
        pinned |= shield;
    }
  return pinned;
}

ChessRole
chess_setup_captured_role (const ChessSetup *self, ChessMove move)
{
  if (chess_move_kind (move) == CHESS_MOVE_EN_PASSANT)
    return CHESS_PAWN;
  if (!(self->by_color[chess_color_other (self->turn)] & chess_bit (chess_move_to (move))))
    return CHESS_NO_ROLE;
  return chess_setup_role_at (self, chess_move_to (move));
}

int
chess_setup_balance (const ChessSetup *self, ChessColor color)
{
  int balance = 0;

  for (ChessRole role = CHESS_PAWN; role < CHESS_KING; role++)
    balance += chess_role_points (role) *
               (chess_bitboard_count (chess_setup_pieces (self, color, role)) -
                chess_bitboard_count (chess_setup_pieces (self, chess_color_other (color), role)));
  return balance;
}

/* The counters stop at their largest value rather than wrap round. */
static void
count_move (ChessSetup *self, bool irreversible)
{
  self->halfmove_clock += self->halfmove_clock < UINT16_MAX;
  self->move_number += self->turn == CHESS_BLACK && self->move_number < UINT16_MAX;
  if (irreversible)
    self->halfmove_clock = 0;
}

void
chess_setup_play (ChessSetup *self, ChessMove move)
{
  count_move (self, (self->by_role[CHESS_PAWN] & chess_bit (chess_move_from (move))) |
                        (self->by_color[!self->turn] & chess_bit (chess_move_to (move))));
  chess_play (self, self, self->turn, move);
}

void
chess_setup_pass (ChessSetup *self)
{
  count_move (self, false);
  self->turn = chess_color_other (self->turn);
  self->en_passant = self->skipped = CHESS_NO_SQUARE;
}

bool
chess_setup_same (const ChessSetup *a, const ChessSetup *b)
{
  return memcmp (a->by_color, b->by_color, sizeof a->by_color) == 0 &&
         memcmp (a->by_role, b->by_role, sizeof a->by_role) == 0 && a->turn == b->turn &&
         a->castling == b->castling && a->en_passant == b->en_passant;
}

uint64_t
chess_setup_hash (const ChessSetup *self)
{
  const ChessBitboard *roles = self->by_role;

  /* Three sets tell the six roles apart, and castling rights leave the middle ranks spare. */
  const uint64_t words[] = {
    roles[CHESS_PAWN] | roles[CHESS_BISHOP] | roles[CHESS_QUEEN],
    roles[CHESS_KNIGHT] | roles[CHESS_BISHOP] | roles[CHESS_KING],
    roles[CHESS_ROOK] | roles[CHESS_QUEEN] | roles[CHESS_KING],
    self->by_color[CHESS_WHITE],
    self->castling | (uint64_t) self->en_passant << 8 | (uint64_t) self->turn << 16,
  };
  uint64_t hash = 0;

  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    hash = chess_random_next (&(ChessRandom){ hash ^ words[i] });
  return hash;
}
