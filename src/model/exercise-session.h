/* One learner's way through a row of exercises: a lesson, the placement check, practice, puzzles or
 * the errors of a game. Every try becomes an attempt in their record, also one that is given up,
 * except that a puzzle or an error is recorded only until it is solved.
 *
 * Properties, all read-only:
 *   title (string): translated.
 *
 * Signals:
 *   started (): a new try began.
 *   answered (const ChessFeedback *): it lasts until the next one.
 *   finished (): the learner went on from the last step.
 */

#pragma once

#include "learn/runner.h"
#include "model/course-progress.h"
#include "model/exercise-source.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EXERCISE_SESSION (chess_exercise_session_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessExerciseSession, chess_exercise_session, CHESS, EXERCISE_SESSION, GObject)

/* How the exercises first went. Those that were never answered or skipped are only counted. */
typedef struct
{
  guint count;
  guint solved; /* with no wrong answer and no hint */
  guint helped; /* solved after either */
  guint missed; /* skipped, shown, or not yet solved after either */
} ChessExerciseSummary;

/* Each is for the model's current learner, and waits for chess_exercise_session_start(). */
ChessExerciseSession *chess_exercise_session_new (ChessModel *model, ChessExerciseSource *source);
ChessExerciseSession *chess_exercise_session_new_for_lesson (ChessModel *model,
                                                             ChessCourseProgress *progress,
                                                             const ChessLesson *lesson);

/* NULL when nothing is due. */
ChessExerciseSession *chess_exercise_session_new_for_practice (ChessModel *model,
                                                               ChessCourseProgress *progress);

/* Asks for better moves than the @count errors played from @plies. */
ChessExerciseSession *
chess_exercise_session_new_for_review (ChessGameReview *review, const int *plies, int count);

ChessLearner *chess_exercise_session_get_learner (ChessExerciseSession *self);

/* NULL unless it is a lesson or the placement check. */
const ChessLesson *chess_exercise_session_get_lesson (ChessExerciseSession *self);

/* 0 if there is no end to them. */
guint chess_exercise_session_count_steps (ChessExerciseSession *self);
gboolean chess_exercise_session_is_done (ChessExerciseSession *self, guint index);

ChessExerciseSummary chess_exercise_session_get_summary (ChessExerciseSession *self);

/* For a lesson that was interrupted at @index: the summary takes in the steps as they are stored.
 */
void chess_exercise_session_recall (ChessExerciseSession *self, guint index);

/* Where exercises are chosen along the way, none can be passed over. */
gboolean chess_exercise_session_can_start (ChessExerciseSession *self, guint index);

/* Each gives up the try that is open. One that has had no answer is recorded only by skipping.
 * Where exercises are chosen along the way, "started" comes later. */
void chess_exercise_session_start (ChessExerciseSession *self, guint index);
void chess_exercise_session_next (ChessExerciseSession *self);
void chess_exercise_session_stop (ChessExerciseSession *self);

/* These end it early: after the newest exercise, or now. */
void chess_exercise_session_make_last (ChessExerciseSession *self);
void chess_exercise_session_finish (ChessExerciseSession *self);

/* The step that was started last, which may be NULL before the first; and its runner, which is NULL
 * while stopped. */
guint chess_exercise_session_get_index (ChessExerciseSession *self);
const ChessStep *chess_exercise_session_get_step (ChessExerciseSession *self);
const ChessRunner *chess_exercise_session_get_runner (ChessExerciseSession *self);

/* Whether a try is open, and no answer is being judged. Otherwise answers are ignored. */
gboolean chess_exercise_session_is_ready (ChessExerciseSession *self);

void chess_exercise_session_submit (ChessExerciseSession *self, ChessAnswer answer);

/* Records a move that the rules refused. */
void chess_exercise_session_refuse (ChessExerciseSession *self, const ChessMoveAttempt *move);

G_END_DECLS
