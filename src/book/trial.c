/* Trying moves on a diagram. */

#include "book/trial.h"

ChessTrial *
chess_trial_new (const ChessDiagram *diagram)
{
  ChessTrial *self = g_new0 (ChessTrial, 1);
  g_auto (GStrv) moves = g_strsplit (diagram->after, " ", -1);
  ChessPosition position;

  self->setup = diagram->start;
  if (chess_position_from_setup (&position, &diagram->start, NULL))
    self->history = chess_history_new (&position);

  for (char **move = moves; *move; move++)
    {
      ChessRefusal refusal;

      if (chess_trial_attempt_text (self, *move, &refusal) != CHESS_NOTATION_OK)
        g_critical ("A diagram follows the illegal move %s", *move);
    }
  return self;
}

void
chess_trial_free (ChessTrial *self)
{
  g_clear_pointer (&self->history, chess_history_free);
  g_free (self);
}

void
chess_trial_play (ChessTrial *self, ChessMove move)
{
  self->last_move = move;
  chess_setup_play (&self->setup, move);
  if (self->history)
    chess_history_push (self->history, move);
  else
    chess_setup_pass (&self->setup);
}

ChessRefusal
chess_trial_judge (const ChessTrial *self, ChessMoveAttempt attempt)
{
  return self->history ? chess_history_judge (self->history, attempt)
                       : chess_setup_judge (&self->setup, attempt);
}

ChessNotationStatus
chess_trial_attempt_text (ChessTrial *self, const char *text, ChessRefusal *refusal)
{
  ChessNotationStatus status = self->history
                                   ? chess_history_judge_text (self->history, text, refusal)
                                   : chess_setup_judge_text (&self->setup, text, refusal);

  if (status == CHESS_NOTATION_OK)
    chess_trial_play (self, refusal->move);
  return status;
}

ChessOutcome
chess_trial_get_outcome (const ChessTrial *self)
{
  return self->history ? chess_history_get_outcome (self->history) : (ChessOutcome){ 0 };
}

ChessClaims
chess_trial_get_claims (const ChessTrial *self)
{
  return self->history ? chess_history_get_claims (self->history) : 0;
}
