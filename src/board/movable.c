#include "board/movable.h"

#include "core/refusal.h"

static ChessBitboard
find_pushes (ChessColor color, ChessSquare from)
{
  ChessBitboard pawn = chess_bit (from);

  if (color == CHESS_WHITE)
    return pawn << 8 | (chess_square_rank (from) == 1 ? pawn << 16 : 0);
  return pawn >> 8 | (chess_square_rank (from) == 6 ? pawn >> 16 : 0);
}

/* The king's steps of two squares. It may also castle by moving onto its rook. */
static ChessBitboard
find_castlings (const ChessSetup *setup, ChessColor color, ChessSquare king)
{
  ChessBitboard rooks = setup->castling & setup->by_color[color], squares = 0;

  while (rooks && !setup->chess960)
    squares |= chess_bit (chess_bitboard_pop (&rooks) > king ? king + 2 : king - 2);
  return squares;
}

/* A piece can follow one of its own side only onto a square where that one may be taken. */
static ChessBitboard
find_staying (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard staying = setup->by_color[color];

  for (ChessBitboard others = setup->by_color[setup->turn]; others;)
    {
      ChessSquare square = chess_bitboard_pop (&others);

      staying &= ~chess_attacks (chess_setup_role_at (setup, square), setup->turn, square,
                                 chess_setup_occupied (setup));
    }
  if (setup->en_passant != CHESS_NO_SQUARE)
    staying &= ~find_pushes (color, setup->en_passant);
  return staying;
}

/* They pass through other pieces, which may have gone by then, and say nothing of checks. */
static ChessTargets
foresee_targets (const ChessSetup *setup, ChessSquare from)
{
  ChessColor color = chess_color_other (setup->turn);
  ChessRole role = chess_setup_role_at (setup, from);
  ChessBitboard reach = chess_attacks (role, color, from, 0);

  if (role == CHESS_PAWN)
    reach |= find_pushes (color, from);
  if (role == CHESS_KING)
    reach |= find_castlings (setup, color, from);
  reach &= ~find_staying (setup, color);
  if (role == CHESS_KING)
    reach |= setup->castling & setup->by_color[color];
  return (ChessTargets){ .all = reach, .captures = reach & setup->by_color[setup->turn] };
}

void
chess_movable_init (ChessMovable *self, const ChessSetup *setup, ChessColor color)
{
  *self = (ChessMovable){ .pieces = setup->by_color[color], .waits = color != setup->turn };
  for (ChessBitboard pieces = self->pieces; pieces;)
    {
      ChessSquare from = chess_bitboard_pop (&pieces);

      self->targets[from] =
          self->waits ? foresee_targets (setup, from) : chess_targets_find (setup, from);
    }
}

void
chess_movable_limit (ChessMovable *self, ChessBitboard pieces, bool chooses)
{
  self->pieces &= pieces;
  for (ChessSquare from = 0; from < CHESS_N_SQUARES; from++)
    if (!(pieces & chess_bit (from)))
      self->targets[from] = (ChessTargets){ 0 };
    else if (!chooses)
      self->targets[from].promotions = 0;
}
