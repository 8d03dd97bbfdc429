/* Says how many puzzles this computer has, and adds a file of Lichess's to them. Dropping the
 * widget cancels that, and nothing is added. */

#pragma once

#include <adwaita.h>

#include "model/puzzle-adder.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLE_IMPORTER (chess_puzzle_importer_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleImporter, chess_puzzle_importer, CHESS, PUZZLE_IMPORTER, AdwBin)

void chess_puzzle_importer_set_adder (ChessPuzzleImporter *self, ChessPuzzleAdder *adder);

G_END_DECLS
