/* Results as arbiters and their programs write them in the Result tag. */

#pragma once

#include <glib.h>

#include "core/outcome.h"

typedef struct
{
  ChessResult result;
  const char *termination; /* for the Termination tag, if the game was not played; or NULL */
} ChessPgnResult;

/* Takes what chess_pgn_parse_result() does, and forfeits such as "+/-", "0-0" and "1-0 ff". */
gboolean chess_pgn_parse_result_tag (const char *value, ChessPgnResult *result);
