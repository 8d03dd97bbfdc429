/* Each line is a move. It is refused in valid words, or is legal and can be written again. The
 * first line may be a FEN. */

#include "core/movegen.h"
#include "target.h"
#include "words/alphabet.h"
#include "words/rules.h"

static void
try_move (ChessPosition *position, const char *text)
{
  const ChessSetup *setup = &position->setup;
  char written[CHESS_MOVE_TEXT_SIZE];
  ChessMove move, again;
  g_autofree char *english = chess_translate_typed_move (setup, text);
  ChessNotationStatus status = chess_setup_parse_move (setup, english, &move);

  if (status != CHESS_NOTATION_OK)
    {
      g_autofree char *words = chess_describe_notation_error (status, setup, text);

      g_assert_true (g_utf8_validate (words, -1, NULL));
      return;
    }
  g_assert_true (chess_setup_is_legal (setup, move));
  status = chess_setup_parse_move (setup, chess_setup_write_san (setup, move, written), &again);
  g_assert_true (status == CHESS_NOTATION_OK && again == move);
  status =
      chess_setup_parse_move (setup, chess_setup_write_coordinates (setup, move, written), &again);
  g_assert_true (status == CHESS_NOTATION_OK && again == move);
  chess_position_play (position, move);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  ChessPosition position;

  chess_position_init_standard (&position);
  for (int i = 0; lines[i] != NULL; i++)
    if (i > 0 || !chess_position_parse_fen (&position, lines[i], false, NULL))
      try_move (&position, lines[i]);
  return 0;
}
