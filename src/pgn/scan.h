/* Gathers an index's entries from a stream, a batch at a time. It blocks, so it runs on a worker.
 */

#pragma once

#include "pgn/file.h"
#include "pgn/index.h"

typedef struct
{
  ChessPgnSource *source;
  ChessPgnRange style; /* what the games so far show of the encoding and line ends */
  GArray *batch;       /* of ChessPgnEntry */
  GStringChunk *strings;
  gboolean ended;
} ChessPgnScan;

/* Fills in what @game's tags say, and keeps the text in @strings. */
void
chess_pgn_entry_describe (ChessPgnEntry *entry, const ChessPgnGame *game, GStringChunk *strings);

void chess_pgn_scan_init (ChessPgnScan *self);
void chess_pgn_scan_clear (ChessPgnScan *self);

/* Adds to the batch for a few hundredths of a second. What was added stays, even on failure. */
gboolean chess_pgn_scan_run (ChessPgnScan *self, GCancellable *cancellable, GError **error);
