/* The board that the host shows, with the class's answers. It closes when that is put away. */

#pragma once

#include <adwaita.h>

#include "class/teach-lectern.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TEACH_SCREEN (chess_teach_screen_get_type ())
G_DECLARE_FINAL_TYPE (ChessTeachScreen, chess_teach_screen, CHESS, TEACH_SCREEN, AdwBin)

/* Covers the window with one, unless @from is one. If nothing is being shown, that becomes the
 * starting position. */
void chess_teach_screen_open (GtkWidget *from, ChessLectern *lectern);

G_END_DECLS
