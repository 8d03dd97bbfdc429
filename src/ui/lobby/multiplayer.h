/* The way to Nearby, Class and Online, whose module is loaded when one of them is first asked for.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

G_BEGIN_DECLS

/* The page called "nearby" or "online", or else one that says why the module would not load. */
GtkWidget *chess_multiplayer_create_page (ChessModel *model, const char *name);

/* Likewise. */
GtkWidget *chess_multiplayer_create_class_screen (ChessModel *model);

/* Asks, over the "nearby" @page, whether to join the room that @text names. */
void chess_multiplayer_offer_invitation (GtkWidget *page, const char *text);

/* Goes back to the server of the game in play, if that game is remote and not over. */
void chess_multiplayer_reconnect (ChessModel *model);

/* What quitting now would break, as translated sentences, or NULL. */
char *chess_multiplayer_dup_quit_warning (ChessModel *model);

/* Closes every connection, at quit. Seats and the sign-in are kept, and games go on at Lichess. */
void chess_multiplayer_shut_down (ChessModel *model);

G_END_DECLS
