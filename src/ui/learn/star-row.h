/* Up to three stars. Those earned are filled, the rest are outlines; CSS gives their size. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_STAR_ROW (chess_star_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessStarRow, chess_star_row, CHESS, STAR_ROW, GtkWidget)

void chess_star_row_set_stars (ChessStarRow *self, int stars);

/* Has the stars spring up one after another, unless animations are off. */
void chess_star_row_celebrate (ChessStarRow *self);

G_END_DECLS
