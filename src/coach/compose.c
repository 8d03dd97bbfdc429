/* Builds advice, drawing each fact as it is added. */

#include "coach/compose.h"

#include "coach/reasons.h"
#include "coach/tactics.h"

static void
append (ChessAdvice *self, ChessFact fact)
{
  if (self->n_facts < CHESS_ADVICE_MAX_FACTS)
    self->facts[self->n_facts++] = fact;
  if (self->skill == CHESS_SKILL_NONE)
    self->skill = chess_fact_get_skill (fact.kind);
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
chess_advice_say (ChessAdvice *self, ChessFactKind kind)
{
  append (self, (ChessFact){ kind, CHESS_NO_ROLE });
}

void
chess_advice_add_piece (
    ChessAdvice *self, ChessFactKind kind, const ChessSetup *setup, ChessSquare square, bool danger)
{
  chess_advice_add (self, (ChessFact){ kind, chess_setup_role_at (setup, square), { square } },
                    danger);
}

/* A Chess960 king may castle without moving, so it is shown going to its rook, as it is played. */
static ChessSquare
get_destination (const ChessLineStep *step)
{
  return step->before->chess960 ? chess_move_to (step->move) : step->to;
}

void
chess_advice_draw_step (ChessAdvice *self, const ChessLineStep *step, bool danger)
{
  chess_advice_add_arrow (self, step->from, get_destination (step), danger);
}

void
chess_advice_add_move (ChessAdvice *self, ChessFactKind kind, const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0);

  append (self, (ChessFact){ kind, step.role, { step.from, get_destination (&step) } });
  chess_advice_draw_step (self, &step, false);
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

void
chess_advice_add_capture (
    ChessAdvice *self, ChessFactKind kind, const ChessSetup *setup, ChessMove capture, int ply)
{
  ChessSquare from = chess_move_from (capture);
  bool danger = kind == CHESS_FACT_THEY_TAKE;

  chess_advice_add (self,
                    (ChessFact){ kind,
                                 chess_setup_role_at (setup, from),
                                 { chess_move_taken_square (capture), from },
                                 chess_setup_captured_role (setup, capture),
                                 .ply = ply },
                    danger);
  chess_advice_add_arrow (self, from, chess_move_to (capture), danger);
}

void
chess_advice_show (ChessAdvice *self, const ChessLine *line, int plies)
{
  self->line_length = plies < line->length ? plies : line->length;
  for (int ply = 0; ply < self->line_length; ply++)
    self->line[ply] = line->moves[ply];
  self->material = chess_line_count_material (line, self->line_length);
}

const ChessFact *
chess_advice_find (const ChessAdvice *self, ChessFactKind kind)
{
  for (int i = 0; i < self->n_facts; i++)
    if (self->facts[i].kind == kind)
      return &self->facts[i];
  return NULL;
}
