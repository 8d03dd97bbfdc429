/* A stop on the trail: its picture, and beside it its title and how it has gone. */

#pragma once

#include <adwaita.h>

#include "model/stop-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STOP_BUTTON (chess_stop_button_get_type ())
G_DECLARE_FINAL_TYPE (ChessStopButton, chess_stop_button, CHESS, STOP_BUTTON, GtkButton)

/* From its edge to the middle of its picture. */
#define CHESS_STOP_BUTTON_INSET 50

/* The picture comes first in the line, or last if @words_first. */
GtkWidget *chess_stop_button_new (ChessStopItem *item, gboolean words_first);

ChessStopItem *chess_stop_button_get_item (ChessStopButton *self);

G_END_DECLS
