/* Exercises that are all known from the start: the steps of a course or a drill, or the errors of a
 * game. */

#pragma once

#include "model/course-progress.h"
#include "model/exercise-source.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STEP_SOURCE (chess_step_source_get_type ())
G_DECLARE_FINAL_TYPE (ChessStepSource, chess_step_source, CHESS, STEP_SOURCE, GObject)

/* @steps are those of @lesson or, if that is NULL, some to practise. It keeps the learner's place
 * in the course. */
ChessExerciseSource *chess_step_source_new (ChessCourseProgress *course,
                                            const ChessLesson *lesson,
                                            const GPtrArray *steps);
ChessExerciseSource *
chess_step_source_new_for_review (ChessGameReview *review, const int *plies, int count);

/* Fresh positions of the ending that @method wins or holds. */
ChessExerciseSource *chess_step_source_new_for_drill (ChessMethod method);

/* NULL unless it is a lesson or the placement check. */
const ChessLesson *chess_step_source_get_lesson (ChessStepSource *self);

ChessExercise *chess_exercise_new_for_step (ChessCourseProgress *course, const ChessStep *step);

G_END_DECLS
