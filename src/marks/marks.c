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

gboolean
chess_marks_toggle (GArray *marks, ChessMark mark)
{
  gboolean is_new = TRUE;

  for (guint i = marks->len; i-- > 0;)
    {
      const ChessMark *old = &g_array_index (marks, ChessMark, i);

      if (old->shape != mark.shape || old->from != mark.from || old->to != mark.to)
        continue;
      is_new &= old->color != mark.color;
      g_array_remove_index (marks, i);
    }
  if (is_new)
    g_array_append_val (marks, mark);
  return is_new;
}
