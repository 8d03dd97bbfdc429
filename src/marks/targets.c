#include "marks/targets.h"

#include "core/refusal.h"

ChessTargets
chess_targets_find (const ChessSetup *setup, ChessSquare from)
{
  ChessTargets targets = { 0 };

  if (from == CHESS_NO_SQUARE)
    return targets;

  /* Asking the judge, not the move list, gives both ways to castle just where they work. */
  for (ChessSquare to = 0; to < CHESS_N_SQUARES; to++)
    {
      ChessRefusal refusal =
          chess_setup_judge (setup, (ChessMoveAttempt){ from, to, CHESS_NO_ROLE });

      if (refusal.reason != CHESS_REFUSAL_LEGAL)
        continue;
      targets.all |= chess_bit (to);
      if (chess_setup_captured_role (setup, refusal.move) != CHESS_NO_ROLE)
        targets.captures |= chess_bit (to);
      if (chess_move_kind (refusal.move) == CHESS_MOVE_PROMOTION)
        targets.promotions |= chess_bit (to);
    }
  return targets;
}
