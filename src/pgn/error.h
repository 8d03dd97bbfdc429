/* What can go wrong with PGN, and the limits on one game. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_PGN_MAX_MEBIBYTES 16
#define CHESS_PGN_MAX_BYTES ((gsize) CHESS_PGN_MAX_MEBIBYTES << 20)
#define CHESS_PGN_MAX_PLIES 20000  /* from the start to the end of any one line */
#define CHESS_PGN_MAX_MOVES 500000 /* in all the variations together */
#define CHESS_PGN_MAX_DEPTH 200

/* For all the files of an archive together. */
#define CHESS_PGN_MAX_UNPACKED_MEBIBYTES 1024

#define CHESS_PGN_ERROR (chess_pgn_error_quark ())
GQuark chess_pgn_error_quark (void);

typedef enum
{
  CHESS_PGN_ERROR_NO_GAMES,
  CHESS_PGN_ERROR_SYNTAX,
  CHESS_PGN_ERROR_ILLEGAL_MOVE,
  CHESS_PGN_ERROR_AMBIGUOUS_MOVE,
  CHESS_PGN_ERROR_BAD_FEN,
  CHESS_PGN_ERROR_VARIANT,
  CHESS_PGN_ERROR_LIMIT,
  CHESS_PGN_ERROR_CHANGED_ON_DISK,
  CHESS_PGN_ERROR_MISSING_MOVE,
  CHESS_PGN_ERROR_ARCHIVE,
  CHESS_PGN_ERROR_KEEPS_ORIGINAL,
} ChessPgnError;

typedef enum
{
  CHESS_PGN_LIMIT_BYTES,
  CHESS_PGN_LIMIT_PLIES,
  CHESS_PGN_LIMIT_MOVES,
  CHESS_PGN_LIMIT_DEPTH,
} ChessPgnLimit;

GError *chess_pgn_error_new_limit (ChessPgnLimit limit);

G_END_DECLS
