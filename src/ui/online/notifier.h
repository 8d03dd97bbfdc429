/* Brings one learner's news from Lichess to the window, as toasts and notifications. */

#pragma once

#include <gtk/gtk.h>

#include "lichess/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_NOTIFIER (chess_online_notifier_get_type ())
G_DECLARE_FINAL_TYPE (ChessOnlineNotifier, chess_online_notifier, CHESS, ONLINE_NOTIFIER, GObject)

ChessOnlineNotifier *chess_online_notifier_new (ChessModel *model, ChessLichessClient *client);

/* While @page is on the screen, challenges are seen there and need no toast. */
void chess_online_notifier_set_page (ChessOnlineNotifier *self, GtkWidget *page);

G_END_DECLS
