#include "learn/feedback.h"

#include "words/names.h"

ChessFeedback *
chess_feedback_new (ChessFeedbackKind kind)
{
  ChessFeedback *self = g_new0 (ChessFeedback, 1);

  self->kind = kind;
  self->marks = chess_marks_new ();
  self->reason = chess_marks_new ();
  return self;
}

void
chess_feedback_free (ChessFeedback *self)
{
  g_free (self->text);
  g_free (self->moves_text);
  g_array_unref (self->marks);
  g_array_unref (self->reason);
  g_free (self);
}

void
chess_feedback_show_moves (ChessFeedback *self,
                           const ChessSetup *setup,
                           ChessMove move,
                           ChessMove reply)
{
  const ChessSetup *after = &self->scenes[0].setup;
  g_autofree char *first = chess_describe_move (setup, move);
  g_autofree char *second = NULL;

  self->scenes[self->n_scenes++] = (ChessStepScene){ chess_setup_after (setup, move), move };
  if (reply != CHESS_NO_MOVE)
    {
      self->scenes[self->n_scenes++] = (ChessStepScene){ chess_setup_after (after, reply), reply };
      second = chess_describe_move (after, reply);
    }
  self->moves_text = g_strjoin (" ", first, second, NULL);
}
