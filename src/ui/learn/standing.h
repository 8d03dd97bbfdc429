/* Where a learner stands in a course, worked out from their progress. */

#pragma once

#include "learn/course.h"
#include "store/profile.h"

G_BEGIN_DECLS

typedef struct
{
  const ChessCourse *course;
  const ChessProfile *learner;
  const char *file_name; /* of a teacher's file; NULL for our own course */
} ChessStanding;

/* What progress is stored under, for a step's key or, to mark it skipped, a lesson's id. A file's
 * steps are kept apart from ours by its name. */
char *chess_standing_dup_key (const ChessStanding *self, const char *key);
const ChessProgress *chess_standing_get_progress (const ChessStanding *self, const char *key);

/* The first step that is not done, or 0 if all are. */
guint chess_standing_find_step (const ChessStanding *self, const ChessLesson *lesson);

/* 0 until every step is done, then 1 to 3: the average of its exercises. */
int chess_standing_rate (const ChessStanding *self, const ChessLesson *lesson);

/* Finished, or skipped after the placement check. */
gboolean chess_standing_is_done (const ChessStanding *self, const ChessLesson *lesson);

/* "Lessons done: 3 of 45", and that as a fraction. */
char *chess_standing_describe (const ChessStanding *self, double *fraction);

/* The first lesson not done, from the one worked on last. NULL when all are done. */
const ChessLesson *chess_standing_get_next (const ChessStanding *self);

/* One sitting's worth of the ChessSteps that are due for practice. */
GPtrArray *chess_standing_list_due (const ChessStanding *self);

/* The few ChessLessons with most slips in steps that are still being practised, hardest first. */
GPtrArray *chess_standing_list_hard (const ChessStanding *self);

G_END_DECLS
