/* While a live online game runs, no part of the app may help. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void chess_fair_play_set_live (gboolean live);

/* Why the coach and the engines are off, translated, or NULL when they are on. */
const char *chess_fair_play_get_ban (void);

/* TRUE if help is allowed. Otherwise says why not, over the window that holds @owner. */
gboolean chess_fair_play_check (GtkWidget *owner);

/* The same for help with one game, which is also refused while it is @running on Lichess. */
gboolean chess_fair_play_check_game (GtkWidget *owner, gboolean running);

/* Calls @on_ban with @object whenever a ban begins, for as long as @object lives. */
void chess_fair_play_watch (gpointer object, GCallback on_ban);

G_END_DECLS
