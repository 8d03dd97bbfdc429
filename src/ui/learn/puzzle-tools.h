/* The buttons that play on from a puzzle and open it for study. They show once it is solved. */

#pragma once

#include <adwaita.h>

#include "model/exercise-session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLE_TOOLS (chess_puzzle_tools_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleTools, chess_puzzle_tools, CHESS, PUZZLE_TOOLS, AdwBin)

GtkWidget *chess_puzzle_tools_new (ChessExerciseSession *session);

G_END_DECLS
