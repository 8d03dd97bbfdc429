/* The lobby's Online page, for the model's learner of the moment. Making one is what first touches
 * the keyring and the network. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ONLINE_PAGE (chess_online_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessOnlinePage, chess_online_page, CHESS, ONLINE_PAGE, AdwBin)

GtkWidget *chess_online_page_new (ChessModel *model);

G_END_DECLS
