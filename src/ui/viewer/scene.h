/* What the viewer's board shows, as a value, and pictures of it. */

#pragma once

#include <gtk/gtk.h>

#include "core/setup.h"

G_BEGIN_DECLS

typedef struct
{
  ChessSetup setup;
  ChessMove last_move;
  gboolean flipped;
  GArray *marks; /* of ChessMark: the arrows and rings that belong to the move */
} ChessViewerScene;

GdkTexture *chess_viewer_scene_render (const ChessViewerScene *self);

/* The contents for a file called @name: SVG if that ends in ".svg", and otherwise PNG. */
GBytes *chess_viewer_scene_encode (const ChessViewerScene *self, const char *name);

G_END_DECLS
