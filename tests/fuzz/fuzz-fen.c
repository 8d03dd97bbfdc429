/* A FEN is refused in valid words, or gives a position that can be played and written again. */

#include "core/movegen.h"
#include "target.h"
#include "words/fen-text.h"
#include "words/rules.h"

static void
check_fen (const char *text, bool chess960)
{
  char fen[CHESS_FEN_SIZE];
  ChessPosition position, again;
  ChessFenError error;

  if (!chess_position_parse_fen (&position, text, chess960, &error))
    {
      g_autofree char *words = chess_describe_fen_error (&error, text);

      g_assert_true (g_utf8_validate (words, -1, NULL));
      return;
    }
  chess_setup_perft (&position.setup, 2);
  chess_position_get_outcome (&position);
  chess_setup_write_fen (&position.setup, fen);
  g_assert_true (chess_position_parse_fen (&again, fen, position.setup.chess960, NULL));
  g_assert_true (chess_setup_same (&position.setup, &again.setup));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *extracted = chess_extract_fen (text);

  check_fen (text, false);
  check_fen (text, true);
  check_fen (extracted, false);
  return 0;
}
