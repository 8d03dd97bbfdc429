/* Asks what happens to the games of a round that are not over when time is up. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-arbiter.h"

G_BEGIN_DECLS

void chess_ask_to_stop_games (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting);

G_END_DECLS
