/* The lesson files that are kept, as a list on Learn. It hides while there is none. */

#pragma once

#include <adwaita.h>

#include "model/shelf.h"

G_BEGIN_DECLS

GtkWidget *chess_shelf_view_new (ChessShelf *shelf);

G_END_DECLS
