/* A bulletin: one round at a time, and the standings. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-bulletin.h"

G_BEGIN_DECLS

#define CHESS_TYPE_BULLETIN_VIEW (chess_bulletin_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessBulletinView, chess_bulletin_view, CHESS, BULLETIN_VIEW, GtkBox)

/* For @editable, see chess_bulletin_row_new(). A view that is not says when it has nothing. */
GtkWidget *chess_bulletin_view_new (ChessBulletin *bulletin, gboolean editable);

G_END_DECLS
