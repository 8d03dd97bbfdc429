/* Reviews the current learner's latest finished games in the background, one at a time, so that
 * their errors come back as exercises. It looks for work a while after the start, the end of a game
 * and a change of learner, and keeps out of the way of a running clock. It stops when the model
 * closes. */

#pragma once

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_REVIEWER (chess_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (ChessReviewer, chess_reviewer, CHESS, REVIEWER, GObject)

/* Milliseconds. It lets the start finish, and the Play page review a game that has just ended. */
#define CHESS_REVIEWER_DELAY 15000

/* @model is loaded. */
ChessReviewer *chess_reviewer_new (ChessModel *model, guint delay);

/* Whether it is neither at work nor waiting to look for some. */
gboolean chess_reviewer_is_idle (ChessReviewer *self);

G_END_DECLS
