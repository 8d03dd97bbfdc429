/* Lays out the two children of a row of the table of pupils: a name, and the cells. The split
 * follows from the width alone, so that every row and the headings line up. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_ROW_LAYOUT (chess_row_layout_get_type ())
G_DECLARE_FINAL_TYPE (ChessRowLayout, chess_row_layout, CHESS, ROW_LAYOUT, GtkLayoutManager)

G_END_DECLS
