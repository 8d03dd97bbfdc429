/* What the host is showing, for everyone else. It takes their answer, and closes with the board. */

#pragma once

#include <adwaita.h>

#include "puzzle/set.h"
#include "room/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TEACH_VIEW (chess_teach_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessTeachView, chess_teach_view, CHESS, TEACH_VIEW, AdwBin)

/* @client must have a slide. */
GtkWidget *chess_teach_view_new (ChessRoomClient *client, ChessPuzzleSet *puzzles);

/* FALSE once its board has been put away. */
gboolean chess_teach_view_is_live (ChessTeachView *self);

G_END_DECLS
