/* What the side to move should beware of. In this file @passed has the opponent to move. */

#include "coach/threats.h"

#include "coach/compose.h"
#include "coach/patterns.h"
#include "coach/tactics.h"

static bool
add_mate (ChessAdvice *advice, const ChessSetup *passed)
{
  ChessMove mate = chess_tactics_find_mate (passed);
  ChessSquare from = chess_move_from (mate), to = chess_move_landing (mate);

  if (mate == CHESS_NO_MOVE)
    return false;
  chess_advice_add (
      advice,
      (ChessFact){
          CHESS_FACT_THEY_MATE, chess_setup_role_at (passed, from), { to, from }, .number = 1 },
      true);
  chess_advice_add_arrow (advice, from, to, true);
  return true;
}

/* The pieces in danger, from the queen down. Beside a threat of mate, only the plain cases. */
static void
add_captures (ChessAdvice *advice, const ChessSetup *passed, bool mate)
{
  for (int role = CHESS_QUEEN; role >= CHESS_PAWN; role--)
    for (ChessBitboard own = chess_setup_pieces (passed, chess_color_other (passed->turn), role);
         own;)
      {
        ChessSquare square = chess_bitboard_pop (&own);

        /* A guard may be pinned or outnumbered. */
        if (!chess_advice_add_danger (advice, passed, square) && !mate &&
            chess_tactics_exchange (passed, square) > 0)
          chess_advice_add_capture (advice, CHESS_FACT_THEY_TAKE, passed,
                                    chess_tactics_cheapest_capture (passed, square), 0);
      }
}

static bool
add_promotion (ChessAdvice *advice, const ChessSetup *passed)
{
  ChessMoveList list;

  chess_setup_list_captures (passed, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (passed, list.moves[i]);
      ChessSquare from = chess_move_from (list.moves[i]), to = chess_move_to (list.moves[i]);

      if (chess_move_promotion (list.moves[i]) == CHESS_QUEEN &&
          chess_tactics_exchange (&after, to) == 0)
        {
          chess_advice_add_piece (advice, CHESS_FACT_THEY_PROMOTE, passed, from, true);
          chess_advice_add_arrow (advice, from, to, true);
          return true;
        }
    }
  return false;
}

static void
add_fork (ChessAdvice *advice, const ChessSetup *passed)
{
  ChessMove move = chess_tactics_find_forking_move (passed);
  ChessPattern fork;

  if (move == CHESS_NO_MOVE ||
      !chess_pattern_find_fork (passed, move, ~passed->by_role[CHESS_PAWN], &fork))
    return;
  chess_advice_add (advice,
                    (ChessFact){ CHESS_FACT_THEY_FORK,
                                 chess_setup_role_at (passed, chess_move_from (move)),
                                 { fork.attacker, fork.first, fork.second } },
                    true);
  chess_advice_add_arrow (advice, chess_move_from (move), fork.attacker, true);
  chess_advice_add_arrow (advice, fork.attacker, fork.first, true);
  chess_advice_add_arrow (advice, fork.attacker, fork.second, true);
}

ChessAdvice
chess_threats_find (const ChessPosition *position)
{
  ChessAdvice advice = { 0 };
  ChessSetup passed;
  bool mate;

  if (chess_advice_add_check (&advice, &position->setup))
    return advice;

  passed = chess_tactics_passed (&position->setup);
  mate = add_mate (&advice, &passed);
  add_captures (&advice, &passed, mate);
  if (!mate && !add_promotion (&advice, &passed))
    add_fork (&advice, &passed);

  if (advice.n_facts == 0)
    chess_advice_say (&advice, CHESS_FACT_NO_THREAT);
  return advice;
}
