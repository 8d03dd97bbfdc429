/* How far one learner has come in one course: our own, or a teacher's file.
 *
 * Properties, all read-only:
 *   file-name (string): NULL for our own course.
 *   fraction (double), summary (string): the lessons that are done, as in "Lessons done: 3 of 45".
 *
 * Signals:
 *   changed (): the learner's progress did, or their score against an opponent.
 */

#pragma once

#include "model/learner.h"
#include "model/standing.h"

G_BEGIN_DECLS

#define CHESS_TYPE_COURSE_PROGRESS (chess_course_progress_get_type ())
G_DECLARE_FINAL_TYPE (ChessCourseProgress, chess_course_progress, CHESS, COURSE_PROGRESS, GObject)

ChessCourseProgress *chess_course_progress_new (ChessLearner *learner);

/* Takes @course, which was read from @file. */
ChessCourseProgress *
chess_course_progress_new_for_file (ChessLearner *learner, ChessCourse *course, GFile *file);

const ChessCourse *chess_course_progress_get_course (ChessCourseProgress *self);
ChessLearner *chess_course_progress_get_learner (ChessCourseProgress *self);

/* For the functions of model/standing.h. Lent until the main loop runs. */
ChessTrack chess_course_progress_get_track (ChessCourseProgress *self);

double chess_course_progress_get_fraction (ChessCourseProgress *self);
char *chess_course_progress_dup_summary (ChessCourseProgress *self);

/* What a step's progress is stored under. A file's steps are kept apart from ours by its name. */
char *chess_course_progress_dup_item (ChessCourseProgress *self, const ChessStep *step);
const ChessProgress *chess_course_progress_get_step (ChessCourseProgress *self,
                                                     const ChessStep *step);

/* The first step that is not done, or 0 if all are. The placement check wants three stars. */
guint chess_course_progress_find_step (ChessCourseProgress *self, const ChessLesson *lesson);

ChessStanding chess_course_progress_get_standing (ChessCourseProgress *self, const ChessStop *stop);

/* See chess_standing_find_next(). */
const ChessStop *chess_course_progress_get_next (ChessCourseProgress *self);

/* The learner has come to the end of @stop. It keeps the best of its @stars, unless it is a lesson,
 * which has those of its steps. The end of a side trip ticks off the lessons that it stands for. */
void chess_course_progress_finish (ChessCourseProgress *self, const ChessStop *stop, int stars);

/* A few ChessSteps to practise at @now: those that are due, and those given up after a slip. */
GPtrArray *chess_course_progress_list_due (ChessCourseProgress *self, gint64 now);

/* The few ChessLessons with most slips in steps that are still being practised, hardest first. */
GPtrArray *chess_course_progress_list_hard (ChessCourseProgress *self);

/* Ticks off the lessons that the placement check lets the learner skip, with the stops that only
 * practise them, and counts those lessons. The next stop is then the first gap. */
guint chess_course_progress_apply_placement (ChessCourseProgress *self);

/* The last opponent on the path before the next stop, or else the first. NULL if it has none. */
const ChessStop *chess_course_progress_suggest_opponent (ChessCourseProgress *self);

/* Where the learner is in this course: a step's key, CHESS_PLACE_PRACTICE, or NULL for the path. */
#define CHESS_PLACE_PRACTICE "practice"
void chess_course_progress_set_place (ChessCourseProgress *self, const char *place);

/* Whether this is the course that they had open last. If so, lends their place in it. */
gboolean chess_course_progress_get_place (ChessCourseProgress *self, const char **place);

G_END_DECLS
