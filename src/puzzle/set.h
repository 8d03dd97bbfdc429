/* This computer's puzzles: those that are shipped, and those that have been added. */

#pragma once

#include <gio/gio.h>

#include "puzzle/import.h"
#include "puzzle/puzzle.h"

#define CHESS_TYPE_PUZZLE_SET (chess_puzzle_set_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleSet, chess_puzzle_set, CHESS, PUZZLE_SET, GObject)

/* Whether the puzzle called @id is to be passed over. */
typedef gboolean (*ChessPuzzleSkipFunc) (const char *id, gpointer user_data);

/* FALSE ends the walk. */
typedef gboolean (*ChessPuzzleFunc) (const ChessPuzzle *puzzle, gpointer user_data);

/* Added puzzles are kept in a file in @directory; with NULL there are only the shipped ones. Reads
 * nothing until it is first asked, and is quick enough for the main loop from then on. One thread
 * uses it at a time.
 *
 * "changed" is emitted when an addition is finished. */
ChessPuzzleSet *chess_puzzle_set_new (const char *directory);

/* Writes @puzzle only on success. */
gboolean chess_puzzle_set_find (ChessPuzzleSet *self, const char *id, ChessPuzzle *puzzle);

/* A puzzle on @skill, or on any for CHESS_SKILL_NONE, drawn from those nearest to @rating that
 * @skip (which may be NULL) lets through. Fails only when there is none at any rating. */
gboolean chess_puzzle_set_pick (ChessPuzzleSet *self,
                                ChessSkill skill,
                                int rating,
                                ChessPuzzleSkipFunc skip,
                                gpointer user_data,
                                GRand *rand,
                                ChessPuzzle *puzzle);

/* The number on @skill, or of all for CHESS_SKILL_NONE. */
guint chess_puzzle_set_count (ChessPuzzleSet *self, ChessSkill skill);
guint chess_puzzle_set_count_added (ChessPuzzleSet *self);

/* Walks the shipped puzzles on @skill, or all for CHESS_SKILL_NONE, from the easiest up. */
void chess_puzzle_set_foreach_shipped (ChessPuzzleSet *self,
                                       ChessSkill skill,
                                       ChessPuzzleFunc func,
                                       gpointer user_data);

/* Runs chess_puzzle_import() on a worker. The set, which must have a directory, stays usable
 * meanwhile. @progress may be NULL; it is called in the caller's main context, and never after
 * @callback or once @cancellable is cancelled. */
void chess_puzzle_set_add_async (ChessPuzzleSet *self,
                                 GFile *file,
                                 GCancellable *cancellable,
                                 ChessPuzzleProgressFunc progress,
                                 gpointer progress_data,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_puzzle_set_add_finish (ChessPuzzleSet *self,
                                      GAsyncResult *result,
                                      ChessPuzzleReport *report,
                                      GError **error);
