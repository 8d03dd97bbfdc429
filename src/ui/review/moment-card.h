/* An error as a small board and a sentence. It activates review.show-move. */

#pragma once

#include <adwaita.h>

#include "model/game-review.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MOMENT_CARD (chess_moment_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessMomentCard, chess_moment_card, CHESS, MOMENT_CARD, GtkButton)

GtkWidget *chess_moment_card_new (ChessGameReview *review, int ply);

G_END_DECLS
