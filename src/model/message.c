#include "model/message.h"

#include "learn/ouk.h"
#include "marks/marks.h"
#include "marks/refusals.h"
#include "words/advice/advice.h"
#include "words/rules.h"

static char *
join (const char *first, const char *second)
{
  return g_strstrip (g_strjoin (" ", first ? first : "", second ? second : "", NULL));
}

ChessMessage *
chess_message_new (ChessMessageTone tone, const char *first, const char *second)
{
  ChessMessage *self = g_new0 (ChessMessage, 1);

  self->tone = tone;
  self->text = join (first, second);
  self->marks = chess_marks_new ();
  self->line = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  return self;
}

ChessMessage *
chess_message_new_for_advice (ChessMessageTone tone, const char *lead, const ChessAdvice *advice)
{
  g_autofree char *sentences = chess_describe_advice (advice);
  ChessMessage *self = chess_message_new (tone, lead, sentences);

  chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                   advice->rings & ~advice->danger_rings);
  chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_RED, advice->danger_rings);
  for (int i = 0; i < advice->n_arrows; i++)
    {
      const ChessAdviceArrow *arrow = &advice->arrows[i];

      chess_marks_add_arrow (self->marks, arrow->danger ? CHESS_MARK_RED : CHESS_MARK_GREEN,
                             arrow->from, arrow->to);
    }
  return self;
}

ChessMessage *
chess_message_new_for_refusal (const ChessSetup *setup,
                               const ChessRefusal *refusal,
                               gboolean knows_ouk)
{
  const char *ouk = knows_ouk ? chess_ouk_describe_refusal (setup, refusal) : NULL;
  g_autofree char *text = ouk != NULL ? g_strdup (ouk) : chess_describe_refusal (refusal);
  ChessMessage *self = chess_message_new (CHESS_MESSAGE_WARNING, text, NULL);

  self->topic = ouk != NULL ? "ouk" : chess_refusal_get_topic (refusal);
  chess_marks_add_refusal (self->marks, setup, refusal);
  return self;
}

void
chess_message_free (ChessMessage *self)
{
  g_free (self->text);
  g_array_unref (self->marks);
  g_array_unref (self->line);
  g_free (self);
}

void
chess_message_append (ChessMessage *self, const char *text)
{
  g_autofree char *start = self->text;

  self->text = join (start, text);
}

void
chess_message_set_line (ChessMessage *self,
                        const ChessSetup *start,
                        const ChessMove *moves,
                        int n_moves)
{
  self->line_start = *start;
  g_array_set_size (self->line, 0);
  g_array_append_vals (self->line, moves, n_moves);
}
