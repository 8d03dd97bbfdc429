/* Brings one learner's news from Lichess to the window, and outlives the widgets. */

#pragma once

#include <gtk/gtk.h>

#include "lichess/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_SERVICE (chess_online_service_get_type ())
G_DECLARE_FINAL_TYPE (ChessOnlineService, chess_online_service, CHESS, ONLINE_SERVICE, GObject)

/* Lends the service of @model's learner, which their first call starts. */
ChessOnlineService *chess_online_service_start (ChessModel *model);

/* Starts it if need be, and connects the game in play once the learner is signed in. */
void chess_online_service_reconnect (ChessModel *model);

/* These two are about every learner's service. */
gboolean chess_online_service_is_playing (void);
void chess_online_service_stop (void);

ChessLichessAccount *chess_online_service_get_account (ChessOnlineService *self);

/* While @page is on the screen, challenges are seen there and need no toast. */
void chess_online_service_set_page (ChessOnlineService *self, GtkWidget *page);

G_END_DECLS
