#include "game/analyst.h"

G_DEFINE_INTERFACE (ChessAnalyst, chess_analyst, G_TYPE_OBJECT)

static guint found_signal, failed_signal;

void
chess_engine_lines_add (ChessEngineLines *self, const ChessEngineLine *line)
{
  int place = self->count;

  for (int i = 0; i < self->count; i++)
    if (self->lines[i].moves[0] == line->moves[0])
      return;
  if (self->count == CHESS_MAX_ENGINE_LINES)
    return;

  for (; place > 0 && self->lines[place - 1].score < line->score; place--)
    self->lines[place] = self->lines[place - 1];
  self->lines[place] = *line;
  self->count++;
}

static void
chess_analyst_default_init (ChessAnalystInterface *iface)
{
  found_signal = g_signal_new ("found", CHESS_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", CHESS_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

void
chess_analyst_analyse (ChessAnalyst *self, const ChessHistory *history)
{
  g_return_if_fail (CHESS_IS_ANALYST (self));

  CHESS_ANALYST_GET_IFACE (self)->analyse (self, history);
}

void
chess_analyst_report (ChessAnalyst *self, const ChessEngineLines *lines)
{
  g_signal_emit (self, found_signal, 0, lines);
}

void
chess_analyst_fail (ChessAnalyst *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}
