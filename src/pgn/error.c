/* What can go wrong with PGN, and the limits on one game. */

#include "pgn/error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (ChessPgnError, chess_pgn_error)

GError *
chess_pgn_error_new_limit (ChessPgnLimit limit)
{
  if (limit == CHESS_PGN_LIMIT_BYTES)
    return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_LIMIT,
                        _ ("The game is too big. The limit is %d MiB."), CHESS_PGN_MAX_MEBIBYTES);
  if (limit == CHESS_PGN_LIMIT_DEPTH)
    return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_LIMIT,
                        /* Translators: a variation is another line of play, set inside a game. */
                        _ ("The variations go too deep. The limit is %d."), CHESS_PGN_MAX_DEPTH);
  return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_LIMIT,
                      /* Translators: a half-move is a move by one side. */
                      _ ("The game is too long. The limit is %d half-moves."),
                      limit == CHESS_PGN_LIMIT_PLIES ? CHESS_PGN_MAX_PLIES : CHESS_PGN_MAX_MOVES);
}
