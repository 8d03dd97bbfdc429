/* The lobby's Online page, for one learner's account. */

#pragma once

#include <adwaita.h>

#include "lichess/account.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_PAGE (chess_online_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessOnlinePage, chess_online_page, CHESS, ONLINE_PAGE, AdwBin)

GtkWidget *chess_online_page_new (ChessLichessAccount *account);

G_END_DECLS
