#include "store/progress.h"

#define HOUR ((gint64) 3600)
#define MAX_SLIPS 9999

/* So that what was missed one afternoon is ready the next morning. */
#define EARLY (8 * HOUR)

/* No time zone, and no clock that has merely drifted, is further ahead than this. */
#define CLOCK_SLACK (24 * HOUR)
#define LONG_AGO 1

static const int days_to_wait[] = { 1, 3, 7, 21 };

#define N_WAITS ((int) G_N_ELEMENTS (days_to_wait))

gint64
chess_find_end_of_day (gint64 now)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (now);

  if (time == NULL)
    return now;
  return now + HOUR * (24 - g_date_time_get_hour (time)) -
         (gint64) 60 * g_date_time_get_minute (time) - g_date_time_get_second (time) - 1;
}

/* In that order, since the time zone is slow to ask. */
static gboolean
is_due_today (const ChessProgress *self, gint64 now)
{
  return chess_progress_is_due (self, now) || (self->due != 0 && self->due < now + 24 * HOUR &&
                                               self->due <= chess_find_end_of_day (now));
}

void
chess_progress_record (ChessProgress *self, int stars, int slips, gint64 now)
{
  if (slips > 0 || is_due_today (self, now))
    {
      self->streak = slips > 0 ? 0 : self->streak + 1;
      self->due = self->streak < N_WAITS ? now + HOUR * 24 * days_to_wait[self->streak] - EARLY : 0;
      if (slips > 0)
        self->due = MAX (self->due, chess_find_end_of_day (now) + 1);
    }
  self->stars = MAX (self->stars, stars);
  self->slips += slips;
  self->done = now;
  chess_progress_clamp (self);
}

void
chess_progress_add_attempt (ChessProgress *self, const ChessAttempt *attempt)
{
  if (attempt->answer_shown)
    self->shown = attempt->time;

  if (attempt->stars > 0)
    {
      if (self->stars == 0)
        self->learnt = attempt->time;
      chess_progress_record (self, attempt->stars, attempt->slips, attempt->time);
      self->open_slips = self->open_hints = 0;
    }
  else if (attempt->slips > 0 || attempt->hints > 0)
    {
      gint64 done = self->done;

      chess_progress_record (self, 0, MAX (attempt->slips, 1), attempt->time);
      self->done = done;
      self->open_slips = MIN (self->open_slips + attempt->slips, MAX_SLIPS);
      self->open_hints = MIN (self->open_hints + attempt->hints, MAX_SLIPS);
    }
}

/* Whether practice is further off than the wait for it, as after a slip on a clock that was ahead.
 */
static gboolean
is_planned_ahead (const ChessProgress *self, gint64 now)
{
  return self->due > now + HOUR * 24 * days_to_wait[MIN (self->streak, N_WAITS - 1)] + CLOCK_SLACK;
}

gboolean
chess_progress_is_due (const ChessProgress *self, gint64 now)
{
  return self->due != 0 && (self->due <= now || is_planned_ahead (self, now));
}

void
chess_progress_correct_dates (ChessProgress *self, gint64 now)
{
  if (is_planned_ahead (self, now))
    self->due = LONG_AGO;
  if (self->done > now + CLOCK_SLACK)
    self->done = LONG_AGO;
  if (self->learnt > now + CLOCK_SLACK)
    self->learnt = LONG_AGO;
  if (self->shown > now + CLOCK_SLACK)
    self->shown = LONG_AGO;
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
