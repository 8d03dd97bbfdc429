/* Stops and their pictures: making and freeing them. */

#include "learn/stop.h"

ChessStop *
chess_stop_new (const char *id, ChessStopKind kind, int line)
{
  ChessStop *self = g_new0 (ChessStop, 1);

  self->id = g_strdup (id);
  self->kind = kind;
  self->line = line;
  return self;
}

void
chess_stop_free (ChessStop *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->text);
  g_clear_pointer (&self->picture, chess_picture_free);
  g_free (self);
}

ChessStopKind
chess_stop_get_look (const ChessStop *self)
{
  if (!self->lesson)
    return self->kind;

  for (guint i = 0; i < self->lesson->steps->len; i++)
    {
      const ChessStep *step = self->lesson->steps->pdata[i];

      if (!chess_goal_has (&step->goal, CHESS_GOAL_RACE))
        return CHESS_STOP_LESSON;
    }
  return CHESS_STOP_GAME;
}

ChessPicture *
chess_picture_new (void)
{
  ChessPicture *self = g_new0 (ChessPicture, 1);

  chess_setup_init (&self->setup);
  self->marks = chess_marks_new ();
  return self;
}

void
chess_picture_free (ChessPicture *self)
{
  g_array_unref (self->marks);
  g_free (self->sign);
  g_free (self);
}
