/* Static exchange evaluation. */

#include "engine/exchange.h"

/* Each capture removes a piece, and a set-up may have one on every square. */
#define MAX_CAPTURES CHESS_N_SQUARES

static ChessRole
cheapest_role (const ChessSetup *setup, ChessBitboard pieces)
{
  ChessRole role = CHESS_PAWN;

  while (!(setup->by_role[role] & pieces))
    role++;
  return role;
}

/* What @color gains by starting on @square, where @victim stands. It may decline, so at least 0. */
static int
capture_gain (const ChessSetup *setup,
              ChessSquare square,
              ChessRole victim,
              ChessColor color,
              ChessBitboard occupied)
{
  bool promotes = chess_bit (square) & (CHESS_RANK_SQUARES (0) | CHESS_RANK_SQUARES (7));
  int gains[MAX_CAPTURES], count = 0, gain = 0;

  for (;; color = chess_color_other (color))
    {
      ChessBitboard attackers = chess_setup_attackers (setup, square, occupied) & occupied;
      ChessBitboard own = attackers & setup->by_color[color];
      ChessRole role;

      if (!own)
        break;
      role = cheapest_role (setup, own);
      if (role == CHESS_KING && attackers != own)
        break;

      occupied ^= chess_bit (chess_bitboard_first (own & setup->by_role[role]));
      gains[count] = chess_exchange_role_value (victim);
      victim = role == CHESS_PAWN && promotes ? CHESS_QUEEN : role;
      gains[count++] += chess_exchange_role_value (victim) - chess_exchange_role_value (role);
    }

  while (count-- > 0)
    gain = gains[count] > gain ? gains[count] - gain : 0;
  return gain;
}

int
chess_exchange_move (const ChessSetup *setup, ChessMove move)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);
  ChessBitboard occupied = chess_setup_occupied (setup) & ~chess_bit (from) & ~chess_bit (to);
  ChessRole role = chess_setup_role_at (setup, from);
  int gain = chess_exchange_role_value (chess_setup_captured_role (setup, move));

  switch (chess_move_kind (move))
    {
    case CHESS_MOVE_CASTLE:
      return 0;
    case CHESS_MOVE_EN_PASSANT:
      occupied &= ~chess_bit (chess_square (chess_square_file (to), chess_square_rank (from)));
      break;
    case CHESS_MOVE_PROMOTION:
      role = chess_move_promotion (move);
      gain += chess_exchange_role_value (role) - chess_exchange_role_value (CHESS_PAWN);
      break;
    case CHESS_MOVE_NORMAL:
      break;
    }

  if (role == CHESS_KING)
    return gain;
  return gain - capture_gain (setup, to, role,
                              chess_color_other (chess_setup_color_at (setup, from)), occupied);
}

int
chess_exchange_square (const ChessSetup *setup, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (setup, square);

  if (role >= CHESS_KING)
    return 0;
  return capture_gain (setup, square, role,
                       chess_color_other (chess_setup_color_at (setup, square)),
                       chess_setup_occupied (setup) & ~chess_bit (square));
}
