/* A bulletin on paper: the round that it shows, and then the standings. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-bulletin.h"

G_BEGIN_DECLS

/* It prints the bulletin as it is now, which must have a round. */
GtkPrintOperation *chess_bulletin_print_new (ChessBulletin *bulletin);

/* Asks how to print, and reports any failure over @parent. */
void chess_print_bulletin (GtkWindow *parent, ChessBulletin *bulletin);

G_END_DECLS
