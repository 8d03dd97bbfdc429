/* One stored game in the list. Its buttons activate the page's "games." actions with the game's id.
 * Properties: "item", a ChessGameItem. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_ROW (chess_game_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameRow, chess_game_row, CHESS, GAME_ROW, GtkBox)

G_END_DECLS
