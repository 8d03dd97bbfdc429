#include "marks/endings.h"

/* One guard is enough for each square, and the nearest makes the shortest arrow. */
static ChessSquare
find_guard (ChessSquare square, ChessBitboard guards)
{
  ChessSquare best = chess_bitboard_pop (&guards);

  while (guards)
    {
      ChessSquare guard = chess_bitboard_pop (&guards);

      if (chess_bitboard_count (chess_between (guard, square)) <
          chess_bitboard_count (chess_between (best, square)))
        best = guard;
    }
  return best;
}

/* One arrow serves all the squares along it. On @check_line, that is the arrow of the check. */
static void
add_guard (GArray *marks, ChessSquare guard, ChessBitboard squares, ChessBitboard check_line)
{
  ChessBitboard ends = squares & ~check_line;

  while (squares)
    ends &= ~chess_between (guard, chess_bitboard_pop (&squares));
  while (ends)
    chess_marks_add_arrow (marks, CHESS_MARK_BLUE, guard, chess_bitboard_pop (&ends));
}

static void
add_trapped_king (GArray *marks, const ChessSetup *setup)
{
  ChessSquare king = chess_setup_king (setup, setup->turn);
  ChessBitboard own = setup->by_color[setup->turn], checkers = chess_setup_checkers (setup);
  ChessBitboard guarded[CHESS_N_SQUARES] = { 0 }, occupied, barred;

  if (king == CHESS_NO_SQUARE)
    return;

  /* The king cannot hide behind itself. */
  occupied = chess_setup_occupied (setup) & ~chess_bit (king);
  barred = chess_king_attacks (king) & own;
  for (ChessBitboard open = chess_king_attacks (king) & ~own; open;)
    {
      ChessSquare square = chess_bitboard_pop (&open);
      ChessBitboard guards = chess_setup_attackers (setup, square, occupied) & ~own;

      if (!guards)
        continue;
      guarded[find_guard (square, guards)] |= chess_bit (square);
      barred |= chess_bit (square);
    }

  for (ChessSquare guard = 0; guard < CHESS_N_SQUARES; guard++)
    add_guard (marks, guard, guarded[guard],
               checkers & chess_bit (guard) ? chess_line (guard, king) : 0);

  /* Red on one of the winner's pieces would read as a mistake. */
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_GREEN, checkers);
  for (ChessBitboard rest = checkers; rest;)
    chess_marks_add_arrow (marks, CHESS_MARK_GREEN, chess_bitboard_pop (&rest), king);
  if (!checkers)
    chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_YELLOW, chess_bit (king));
  chess_marks_add (marks, CHESS_MARK_CROSS, CHESS_MARK_RED,
                   barred & ~setup->by_color[chess_color_other (setup->turn)]);
}

void
chess_marks_add_ending (GArray *marks, const ChessSetup *setup, ChessEnding ending)
{
  ChessBitboard shown = setup->by_role[CHESS_KING];

  switch (ending)
    {
    case CHESS_ENDING_NONE:
      return;
    case CHESS_ENDING_CHECKMATE:
    case CHESS_ENDING_STALEMATE:
      add_trapped_king (marks, setup);
      return;
    case CHESS_ENDING_INSUFFICIENT_MATERIAL:
      shown = chess_setup_occupied (setup);
      break;
    case CHESS_ENDING_DEAD_POSITION:
      chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_RED, setup->by_role[CHESS_PAWN]);
      break;
    case CHESS_ENDING_TIMEOUT:
      shown &= setup->by_color[setup->turn];
      break;
    case CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL:
      shown = setup->by_color[chess_color_other (setup->turn)];
      break;
    default:
      /* The cause is not on the board, so the kings stand for the players. */
      break;
    }
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_BLUE, shown);
}
