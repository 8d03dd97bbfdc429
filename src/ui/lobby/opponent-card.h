/* One computer opponent: its picture, its name, how it plays and your record against it. */

#pragma once

#include <gtk/gtk.h>

#include "game/record.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_CARD (chess_opponent_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentCard, chess_opponent_card, CHESS, OPPONENT_CARD, GtkToggleButton)

/* Pressing it activates "settings.opponent" with the seat's id. */
GtkWidget *chess_opponent_card_new (const ChessSeat *seat);
const ChessSeat *chess_opponent_card_get_seat (ChessOpponentCard *self);

/* Counts the user's games against it among @records, and returns how many were won. */
int chess_opponent_card_show_record (ChessOpponentCard *self, GPtrArray *records);

/* Marks it as the one to try next. */
void chess_opponent_card_suggest (ChessOpponentCard *self);

G_END_DECLS
