/* A hand above the board that shows how a move is made. Its owner gives it the board's square. */

#pragma once

#include <gtk/gtk.h>

#include "core/setup.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HAND (chess_hand_get_type ())
G_DECLARE_FINAL_TYPE (ChessHand, chess_hand, CHESS, HAND, GtkWidget)

/* Carries a copy of the piece on @from to @to, twice, and goes. Where animations are off it stands
 * on the piece for a moment, with a trail to @to. */
void chess_hand_show (
    ChessHand *self, const ChessSetup *setup, ChessSquare from, ChessSquare to, bool flipped);

void chess_hand_hide (ChessHand *self);

G_END_DECLS
