/* Any bytes can be read, and what is exported from them reads back as the same one game. */

#include "pgn/comment.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "target.h"

static void
check_export (const ChessPgnGame *game)
{
  g_autofree char *text = chess_pgn_write (game);
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (text, -1);
  g_autoptr (ChessPgnGame) again = chess_pgn_reader_next (reader, NULL, NULL);
  g_autofree char *text_again = NULL;

  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_nonnull (again);
  g_assert_null (chess_pgn_reader_next (reader, NULL, NULL));
  if (!chess_pgn_game_has_board (game))
    return;
  g_assert_no_error (chess_pgn_game_get_error (again));
  text_again = chess_pgn_write (again);
  g_assert_cmpstr (text_again, ==, text);
}

static void
check_game (const ChessPgnGame *game)
{
  const char *comment = chess_pgn_game_get_end (game)->comments[CHESS_PGN_AFTER_MOVE];
  const GError *error = chess_pgn_game_get_error (game);
  g_autofree char *words = chess_pgn_comment_dup_words (comment);

  g_array_unref (chess_pgn_comment_dup_marks (comment));
  g_assert_true (g_utf8_validate (words, -1, NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  check_export (game);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text ((const char *) data, size);
  ChessPgnGame *game;

  while ((game = chess_pgn_reader_next (reader, NULL, NULL)) != NULL)
    {
      check_game (game);
      chess_pgn_game_free (game);
    }
  return 0;
}
