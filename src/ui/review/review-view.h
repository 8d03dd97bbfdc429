/* The coach's review of a game: a graph, a verdict on each move, and errors to put right.
 *
 * Signals:
 *   closed (): the user cancelled the review.
 */

#pragma once

#include <adwaita.h>

#include "core/history.h"

G_BEGIN_DECLS

#define CHESS_TYPE_REVIEW_VIEW (chess_review_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessReviewView, chess_review_view, CHESS, REVIEW_VIEW, AdwBin)

GtkWidget *chess_review_view_new (void);

/* Drops any earlier review and begins on a copy of @history, seen from @learner's side. The
 * moments to practise are @learner's, or with @both_sides either player's. */
void chess_review_view_start (ChessReviewView *self,
                              const ChessHistory *history,
                              ChessColor learner,
                              gboolean both_sides);

G_END_DECLS
