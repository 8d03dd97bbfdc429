/* One computer opponent: its picture, its name and how it plays. */

#pragma once

#include <gtk/gtk.h>

#include "game/seat.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_CARD (chess_opponent_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentCard, chess_opponent_card, CHESS, OPPONENT_CARD, GtkToggleButton)

/* Pressing it activates "settings.opponent" with the seat's id. */
GtkWidget *chess_opponent_card_new (const ChessSeat *seat);
const ChessSeat *chess_opponent_card_get_seat (ChessOpponentCard *self);

G_END_DECLS
