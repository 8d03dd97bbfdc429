/* Adds a file of puzzles to this computer's. That may take minutes, so the work belongs to the
 * model, and goes on when the pages are built anew.
 *
 * "changed" is emitted as the work starts, advances and ends. "finished" (heading, text) tells how
 * it went unless it was cancelled; the heading is NULL if nothing went wrong. */

#pragma once

#include "puzzle/set.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLE_ADDER (chess_puzzle_adder_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleAdder, chess_puzzle_adder, CHESS, PUZZLE_ADDER, GObject)

ChessPuzzleAdder *chess_puzzle_adder_new (ChessPuzzleSet *puzzles);

/* Cancels any file that is still being read. */
void chess_puzzle_adder_start (ChessPuzzleAdder *self, GFile *file);
void chess_puzzle_adder_cancel (ChessPuzzleAdder *self);

gboolean chess_puzzle_adder_is_running (ChessPuzzleAdder *self);
double chess_puzzle_adder_get_fraction (ChessPuzzleAdder *self);

/* How many rows have been read, or else how many puzzles there are. */
char *chess_puzzle_adder_dup_status (ChessPuzzleAdder *self);

G_END_DECLS
