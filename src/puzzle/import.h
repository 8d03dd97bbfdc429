/* Adds a file of Lichess's puzzles to this computer's. */

#pragma once

#include <gio/gio.h>

#include "puzzle/reader.h"

#define CHESS_PUZZLE_REPORT_MAX_NAMED 100

/* Holds no pointers: assignment copies it. */
typedef struct
{
  guint n_added;
  guint n_known; /* rows whose id was there already */
  guint n_bad;
  guint n_named; /* the first of the bad rows */
  ChessPuzzleBadRow named[CHESS_PUZZLE_REPORT_MAX_NAMED];
} ChessPuzzleReport;

/* @fraction is the share of the file that has been read, or 0 if its size is not known. */
typedef void (*ChessPuzzleProgressFunc) (double fraction, guint n_rows, gpointer user_data);

/* Adds the good rows of @file, plain or compressed with Zstandard, to the puzzles in @directory.
 * Either all of them are added or, after an error, a cancellation or a crash, none. A file with no
 * good row is an error, though @report still names its bad ones. Blocks. @progress may be NULL. */
gboolean chess_puzzle_import (const char *directory,
                              GFile *file,
                              GCancellable *cancellable,
                              ChessPuzzleProgressFunc progress,
                              gpointer progress_data,
                              ChessPuzzleReport *report,
                              GError **error);
