/* How every board in the process looks, sounds and takes moves.
 *
 * Properties, made to be bound to settings:
 *   theme (string): "wood", "green" or "contrast". Any other name draws as wood.
 *   high-contrast (boolean): draws the contrast theme, whatever "theme" says.
 *   show-coordinates, show-moves, sounds (boolean): on by default.
 *   premoves (boolean): off by default.
 */

#pragma once

#include <glib-object.h>

#include "board/theme.h"

G_BEGIN_DECLS

#define CHESS_TYPE_APPEARANCE (chess_appearance_get_type ())
G_DECLARE_FINAL_TYPE (ChessAppearance, chess_appearance, CHESS, APPEARANCE, GObject)

/* Lends the one instance. */
ChessAppearance *chess_appearance_get_default (void);

/* The colours that "theme" and "high-contrast" choose between them. */
const ChessTheme *chess_appearance_get_colors (ChessAppearance *self);
gboolean chess_appearance_get_show_coordinates (ChessAppearance *self);
gboolean chess_appearance_get_show_moves (ChessAppearance *self);
gboolean chess_appearance_get_sounds (ChessAppearance *self);
gboolean chess_appearance_get_premoves (ChessAppearance *self);

G_END_DECLS
