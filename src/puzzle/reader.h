/* Reads Lichess's puzzle file a row at a time, in constant memory: plain or compressed with
 * Zstandard, and as a spreadsheet saves it. A header says where the columns are; without one they
 * are in Lichess's order. */

#pragma once

#include <gio/gio.h>

#include "puzzle/row.h"

typedef struct _ChessPuzzleReader ChessPuzzleReader;

typedef struct
{
  guint64 line;                  /* from 1 */
  char id[CHESS_PUZZLE_ID_SIZE]; /* as much of it as can be shown; may be empty */
  ChessPuzzleFault fault;
} ChessPuzzleBadRow;

/* @cancellable, which may be NULL, holds for every later call. */
ChessPuzzleReader *chess_puzzle_reader_new (GFile *file, GCancellable *cancellable, GError **error);
void chess_puzzle_reader_free (ChessPuzzleReader *self);

/* Reads the next row as chess_puzzle_row_parse() does, passing over headers and empty rows. @row
 * has CHESS_PUZZLE_FAULT_NONE for a good one. At the end of the file it fails with no error. */
gboolean chess_puzzle_reader_next (ChessPuzzleReader *self,
                                   ChessPuzzle *puzzle,
                                   ChessPuzzleBadRow *row,
                                   GError **error);

/* The share of the file that has been read, or 0 if its size is not known. */
double chess_puzzle_reader_get_fraction (ChessPuzzleReader *self);

/* A translated sentence that names the row and says what is wrong with it. */
char *chess_puzzle_bad_row_describe (const ChessPuzzleBadRow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPuzzleReader, chess_puzzle_reader_free)
