/* Squares to find by their names, without end. The answers are not stored. */

#pragma once

#include "model/exercise-source.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SQUARE_SOURCE (chess_square_source_get_type ())
G_DECLARE_FINAL_TYPE (ChessSquareSource, chess_square_source, CHESS, SQUARE_SOURCE, GObject)

ChessExerciseSource *chess_square_source_new (void);

G_END_DECLS
