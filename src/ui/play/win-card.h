/* The prize for a first win: the beaten opponent with a trophy, and the way on to the next one,
 * which activates "play.next". */

#pragma once

#include <gtk/gtk.h>

#include "game/seat.h"

G_BEGIN_DECLS

#define CHESS_TYPE_WIN_CARD (chess_win_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessWinCard, chess_win_card, CHESS, WIN_CARD, GtkBox)

/* Both are computer opponents; @next may be NULL. */
void
chess_win_card_set_opponents (ChessWinCard *self, const ChessSeat *beaten, const ChessSeat *next);

G_END_DECLS
