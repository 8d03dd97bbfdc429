/* The UCI programs that can be played: those installed, and those that the user has added. */

#pragma once

#include <gtk/gtk.h>

#include "game/seat.h"

G_BEGIN_DECLS

/* An array of ChessSeat. Runs none of them. */
GArray *chess_engines_list (void);

gboolean chess_engines_is_added (const ChessSeat *seat);

/* Asks for a program, and adds it to the setting "engines" if it speaks UCI. */
void chess_engines_add (GtkWidget *owner);
void chess_engines_remove (const ChessSeat *seat);

G_END_DECLS
