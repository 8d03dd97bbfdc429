/* Builds advice, drawing each fact as it is added. */

#include "coach/compose.h"

#include "coach/tactics.h"

static void
append (ChessAdvice *self, ChessFact fact)
{
  if (self->n_facts < CHESS_ADVICE_MAX_FACTS)
    self->facts[self->n_facts++] = fact;
}

void
chess_advice_add_arrow (ChessAdvice *self, ChessSquare from, ChessSquare to, bool danger)
{
  for (int i = 0; i < self->n_arrows; i++)
    if (self->arrows[i].from == from && self->arrows[i].to == to)
      return;
  if (self->n_arrows < CHESS_ADVICE_MAX_ARROWS)
    self->arrows[self->n_arrows++] = (ChessAdviceArrow){ from, to, danger };
}

void
chess_advice_add (ChessAdvice *self, ChessFact fact, bool danger)
{
  append (self, fact);
  *(danger ? &self->danger_rings : &self->rings) |= chess_bit (fact.squares[0]);
}

void
chess_advice_add_move (ChessAdvice *self,
                       ChessFactKind kind,
                       const ChessSetup *setup,
                       ChessMove move)
{
  ChessSquare from = chess_move_from (move);
  /* A Chess960 king may castle without moving, so it is shown going to its rook, as it is played.
   */
  ChessSquare to = setup->chess960 ? chess_move_to (move) : chess_move_landing (move);

  append (self, (ChessFact){ kind, chess_setup_role_at (setup, from), { from, to } });
  chess_advice_add_arrow (self, from, to, kind == CHESS_FACT_REPLY);
}

bool
chess_advice_add_check (ChessAdvice *self, const ChessSetup *setup)
{
  ChessSquare king = chess_tactics_king (setup);
  ChessBitboard checkers = chess_setup_checkers (setup);

  if (!checkers)
    return false;
  chess_advice_add (self, (ChessFact){ CHESS_FACT_IN_CHECK, CHESS_KING, { king } }, true);
  while (checkers)
    chess_advice_add_arrow (self, chess_bitboard_pop (&checkers), king, true);
  return true;
}

bool
chess_advice_add_danger (ChessAdvice *self, const ChessSetup *setup, ChessSquare square)
{
  ChessMove capture = chess_tactics_cheapest_capture (setup, square);
  ChessSquare from = chess_move_from (capture);
  ChessFact fact = { CHESS_FACT_UNGUARDED, chess_setup_role_at (setup, square), { square, from } };

  if (capture == CHESS_NO_MOVE || fact.role == CHESS_NO_ROLE)
    return false;
  if (chess_tactics_is_guarded (setup, square))
    {
      if (chess_tactics_worth_at (setup, from) >= chess_tactics_worth_at (setup, square))
        return false;
      fact.kind = CHESS_FACT_OUTVALUED;
    }
  chess_advice_add (self, fact, true);
  chess_advice_add_arrow (self, from, square, true);
  return true;
}

const ChessFact *
chess_advice_find (const ChessAdvice *self, ChessFactKind kind)
{
  for (int i = 0; i < self->n_facts; i++)
    if (self->facts[i].kind == kind)
      return &self->facts[i];
  return NULL;
}
