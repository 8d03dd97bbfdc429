/* One player's story: a thing done well, and a thing to work on with its lesson. */

#pragma once

#include <adwaita.h>

#include "model/game-review.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STORY_VIEW (chess_story_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessStoryView, chess_story_view, CHESS, STORY_VIEW, AdwBin)

GtkWidget *chess_story_view_new (ChessGameReview *review, ChessColor side);

G_END_DECLS
