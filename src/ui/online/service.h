/* The learner's Lichess account, which outlives the widgets and brings its news to the window.
 *
 * Signals:
 *   changed (): the account, its lobby or its games.
 */

#pragma once

#include <gtk/gtk.h>

#include "lichess/account.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_SERVICE (chess_online_service_get_type ())
G_DECLARE_FINAL_TYPE (ChessOnlineService, chess_online_service, CHESS, ONLINE_SERVICE, GObject)

/* Lent. The first call starts it. */
ChessOnlineService *chess_online_service_get (void);
void chess_online_service_stop (void);

ChessLichessAccount *chess_online_service_get_account (ChessOnlineService *self);

/* While @page is on the screen, challenges are seen there and need no toast. */
void chess_online_service_set_page (ChessOnlineService *self, GtkWidget *page);

G_END_DECLS
