#include "store/progress.h"

#define HOUR ((gint64) 3600)
#define MAX_SLIPS 9999

/* So that what was missed one afternoon is ready the next morning. */
#define EARLY (8 * HOUR)

static const int days_to_wait[] = { 1, 3, 7, 21 };

#define N_WAITS ((int) G_N_ELEMENTS (days_to_wait))

void
chess_progress_record (ChessProgress *self, int stars, int slips, gint64 now)
{
  if (slips > 0 || chess_progress_is_due (self, now))
    {
      self->streak = slips > 0 ? 0 : self->streak + 1;
      self->due = self->streak < N_WAITS ? now + HOUR * 24 * days_to_wait[self->streak] - EARLY : 0;
    }
  self->stars = MAX (self->stars, stars);
  self->slips += slips;
  self->done = now;
  chess_progress_clamp (self);
}

gboolean
chess_progress_is_due (const ChessProgress *self, gint64 now)
{
  return self->due != 0 && self->due <= now;
}

static gboolean
is_later (const ChessProgress *self, const ChessProgress *other)
{
  if (self->done != other->done)
    return self->done > other->done;
  return self->due != other->due ? self->due > other->due : self->streak > other->streak;
}

void
chess_progress_merge (ChessProgress *self, const ChessProgress *other)
{
  /* A try that never met the other side's slip says nothing about practising it. */
  if (self->slips == 0 || (other->slips > 0 && is_later (other, self)))
    {
      self->streak = other->streak;
      self->due = other->due;
    }
  self->stars = MAX (self->stars, other->stars);
  self->slips = MAX (self->slips, other->slips);
  self->done = MAX (self->done, other->done);
}

void
chess_progress_clamp (ChessProgress *self)
{
  self->stars = CLAMP (self->stars, 0, 3);
  self->slips = CLAMP (self->slips, 0, MAX_SLIPS);
  self->streak = CLAMP (self->streak, 0, N_WAITS);
}
