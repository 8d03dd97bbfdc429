/* A run of steps around a board: a lesson, the placement check or practice.
 *
 * Signals:
 *   step-shown (const ChessStep *)
 *   step-done (const ChessStep *, int stars, int slips)
 *   finished (): the learner went on from the last step.
 */

#pragma once

#include <adwaita.h>

#include "ui/learn/standing.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LESSON_VIEW (chess_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessLessonView, chess_lesson_view, CHESS, LESSON_VIEW, GtkWidget)

/* Shows step @first of @steps, with dots for those that @standing has done; it may be NULL. The
 * steps must last until chess_lesson_view_stop(). @topic may be NULL. */
void chess_lesson_view_start (ChessLessonView *self,
                              const char *title,
                              const char *topic,
                              GPtrArray *steps,
                              guint first,
                              const ChessStanding *standing);
void chess_lesson_view_stop (ChessLessonView *self);

/* For each step, its best stars: 0 if it is not done. */
const int *chess_lesson_view_get_stars (ChessLessonView *self);

G_END_DECLS
