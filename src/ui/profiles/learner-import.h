/* Adds a .learner file to this computer, and tells the user how that went. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

G_BEGIN_DECLS

/* The outcome is shown in the window of @from, which may itself be gone by then. */
void chess_import_learner (GtkWidget *from, ChessModel *model, GFile *file);

G_END_DECLS
