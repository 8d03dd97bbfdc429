/* Runs the coach's review of one game off the main loop. */

#pragma once

#include <gio/gio.h>

#include "coach/review.h"

G_BEGIN_DECLS

#define CHESS_TYPE_REVIEWER (chess_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (ChessReviewer, chess_reviewer, CHESS, REVIEWER, GObject)

/* Copies @game. */
ChessReviewer *chess_reviewer_new (const ChessHistory *game);

const ChessHistory *chess_reviewer_get_game (ChessReviewer *self);

/* For use once every move has been judged. */
const ChessReview *chess_reviewer_get_review (ChessReviewer *self);

/* Judges one more move; one call at a time. Finishing gives how many have been judged, or -1 when
 * cancelled. */
void chess_reviewer_step_async (ChessReviewer *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
int chess_reviewer_step_finish (ChessReviewer *self, GAsyncResult *result);

/* As chess_review_retry(). Finishing gives NULL when cancelled. */
void chess_reviewer_retry_async (ChessReviewer *self,
                                 int ply,
                                 ChessMove move,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
ChessReviewedMove *chess_reviewer_retry_finish (ChessReviewer *self, GAsyncResult *result);

G_END_DECLS
