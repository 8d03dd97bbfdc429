/* The puzzles that are built into the program. Private to the puzzles. */

#pragma once

#include "puzzle/bands.h"

typedef struct _ChessShippedPuzzles ChessShippedPuzzles;

ChessShippedPuzzles *chess_shipped_puzzles_new (void);
void chess_shipped_puzzles_free (ChessShippedPuzzles *self);

const ChessBands *chess_shipped_puzzles_get_bands (ChessShippedPuzzles *self);

/* NULL if there is none. */
const ChessPuzzleRow *chess_shipped_puzzles_find (ChessShippedPuzzles *self, const char *id);

/* @place may run on past @band, into the harder ones. */
const ChessPuzzleRow *
chess_shipped_puzzles_get (ChessShippedPuzzles *self, ChessSkill skill, int band, guint place);
