/* Shows a scene in a drawing area. Moving pieces float above it, so they cost no repaint. Its owner
 * gives it a square whose side is a multiple of eight. */

#pragma once

#include "board/scene.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CANVAS (chess_canvas_get_type ())
G_DECLARE_FINAL_TYPE (ChessCanvas, chess_canvas, CHESS, CANVAS, GtkWidget)

/* Repaints only if @scene differs; pieces slide to their new squares. Its marks must last until
 * the next scene is set. */
void chess_canvas_set_scene (ChessCanvas *self, const ChessScene *scene);

/* Holds the scene's lifted piece at a place, counted in squares from the top left corner. */
void chess_canvas_hold (ChessCanvas *self, double x, double y);

/* Lets the piece of @square slide home from such a place, or from there to wherever the next scene
 * puts it. */
void chess_canvas_drop (ChessCanvas *self, ChessSquare square, double x, double y);

G_END_DECLS
