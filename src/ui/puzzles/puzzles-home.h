/* What the Puzzles page offers the model's current learner. It acts through the page's actions. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLES_HOME (chess_puzzles_home_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzlesHome, chess_puzzles_home, CHESS, PUZZLES_HOME, AdwBin)

GtkWidget *chess_puzzles_home_new (ChessModel *model);

G_END_DECLS
