/* The pieces, sounds and style sheet that are built into the library. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CHESS_BOARD_RESOURCES "/io/github/ficheall/Ficheall/board/"

/* Generated. Any use of it links the resources in, and they register themselves. */
GResource *chess_board_get_resource (void);

G_END_DECLS
