/* The coach's advice as drawings on the board. */

#include "ui/review/advice-marks.h"

void
chess_marks_add_advice (GArray *marks, const ChessAdvice *advice)
{
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_GREEN, advice->rings & ~advice->danger_rings);
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_RED, advice->danger_rings);
  for (int i = 0; i < advice->n_arrows; i++)
    {
      const ChessAdviceArrow *arrow = &advice->arrows[i];

      chess_marks_add_arrow (marks, arrow->danger ? CHESS_MARK_RED : CHESS_MARK_GREEN, arrow->from,
                             arrow->to);
    }
}
