/* Starting positions, and the checks that make a set-up a position. */

#include "core/position.h"

#include "core/castling.h"

#define STANDARD_START 518

/* Puts a @role for each side on the home ranks' empty square number @index among @squares. */
static void
place_pair (ChessSetup *setup, ChessRole role, ChessBitboard squares, unsigned index)
{
  ChessBitboard empty = squares & chess_home_rank (CHESS_WHITE) & ~chess_setup_occupied (setup);
  int file = 0;

  for (unsigned i = 0; i <= index; i++)
    file = chess_square_file (chess_bitboard_pop (&empty));
  chess_setup_put (setup, chess_square (file, 0), CHESS_WHITE, role);
  chess_setup_put (setup, chess_square (file, 1), CHESS_WHITE, CHESS_PAWN);
  chess_setup_put (setup, chess_square (file, 6), CHESS_BLACK, CHESS_PAWN);
  chess_setup_put (setup, chess_square (file, 7), CHESS_BLACK, role);
}

void
chess_position_init_chess960 (ChessPosition *self, unsigned number)
{
  static const uint8_t knights[10][2] = { { 0, 1 }, { 0, 2 }, { 0, 3 }, { 0, 4 }, { 1, 2 },
                                          { 1, 3 }, { 1, 4 }, { 2, 3 }, { 2, 4 }, { 3, 4 } };
  ChessSetup *setup = &self->setup;

  chess_setup_init (setup);
  place_pair (setup, CHESS_BISHOP, ~CHESS_DARK_SQUARES, number % 4);
  place_pair (setup, CHESS_BISHOP, CHESS_DARK_SQUARES, number / 4 % 4);
  place_pair (setup, CHESS_QUEEN, UINT64_MAX, number / 16 % 6);
  place_pair (setup, CHESS_KNIGHT, UINT64_MAX, knights[number / 96 % 10][1]);
  place_pair (setup, CHESS_KNIGHT, UINT64_MAX, knights[number / 96 % 10][0]);
  place_pair (setup, CHESS_ROOK, UINT64_MAX, 0);
  place_pair (setup, CHESS_KING, UINT64_MAX, 0);
  place_pair (setup, CHESS_ROOK, UINT64_MAX, 0);
  setup->castling = setup->by_role[CHESS_ROOK];
  setup->chess960 = true;
}

void
chess_position_init_standard (ChessPosition *self)
{
  chess_position_init_chess960 (self, STANDARD_START);
  self->setup.chess960 = false;
}

static ChessPositionFault
find_placement_fault (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard kings = chess_setup_pieces (setup, color, CHESS_KING);
  ChessBitboard stranded = chess_setup_pieces (setup, color, CHESS_PAWN) & CHESS_END_RANK_SQUARES;

  if (!kings)
    return (ChessPositionFault){ CHESS_POSITION_NO_KING, color, 0 };
  if (chess_bitboard_count (kings) > 1)
    return (ChessPositionFault){ CHESS_POSITION_TOO_MANY_KINGS, color, kings };
  if (stranded)
    return (ChessPositionFault){ CHESS_POSITION_PAWN_ON_END_RANK, color, stranded };
  return (ChessPositionFault){ CHESS_POSITION_OK };
}

static ChessPositionFault
find_check_fault (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard kings = setup->by_role[CHESS_KING];
  ChessBitboard checkers =
      chess_setup_attackers (setup, chess_setup_king (setup, color), chess_setup_occupied (setup)) &
      setup->by_color[!color];

  if (checkers & kings)
    return (ChessPositionFault){ CHESS_POSITION_KINGS_ADJACENT, color, kings };
  if (checkers && color != setup->turn)
    return (ChessPositionFault){ CHESS_POSITION_WAITING_SIDE_IN_CHECK, color, checkers };
  return (ChessPositionFault){ CHESS_POSITION_OK };
}

static ChessPositionFault
find_count_fault (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard pawns = chess_setup_pieces (setup, color, CHESS_PAWN);

  if (chess_bitboard_count (pawns) > 8)
    return (ChessPositionFault){ CHESS_POSITION_TOO_MANY_PAWNS, color, pawns };
  if (chess_bitboard_count (setup->by_color[color]) > 16)
    return (ChessPositionFault){ CHESS_POSITION_TOO_MANY_PIECES, color, setup->by_color[color] };
  return (ChessPositionFault){ CHESS_POSITION_OK };
}

bool
chess_position_from_setup (ChessPosition *self, const ChessSetup *setup, ChessPositionFault *fault)
{
  /* Counts come last, so that a fault there means that the set-up is otherwise playable. */
  static ChessPositionFault (*const finders[]) (const ChessSetup *, ChessColor) = {
    find_placement_fault,
    find_check_fault,
    find_count_fault,
  };

  for (size_t i = 0; i < sizeof finders / sizeof *finders; i++)
    for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
      {
        ChessPositionFault found = finders[i](setup, color);

        if (found.status == CHESS_POSITION_OK)
          continue;
        if (fault)
          *fault = found;
        return false;
      }
  self->setup = *setup;
  return true;
}
