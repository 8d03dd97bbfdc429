/* A diagram with its caption, on a real board where the reader can try moves. */

#pragma once

#include <adwaita.h>

#include "book/topic.h"

G_BEGIN_DECLS

#define CHESS_TYPE_DIAGRAM_VIEW (chess_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessDiagramView, chess_diagram_view, CHESS, DIAGRAM_VIEW, AdwBin)

/* @block is a CHESS_BLOCK_DIAGRAM, and must outlast the view. */
GtkWidget *chess_diagram_view_new (const ChessBlock *block, int maximum_width);

G_END_DECLS
