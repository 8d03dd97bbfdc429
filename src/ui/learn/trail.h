/* The stops of one chapter along a winding road. It draws only what is in view. */

#pragma once

#include <adwaita.h>

#include "model/chapter-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TRAIL (chess_trail_get_type ())
G_DECLARE_FINAL_TYPE (ChessTrail, chess_trail, CHESS, TRAIL, GtkWidget)

GtkWidget *chess_trail_new (ChessChapterItem *chapter);

/* The button of the next stop, or NULL if that is not in this chapter. */
GtkWidget *chess_trail_find_current (ChessTrail *self);

G_END_DECLS
