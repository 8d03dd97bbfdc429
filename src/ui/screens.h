/* Screens that several pages open. Each covers the shell that holds @from. */

#pragma once

#include <gtk/gtk.h>

#include "game/record.h"

G_BEGIN_DECLS

void chess_open_review (GtkWidget *from, const ChessRecord *record);

G_END_DECLS
