/* A room's sign: the start of its fingerprint as a row of pieces on shapes.
 *
 * Properties:
 *   fingerprint (write-only)
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_SIGN (chess_sign_get_type ())
G_DECLARE_FINAL_TYPE (ChessSign, chess_sign, CHESS, SIGN, GtkDrawingArea)

G_END_DECLS
