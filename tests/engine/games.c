/* Reads recorded games. */

#include "games.h"

#include <glob.h>

#include "pgn/reader.h"

static void
load_file (GPtrArray *games, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_file (file, NULL, &error);
  ChessPgnGame *game;

  while (reader && (game = chess_pgn_reader_next (reader, NULL, &error)))
    {
      g_ptr_array_add (games, chess_pgn_game_dup_history (game, NULL));
      chess_pgn_game_free (game);
    }
  g_assert_no_error (error);
}

GPtrArray *
games_load (const char *folder)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_history_free);
  g_autofree char *pattern = g_build_filename (folder, "*.pgn", NULL);
  glob_t files;

  if (glob (pattern, 0, NULL, &files) != 0)
    g_error ("%s has no PGN files", folder);
  for (size_t i = 0; i < files.gl_pathc; i++)
    load_file (games, files.gl_pathv[i]);
  globfree (&files);
  return games;
}
