/* How one step of a lesson has gone for a learner, and when to practise it: a function of where
 * they began and their attempts since. Times are Unix times. */

#pragma once

#include "store/attempt.h"

G_BEGIN_DECLS

typedef struct
{
  int stars;   /* the best so far; 0 if it was never done */
  int slips;   /* wrong answers and hints, over every try */
  int streak;  /* practices without a slip, since the last slip */
  gint64 due;  /* when to practise it; 0 for never */
  gint64 done; /* when it was last done */

  /* Only attempts tell these. */
  int open_slips; /* those of the tries that were given up since it was last done */
  int open_hints;
  gint64 learnt; /* when it was first solved; 0 if that was before any attempt, or never */
  gint64 shown;  /* when its answer was last shown; 0 for never */
} ChessProgress;

/* A slip brings the step back the next day. Each clean practice after that lengthens the wait,
 * until it comes back no more. A clean try before the day that it is due does not count. */
void chess_progress_record (ChessProgress *self, int stars, int slips, gint64 now);

/* The same for @attempt, which need not have solved it. */
void chess_progress_add_attempt (ChessProgress *self, const ChessAttempt *attempt);

/* The last second of the local day of @now. What is due by then is today's work. */
gint64 chess_find_end_of_day (gint64 now);

gboolean chess_progress_is_due (const ChessProgress *self, gint64 now);

/* What is dated after @now was done on a wrong clock, so it counts as done long ago. */
void chess_progress_correct_dates (ChessProgress *self, gint64 now);

/* Keeps the better stars and the later plan for practice. The order does not matter, and merging
 * again changes nothing. */
void chess_progress_merge (ChessProgress *self, const ChessProgress *other);

/* Brings values from a file within their bounds. */
void chess_progress_clamp (ChessProgress *self);

G_END_DECLS
