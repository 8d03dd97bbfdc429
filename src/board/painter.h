/* Boards and pieces without a widget or a display, for print, help pictures and thumbnails. Main
 * thread only. */

#pragma once

#include <gtk/gtk.h>

#include "core/setup.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* Fills the square from the origin to (@size, @size), in the current appearance and with vectors
 * alone. @marks may be NULL. Coordinates are left out where they would be too small to read. */
void chess_paint_board (
    cairo_t *cr, const ChessSetup *setup, const GArray *marks, gboolean flipped, double size);

/* A piece that is sharp at any size. */
GdkPaintable *chess_piece_paintable_new (ChessColor color, ChessRole role);

G_END_DECLS
