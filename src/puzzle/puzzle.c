#include "puzzle/puzzle.h"

#include "core/fen.h"

#define SHIPPED_PREFIX "fi-"
#define SHIPPED_DIGITS 10

ChessPosition
chess_puzzle_get_position (const ChessPuzzle *self, int n_moves)
{
  ChessPosition position = self->position;

  for (int i = 0; i < n_moves; i++)
    chess_position_play (&position, self->moves[i]);
  return position;
}

void
chess_puzzle_derive_id (ChessPuzzle *self)
{
  ChessSetup seen = chess_puzzle_get_position (self, 1).setup;
  g_autofree char *digest = NULL;
  char fen[CHESS_FEN_SIZE];

  /* The pieces and the turn. */
  chess_setup_write_fen (&seen, fen);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, fen, (gssize) strcspn (fen, " ") + 2);
  g_snprintf (self->id, sizeof self->id, SHIPPED_PREFIX "%.*s", SHIPPED_DIGITS, digest);
}

gboolean
chess_puzzle_id_is_shipped (const char *id)
{
  return g_str_has_prefix (id, SHIPPED_PREFIX);
}
