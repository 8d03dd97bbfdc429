/* A running game as a small live board, which the teacher can watch or show to everyone. */

#pragma once

#include <adwaita.h>

#include "class/teach-lectern.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TEACH_GAME (chess_teach_game_get_type ())
G_DECLARE_FINAL_TYPE (ChessTeachGame, chess_teach_game, CHESS, TEACH_GAME, GtkBox)

/* @game is the server's own at @table. */
GtkWidget *chess_teach_game_new (ChessLectern *lectern, ChessTableItem *table, ChessGame *game);

G_END_DECLS
