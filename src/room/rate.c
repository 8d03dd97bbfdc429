#include "room/rate.h"

gboolean
chess_rate_spend (ChessRate *self, gint64 amount, gint64 burst, gint64 interval)
{
  gint64 now = g_get_monotonic_time ();
  gint64 clear_at = MAX (self->clear_at, now) + amount * interval;

  if (clear_at - now > burst * interval)
    return FALSE;
  self->clear_at = clear_at;
  return TRUE;
}
