/* The first screen of a review: the story of the game in plain words, and its moments.
 *
 * Signals:
 *   push (GtkWidget *screen, const char *title): asks for @screen to cover what is showing. It
 *     may emit "closed" to be taken away again.
 *   closed (): the review was cancelled, or fair play ended it. What it pushed must go too.
 */

#pragma once

#include <adwaita.h>

#include "model/game-review.h"

G_BEGIN_DECLS

#define CHESS_TYPE_REVIEW_VIEW (chess_review_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessReviewView, chess_review_view, CHESS, REVIEW_VIEW, AdwBin)

/* Loads @review. If fair play refuses, it says why and closes. */
GtkWidget *chess_review_view_new (ChessGameReview *review);

G_END_DECLS
