/* When the puzzles that were missed, and the errors of games, come back: first as themselves, then
 * at growing intervals as fresh positions on the same skill. It is a function of the attempts
 * alone, taken in one at a time, oldest first. The steps of lessons have store/progress.h. */

#pragma once

#include "core/skill.h"
#include "store/attempt.h"

G_BEGIN_DECLS

/* To practise one that is not @fresh, record an attempt at its @item. For one that is, set a new
 * puzzle on its @skill in CHESS_ATTEMPT_MODE_REPEAT, or @item again if there is no such puzzle. */
typedef struct
{
  ChessAttemptKind kind; /* CHESS_ATTEMPT_PUZZLE or CHESS_ATTEMPT_MISTAKE */
  char *item;
  ChessSkill skill; /* its main one; may be none, and then it is never fresh */
  int rating;       /* of the puzzle; 0 for an error */
  gboolean fresh;
  int streak; /* the times that it has come back and been solved */
  gint64 missed, due;
} ChessRepeat;

typedef struct _ChessSchedule ChessSchedule;

/* @attempts are ChessAttempts, and may be NULL. */
ChessSchedule *chess_schedule_new (const GPtrArray *attempts);
void chess_schedule_free (ChessSchedule *self);
void chess_schedule_add (ChessSchedule *self, const ChessAttempt *attempt);

/* The ChessRepeats that are due at @now, the latest miss first. They are lent until the next
 * attempt is added. An error in a game is due at once. */
GPtrArray *chess_schedule_list_due (const ChessSchedule *self, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessSchedule, chess_schedule_free)

G_END_DECLS
