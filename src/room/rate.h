/* A limit on how often something may happen. A zeroed one has all of its burst left. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  gint64 clear_at; /* the monotonic time at which the whole burst is back */
} ChessRate;

/* Allows @burst at once, and after that one in each @interval of microseconds. */
gboolean chess_rate_spend (ChessRate *self, gint64 amount, gint64 burst, gint64 interval);

G_END_DECLS
