/* A flat button with its label under its icon, for a row that must fit a phone.
 * Properties: "picture" (an icon name) and "caption". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_TOOL_BUTTON (chess_tool_button_get_type ())
G_DECLARE_FINAL_TYPE (ChessToolButton, chess_tool_button, CHESS, TOOL_BUTTON, GtkButton)

G_END_DECLS
