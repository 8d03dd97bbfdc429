#include "learn/guide.h"

#include "learn/referee.h"

#define ERRORS_WHEN_STUCK 2

ChessGuide
chess_guide_start (const ChessStep *step)
{
  return (ChessGuide){ step->guidance != CHESS_GUIDANCE_NONE && chess_referee_takes (step) };
}

gboolean
chess_guide_is_waiting (const ChessGuide *self)
{
  return self->active && !self->paused;
}

gboolean
chess_guide_notice (ChessGuide *self, ChessGuideEvent event)
{
  gboolean was_waiting = chess_guide_is_waiting (self);

  switch (event)
    {
    case CHESS_GUIDE_TOUCHED_STAR:
      return self->active;
    case CHESS_GUIDE_PAUSED:
      self->paused = TRUE;
      return was_waiting;
    case CHESS_GUIDE_ERRED:
      return ++self->errors >= ERRORS_WHEN_STUCK && self->active;
    default:
      self->errors = 0;
      return FALSE;
    }
}
