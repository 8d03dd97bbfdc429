/* The SQLite file of the puzzles that have been added. Private to the puzzles.
 *
 * It is never changed in place: a copy is written and then takes its name. So it needs no journal
 * and no locks, and a reader keeps the version that it opened. */

#pragma once

#include "puzzle/bands.h"

#define CHESS_ADDED_PUZZLES_NAME "puzzles.db"

typedef struct _ChessAddedPuzzles ChessAddedPuzzles;

/* To read, or to write a copy that nothing else is using, which is made if it is missing. */
ChessAddedPuzzles *chess_added_puzzles_open (const char *path, gboolean writable, GError **error);
void chess_added_puzzles_free (ChessAddedPuzzles *self);

const ChessBands *chess_added_puzzles_get_bands (ChessAddedPuzzles *self);

/* Both fail for a puzzle that is missing or damaged. */
gboolean chess_added_puzzles_find (ChessAddedPuzzles *self, const char *id, ChessPuzzle *puzzle);
gboolean chess_added_puzzles_get (
    ChessAddedPuzzles *self, ChessSkill skill, int band, guint place, ChessPuzzle *puzzle);

/* Much quicker than the whole puzzle, above all the second time. Empty for one that is missing. */
const char *
chess_added_puzzles_get_id (ChessAddedPuzzles *self, ChessSkill skill, int band, guint place);

/* Leaves alone a puzzle that has the same id, and says so in @is_new. */
gboolean chess_added_puzzles_insert (ChessAddedPuzzles *self,
                                     const ChessPuzzle *puzzle,
                                     gboolean *is_new,
                                     GError **error);

/* Puts all that was inserted on the disk. Until then the file is of no use. */
gboolean chess_added_puzzles_commit (ChessAddedPuzzles *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessAddedPuzzles, chess_added_puzzles_free)
