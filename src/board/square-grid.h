/* Sixty-four invisible buttons that give the squares names and keyboard focus. One Tab stop.
 *
 * Signals:
 *   activated (int): assistive technology activated a square.
 */

#pragma once

#include "board/scene.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SQUARE_GRID (chess_square_grid_get_type ())
G_DECLARE_FINAL_TYPE (ChessSquareGrid, chess_square_grid, CHESS, SQUARE_GRID, GtkWidget)

/* Describes @scene. The focus, now or when it comes, is on @cursor. */
void chess_square_grid_update (ChessSquareGrid *self, const ChessScene *scene, ChessSquare cursor);

void chess_square_grid_announce (ChessSquareGrid *self, const char *text);

G_END_DECLS
