/* The pictures of the pieces, as vectors and as pixels. Main thread only. */

#pragma once

#include <gtk/gtk.h>

#include "core/types.h"

G_BEGIN_DECLS

/* Draws with vectors into the square from the origin to (@size, @size). */
void chess_piece_draw (cairo_t *cr, ChessColor color, ChessRole role, double size);

/* The pieces at one size. Boards of that size share them, and each is drawn when first needed. */
typedef struct _ChessSprites ChessSprites;

ChessSprites *chess_sprites_acquire (int size, int scale);
void chess_sprites_release (ChessSprites *self);

cairo_surface_t *chess_sprites_get_surface (ChessSprites *self, ChessColor color, ChessRole role);
GdkTexture *chess_sprites_get_texture (ChessSprites *self, ChessColor color, ChessRole role);

G_END_DECLS
