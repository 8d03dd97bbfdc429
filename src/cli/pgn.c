/* ficheall-cli pgn: lists the games of a file, or writes them again as standard PGN. */

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "core/fen.h"
#include "pgn/writer.h"

#define PARAMETERS "list|export FILE"

typedef void (*PrintFunc) (const ChessPgnGame *game);

static void
list_game (const ChessPgnGame *game)
{
  const ChessPgnNode *end = chess_pgn_game_get_end (game);
  ChessPosition position = chess_pgn_game_get_position (game, end);
  char fen[CHESS_FEN_SIZE];

  if (chess_pgn_game_has_board (game))
    printf ("%u\t%s\t%s\n", end->ply, chess_result_to_string (chess_pgn_game_get_result (game)),
            chess_setup_write_fen (&position.setup, fen));
}

static void
export_game (const ChessPgnGame *game)
{
  g_autofree char *text = NULL;

  if (g_error_matches (chess_pgn_game_get_error (game), CHESS_PGN_ERROR, CHESS_PGN_ERROR_LIMIT))
    return;
  text = chess_pgn_write (game);
  puts (text);
}

static void
name_guess (const ChessCharset *charset)
{
  if (charset != NULL && charset != chess_charset_get_western ())
    chess_cli_fail (CHESS_EXIT_DONE,
                    /* Translators: %s is a text encoding. Leave --encoding as it is. */
                    _ ("The text was read as %s. If that is wrong, use --encoding."),
                    charset->name);
}

static ChessExit
print_games (const char *path, const ChessCharset *charset, PrintFunc print)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessPgnReader) reader = chess_cli_open_pgn (path, &error);
  ChessExit status = CHESS_EXIT_DONE;

  if (reader != NULL)
    chess_pgn_reader_set_charset (reader, charset);
  while (reader != NULL && !ferror (stdout))
    {
      g_autoptr (ChessPgnGame) game = chess_pgn_reader_next (reader, NULL, &error);

      if (game == NULL)
        break;
      print (game);
      if (chess_pgn_game_get_note (game) != NULL)
        chess_cli_fail (CHESS_EXIT_DONE, "%s", chess_pgn_game_get_note (game));
      if (chess_pgn_game_get_error (game) != NULL)
        status =
            chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", chess_pgn_game_get_error (game)->message);
    }

  if (reader != NULL && charset == NULL && print == export_game)
    name_guess (chess_pgn_reader_get_charset (reader));
  if (error != NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);
  if (fflush (stdout) != 0 || ferror (stdout))
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", g_strerror (errno));
  return status;
}

ChessExit
chess_cli_pgn (int argc, char **argv)
{
  g_autofree char *encoding = NULL;
  const GOptionEntry entries[] = {
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding,
      N_ ("Read text that is not Unicode in this encoding"), "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, PARAMETERS, entries, NULL);
  g_autoptr (GError) error = NULL;
  const ChessCharset *charset = NULL;

  if (status != CHESS_EXIT_DONE)
    return status;
  if (encoding != NULL && (charset = chess_charset_find (encoding, &error)) == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, "%s", error->message);

  if (argc == 3 && g_str_equal (argv[1], "list"))
    return print_games (argv[2], charset, list_game);
  if (argc == 3 && g_str_equal (argv[1], "export"))
    return print_games (argv[2], charset, export_game);
  return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Usage: %s"), "ficheall-cli pgn " PARAMETERS);
}
