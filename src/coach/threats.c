/* What the side to move should beware of. In this file @passed has the opponent to move. */

#include "coach/threats.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/tactics.h"

/* Naming a move and its effects takes up to this many facts, and half of that would mislead. */
#define FACTS_PER_MOVE 3

static bool
add_reply (ChessAdvice *advice, const ChessSetup *passed, ChessMove move)
{
  if (advice->n_facts + FACTS_PER_MOVE > CHESS_ADVICE_MAX_FACTS)
    return false;
  chess_advice_add_move (advice, CHESS_FACT_REPLY, passed, move);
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
        ChessMove capture = chess_tactics_cheapest_capture (passed, square);

        /* A guard may be pinned or outnumbered. */
        if (!chess_advice_add_danger (advice, passed, square) && !mate &&
            chess_tactics_exchange (passed, square) > 0 && add_reply (advice, passed, capture))
          chess_explain_material (advice, passed, capture, true);
      }
}

/* The first safe promotion or fork. */
static void
add_quiet_threat (ChessAdvice *advice, const ChessSetup *passed)
{
  ChessMoveList list;

  chess_setup_list_moves (passed, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];
      ChessSetup after = chess_setup_after (passed, move);
      ChessSquare to = chess_move_landing (move);
      bool promotes = chess_move_promotion (move) == CHESS_QUEEN;
      bool forks = chess_move_kind (move) == CHESS_MOVE_NORMAL &&
                   chess_tactics_is_fork (&after, to) &&
                   !(chess_setup_pinned (&after, passed->turn) & chess_bit (to));

      if ((promotes || forks) && chess_tactics_exchange (&after, to) == 0 &&
          add_reply (advice, passed, move))
        {
          chess_explain_material (advice, passed, move, true);
          if (forks)
            chess_explain_fork (advice, &after, to, chess_tactics_prey (&after, to), true);
          return;
        }
    }
}

ChessAdvice
chess_threats_find (const ChessPosition *position)
{
  ChessAdvice advice = { 0 };
  ChessSetup passed;
  ChessMove mate;

  if (chess_advice_add_check (&advice, &position->setup))
    return advice;

  passed = chess_tactics_passed (&position->setup);
  mate = chess_tactics_find_mate (&passed);
  if (mate != CHESS_NO_MOVE)
    {
      add_reply (&advice, &passed, mate);
      chess_explain_mate (&advice, &passed, mate, 1, true);
    }
  add_captures (&advice, &passed, mate != CHESS_NO_MOVE);
  if (mate == CHESS_NO_MOVE)
    add_quiet_threat (&advice, &passed);

  if (advice.n_facts == 0)
    advice.facts[advice.n_facts++] = (ChessFact){ CHESS_FACT_NO_THREAT, CHESS_NO_ROLE };
  return advice;
}
