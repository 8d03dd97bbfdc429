/* Questions about a board, answered the slow and plain way on the rules core. */

#include "probes.h"

#include <stdlib.h>

#define MAX_PROVED_MATE 3

ChessSetup
with_turn (const ChessSetup *setup, ChessColor color)
{
  ChessSetup turned = *setup;

  if (turned.turn != color)
    chess_setup_pass (&turned);
  return turned;
}

bool
has_piece (const ChessSetup *setup, ChessColor color, ChessRole role, ChessSquare square)
{
  return role < CHESS_NO_ROLE && chess_setup_pieces (setup, color, role) & chess_bit (square);
}

int
worth (const ChessSetup *setup, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (setup, square);

  return role == CHESS_KING ? 100 : chess_role_points (role);
}

ChessBitboard
coverers (const ChessSetup *setup, ChessColor color, ChessSquare square, ChessBitboard removed)
{
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup) & ~removed) &
         setup->by_color[color] & ~removed;
}

bool
covers (const ChessSetup *setup, ChessSquare from, ChessSquare to)
{
  return chess_setup_attackers (setup, to, chess_setup_occupied (setup)) & chess_bit (from);
}

int
count_covered (const ChessSetup *setup, ChessSquare from, ChessBitboard squares)
{
  int count = 0;

  for (squares &= ~setup->by_color[chess_setup_color_at (setup, from)]; squares;)
    count += covers (setup, from, chess_bitboard_pop (&squares));
  return count;
}

static bool
reaches (ChessMove move, ChessSquare square)
{
  return chess_move_landing (move) == square || (chess_move_kind (move) == CHESS_MOVE_EN_PASSANT &&
                                                 chess_move_taken_square (move) == square);
}

ChessMove
find_move (const ChessSetup *setup, ChessSquare from, ChessSquare to)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if ((from == CHESS_NO_SQUARE || chess_move_from (list.moves[i]) == from) &&
        reaches (list.moves[i], to))
      return list.moves[i];
  return CHESS_NO_MOVE;
}

int
count_profit (const ChessSetup *setup, ChessSquare square)
{
  ChessMoveList list;
  int most = 0;

  chess_setup_list_captures (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_taken_square (list.moves[i]) == square)
      {
        ChessSetup after = chess_setup_after (setup, list.moves[i]);
        int profit = worth (setup, square) - count_profit (&after, chess_move_to (list.moves[i]));

        if (profit > most)
          most = profit;
      }
  return most;
}

bool
can_mate (const ChessSetup *setup, int moves, ChessSquare square)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if ((square == CHESS_NO_SQUARE || chess_move_landing (list.moves[i]) == square) &&
          is_mated (&after, moves - 1))
        return true;
    }
  return false;
}

bool
is_mated (const ChessSetup *setup, int moves)
{
  ChessMoveList list;

  if (moves == 0 || chess_setup_count_moves (setup) == 0)
    return chess_setup_is_checkmate (setup);
  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count && moves < MAX_PROVED_MATE; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (!can_mate (&after, moves, CHESS_NO_SQUARE))
        return false;
    }
  return true;
}

bool
is_passed (const ChessSetup *setup, ChessSquare square)
{
  ChessColor color = chess_setup_color_at (setup, square);

  for (ChessBitboard pawns = chess_setup_pieces (setup, !color, CHESS_PAWN); pawns;)
    {
      ChessSquare pawn = chess_bitboard_pop (&pawns);

      if (abs (chess_square_file (pawn) - chess_square_file (square)) <= 1 &&
          chess_square_relative_rank (pawn, color) > chess_square_relative_rank (square, color))
        return false;
    }
  return has_piece (setup, color, CHESS_PAWN, square);
}

static void
walk (const ChessSetup *setup, ChessBitboard *seen)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (!((*seen | chess_setup_occupied (setup)) & chess_bit (chess_move_to (list.moves[i]))))
      {
        ChessSetup after = chess_setup_after (setup, list.moves[i]);

        *seen |= chess_bit (chess_move_to (list.moves[i]));
        chess_setup_pass (&after);
        walk (&after, seen);
      }
}

int
count_room (const ChessSetup *setup)
{
  ChessBitboard seen = chess_setup_pieces (setup, setup->turn, CHESS_KING);

  walk (setup, &seen);
  return chess_bitboard_count (seen);
}

int
off_centre (ChessSquare square)
{
  return abs (2 * chess_square_file (square) - 7) + abs (2 * chess_square_rank (square) - 7);
}
