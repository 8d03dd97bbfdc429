/* One computer opponent: its picture, its name, how it plays and your record against it. */

#pragma once

#include <gtk/gtk.h>

#include "model/opponent-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_CARD (chess_opponent_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentCard, chess_opponent_card, CHESS, OPPONENT_CARD, GtkToggleButton)

/* Pressing it activates "settings.opponent" with the seat's id. */
GtkWidget *chess_opponent_card_new (ChessOpponentItem *item);

G_END_DECLS
