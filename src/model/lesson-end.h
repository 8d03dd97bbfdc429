/* What is said when a run of exercises on the path is over, and what is offered next. */

#pragma once

#include "model/course-progress.h"
#include "model/exercise-session.h"
#include "model/plan.h"

G_BEGIN_DECLS

typedef struct
{
  const char *heading;
  char *text;
  int stars;                  /* 0 when there is nothing to celebrate */
  const ChessLesson *lesson;  /* that was passed; may be NULL */
  const ChessStop *next;      /* NULL leads to a game instead */
  gboolean first_game;        /* leads to the first game, whatever comes next */
  gboolean again;             /* @next is what has just been left unfinished */
  const ChessStop *way_round; /* offered beside it; may be NULL */
  gboolean asks_name;         /* all that the learner has been taught was taught here */
} ChessLessonEnd;

/* Records the end of @stop in @progress, and describes it. @stop is NULL for practice. */
ChessLessonEnd *chess_lesson_end_reach (ChessCourseProgress *progress,
                                        const ChessStop *stop,
                                        const ChessExerciseSummary *summary);
void chess_lesson_end_free (ChessLessonEnd *self);

/* Whether the end of @stop, in the course of @progress, is the end of one of @plan's tasks. */
gboolean
chess_stop_ends_task (const ChessStop *stop, ChessCourseProgress *progress, const ChessPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessLessonEnd, chess_lesson_end_free)

G_END_DECLS
