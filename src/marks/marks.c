#include "marks/marks.h"

GArray *
chess_marks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ChessMark));
}

void
chess_marks_add (GArray *marks, ChessMarkShape shape, ChessMarkColor color, ChessBitboard squares)
{
  while (squares)
    {
      ChessSquare square = chess_bitboard_pop (&squares);
      ChessMark mark = { shape, color, square, square };

      g_array_append_val (marks, mark);
    }
}

void
chess_marks_add_arrow (GArray *marks, ChessMarkColor color, ChessSquare from, ChessSquare to)
{
  ChessMark mark = { CHESS_MARK_ARROW, color, from, to };

  if (from != CHESS_NO_SQUARE && to != CHESS_NO_SQUARE && from != to)
    g_array_append_val (marks, mark);
}
