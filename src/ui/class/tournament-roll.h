/* Asks who plays in the round that is being paired. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-arbiter.h"

G_BEGIN_DECLS

void chess_ask_for_players (GtkWidget *owner, ChessArbiter *arbiter, ChessMeeting *meeting);

G_END_DECLS
