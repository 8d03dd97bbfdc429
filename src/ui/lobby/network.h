/* The way to Nearby and Online, whose module is loaded when one of them is first asked for. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The page called "nearby" or "online", or else one that says why the module would not load. */
GtkWidget *chess_network_create_page (const char *name);

/* Asks, over the "nearby" @page, whether to join the room that @text names. */
void chess_network_offer_invitation (GtkWidget *page, const char *text);

/* Closes every connection. Seats and the sign-in are kept, and games go on at Lichess. */
void chess_network_shut_down (void);

G_END_DECLS
