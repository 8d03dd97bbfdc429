/* What a tournament asks its teacher. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-arbiter.h"

G_BEGIN_DECLS

/* Who plays the next round, of the players and of the other pupils. */
void chess_ask_for_players (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting);

/* What becomes of each game that has no result. Adjourning one in the room closes the room. */
void chess_ask_to_stop_games (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting);

G_END_DECLS
