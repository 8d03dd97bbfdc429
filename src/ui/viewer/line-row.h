/* A button that shows one of an engine's lines, with its score. */

#pragma once

#include <gtk/gtk.h>

#include "game/analyst.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LINE_ROW (chess_line_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessLineRow, chess_line_row, CHESS, LINE_ROW, GtkButton)

/* With no @line it is blank, and keeps its place. */
void chess_line_row_show (ChessLineRow *self, const ChessEngineLine *line, const ChessSetup *setup);

G_END_DECLS
