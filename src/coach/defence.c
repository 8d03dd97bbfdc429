/* The danger that a move meets. */

#include "coach/compose.h"
#include "coach/principles.h"
#include "coach/tactics.h"

static bool
explain_stopped_mate (ChessAdvice *advice, const ChessLineStep *step, const ChessSetup *passed)
{
  ChessMove mate = chess_tactics_find_mate (passed);

  /* A check only puts the threat off. */
  if (mate == CHESS_NO_MOVE || chess_setup_checkers (step->after) ||
      chess_tactics_find_mate (step->after) != CHESS_NO_MOVE)
    return false;
  chess_advice_add_piece (advice, CHESS_FACT_STOPS_MATE, passed, chess_move_landing (mate), true);
  chess_advice_add_arrow (advice, chess_move_from (mate), chess_move_landing (mate), true);
  return true;
}

static bool
explain_rescue (ChessAdvice *advice, const ChessLineStep *step, const ChessSetup *passed)
{
  bool checks = chess_setup_checkers (step->after);
  ChessBitboard saved = 0;
  ChessSquare square;
  int most_left = 0;

  for (ChessBitboard own = passed->by_color[step->us] & ~passed->by_role[CHESS_KING]; own;)
    {
      ChessSquare was = chess_bitboard_pop (&own), now = was == step->from ? step->to : was;
      int left;

      if (!(step->after->by_color[step->us] & chess_bit (now)) ||
          !chess_tactics_attackers (passed, was) || (checks && was != step->from))
        continue;
      left = chess_tactics_exchange (step->after, now);
      if (was == step->from)
        left -= chess_role_points (step->taken);
      if (left > most_left)
        most_left = left;
      if (left <= 0 && chess_tactics_exchange (passed, was) > 0)
        saved |= chess_bit (was);
    }
  if (!saved)
    return false;

  /* Saving a pawn is not the point of a move that leaves a piece. */
  square = chess_tactics_most_valuable (passed, saved);
  if (most_left > chess_tactics_worth_at (passed, square))
    return false;
  chess_advice_add_piece (
      advice,
      square != step->from && chess_tactics_guards (step->after, square) & chess_bit (step->to) &&
              chess_tactics_attackers (step->after, square)
          ? CHESS_FACT_GUARDS
          : CHESS_FACT_RESCUES,
      passed, square, false);
  return true;
}

static bool
explain_stopped_fork (ChessAdvice *advice, const ChessLineStep *step, const ChessSetup *passed)
{
  ChessMove fork = chess_tactics_find_forking_move (passed);

  if (fork == CHESS_NO_MOVE || chess_setup_checkers (step->after) ||
      chess_tactics_find_forking_move (step->after) != CHESS_NO_MOVE)
    return false;
  chess_advice_add_piece (advice, CHESS_FACT_STOPS_FORK, passed, chess_move_to (fork), true);
  chess_advice_add_arrow (advice, chess_move_from (fork), chess_move_to (fork), true);
  return true;
}

bool
chess_defence_explain (ChessAdvice *advice, const ChessLineStep *step)
{
  ChessSetup passed;

  if (chess_setup_checkers (step->before))
    {
      chess_advice_add_piece (advice,
                              step->role == CHESS_KING || step->taken != CHESS_NO_ROLE
                                  ? CHESS_FACT_ESCAPES_CHECK
                                  : CHESS_FACT_BLOCKS_CHECK,
                              step->after, step->to, false);
      return true;
    }
  passed = chess_tactics_passed (step->before);
  return explain_stopped_mate (advice, step, &passed) || explain_rescue (advice, step, &passed) ||
         explain_stopped_fork (advice, step, &passed);
}
