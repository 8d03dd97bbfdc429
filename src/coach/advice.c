/* Advice as a plain value. */

#include "coach/advice.h"

bool
chess_advice_is_missed (const ChessAdvice *self)
{
  return self->n_facts > 0 && self->facts[0].kind >= CHESS_FACT_MISSED_CAPTURE &&
         self->facts[0].kind <= CHESS_FACT_MISSED_RUN;
}

const char *
chess_cause_to_string (ChessCause cause)
{
  static const char *const names[CHESS_N_CAUSES] = {
    [CHESS_CAUSE_NONE] = "none",
    [CHESS_CAUSE_HANGS] = "hangs",
    [CHESS_CAUSE_IGNORES_THREAT] = "ignores-threat",
    [CHESS_CAUSE_UNGUARDS] = "unguards",
    [CHESS_CAUSE_BAD_TRADE] = "bad-trade",
    [CHESS_CAUSE_ALLOWS_TACTIC] = "allows-tactic",
    [CHESS_CAUSE_ALLOWS_MATE] = "allows-mate",
    [CHESS_CAUSE_ALLOWS_PROMOTION] = "allows-promotion",
    [CHESS_CAUSE_MISSES_CAPTURE] = "misses-capture",
    [CHESS_CAUSE_MISSES_TACTIC] = "misses-tactic",
    [CHESS_CAUSE_MISSES_MATE] = "misses-mate",
    [CHESS_CAUSE_MISSES_PROMOTION] = "misses-promotion",
    [CHESS_CAUSE_STALEMATE] = "stalemate",
    [CHESS_CAUSE_DRAW] = "draw",
    [CHESS_CAUSE_KING_SAFETY] = "king-safety",
    [CHESS_CAUSE_DEVELOPMENT] = "development",
    [CHESS_CAUSE_ACTIVITY] = "activity",
    [CHESS_CAUSE_PAWNS] = "pawns",
  };

  return names[cause];
}
