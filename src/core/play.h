/* Making a move, inline so that the generator can specialise it by colour. Private to the core. */

#pragma once

#include "core/castling.h"

#define CHESS_ALWAYS_INLINE static inline __attribute__ ((always_inline))

/* The step from a square to the one ahead of it. */
static inline int
chess_forward (ChessColor color)
{
  return color == CHESS_WHITE ? 8 : -8;
}

static inline ChessBitboard
chess_advance (ChessColor color, ChessBitboard pawns)
{
  return color == CHESS_WHITE ? pawns << 8 : pawns >> 8;
}

/* The pawns of the side to move that can legally capture en passant on @square. */
ChessBitboard chess_setup_en_passant_takers (const ChessSetup *self, ChessSquare square);

/* Drops the castling rights that the pieces rule out, and derives en_passant from skipped. */
void chess_setup_settle_rights (ChessSetup *self);

/* Empties @to and moves whatever stands on @from there, without a branch to mispredict. */
CHESS_ALWAYS_INLINE void
chess_play_step (ChessSetup *after, const ChessSetup *before, ChessColor us, ChessMove move)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);
  ChessBitboard kept = ~(chess_bit (from) | chess_bit (to));

#pragma GCC unroll 6
  for (int role = 0; role < CHESS_N_ROLES; role++)
    after->by_role[role] = (before->by_role[role] & kept) | (before->by_role[role] >> from & 1)
                                                                << to;
  after->by_color[us] = (before->by_color[us] & kept) | chess_bit (to);
  after->by_color[!us] = before->by_color[!us] & kept;
}

/* Corrects what chess_play_step() did for the moves that are more than a step. */
CHESS_ALWAYS_INLINE void
chess_play_special (ChessSetup *self, ChessColor us, ChessMove move)
{
  ChessBitboard to = chess_bit (chess_move_to (move));

  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    {
      self->by_role[CHESS_PAWN] ^= to;
      self->by_role[CHESS_KNIGHT + (move >> 14)] |= to;
    }
  else if (chess_move_kind (move) == CHESS_MOVE_EN_PASSANT)
    {
      self->by_role[CHESS_PAWN] ^= chess_advance (!us, to);
      self->by_color[!us] ^= chess_advance (!us, to);
    }
  else
    {
      ChessBitboard king = chess_bit (chess_move_landing (move));
      ChessBitboard rook = chess_bit (chess_castle_rook_landing (move));

      self->by_role[CHESS_KING] ^= to ^ king;
      self->by_role[CHESS_ROOK] |= rook;
      self->by_color[us] ^= to ^ king ^ rook;
    }
}

/* Writes all of @after but the move counters. The two set-ups may be one. */
CHESS_ALWAYS_INLINE void
chess_play (ChessSetup *after, const ChessSetup *before, ChessColor us, ChessMove move)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);
  ChessBitboard touched = chess_bit (from) | chess_bit (to);
  bool double_step = (before->by_role[CHESS_PAWN] >> from & 1) & ((from ^ to) == 16);

  touched |= chess_home_rank (us) & -(before->by_role[CHESS_KING] >> from & 1);
  after->castling = before->castling & ~touched;
  chess_play_step (after, before, us, move);
  if (chess_move_kind (move) != CHESS_MOVE_NORMAL)
    chess_play_special (after, us, move);

  after->turn = !us;
  after->chess960 = before->chess960;
  after->en_passant = after->skipped = CHESS_NO_SQUARE;
  if (double_step)
    {
      ChessSquare skipped = from + chess_forward (us);

      after->skipped = skipped;
      if (chess_pawn_attacks (us, skipped) & chess_setup_pieces (after, !us, CHESS_PAWN) &&
          chess_setup_en_passant_takers (after, skipped))
        after->en_passant = skipped;
    }
}
