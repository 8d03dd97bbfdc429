/* Trying moves on a diagram. */

#include "book/sandbox.h"

ChessSandbox *
chess_sandbox_new (const ChessDiagram *diagram)
{
  ChessSandbox *self = g_new0 (ChessSandbox, 1);
  g_auto (GStrv) moves = g_strsplit (diagram->after, " ", -1);
  ChessPosition position;

  self->setup = diagram->start;
  if (chess_position_from_setup (&position, &diagram->start, NULL))
    self->history = chess_history_new (&position);

  for (char **move = moves; *move; move++)
    {
      ChessRefusal refusal;

      if (chess_sandbox_attempt_text (self, *move, &refusal) != CHESS_NOTATION_OK)
        g_critical ("A diagram follows the illegal move %s", *move);
    }
  return self;
}

void
chess_sandbox_free (ChessSandbox *self)
{
  g_clear_pointer (&self->history, chess_history_free);
  g_free (self);
}

void
chess_sandbox_play (ChessSandbox *self, ChessMove move)
{
  self->last_move = move;
  chess_setup_play (&self->setup, move);
  if (self->history)
    chess_history_push (self->history, move);
  else
    chess_setup_pass (&self->setup);
}

ChessNotationStatus
chess_sandbox_attempt_text (ChessSandbox *self, const char *text, ChessRefusal *refusal)
{
  ChessNotationStatus status = self->history
                                   ? chess_history_judge_text (self->history, text, refusal)
                                   : chess_setup_judge_text (&self->setup, text, refusal);

  if (status == CHESS_NOTATION_OK)
    chess_sandbox_play (self, refusal->move);
  return status;
}

ChessOutcome
chess_sandbox_get_outcome (const ChessSandbox *self)
{
  return self->history ? chess_history_get_outcome (self->history) : (ChessOutcome){ 0 };
}

ChessClaims
chess_sandbox_get_claims (const ChessSandbox *self)
{
  return self->history ? chess_history_get_claims (self->history) : 0;
}
