/* The picture of a stop. Its outline tells what kind of stop it is, and its colour the chapter. */

#pragma once

#include <gtk/gtk.h>

#include "learn/stop.h"

G_BEGIN_DECLS

/* Dark enough to carry white text. */
const GdkRGBA *chess_get_chapter_color (guint chapter);

/* Draws it for the image's pixel size. */
void chess_show_stop_picture (GtkImage *image, const ChessStop *stop);

G_END_DECLS
