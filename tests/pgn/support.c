/* What the PGN tests share. */

#include "support.h"

#include <ftw.h>
#include <stdio.h>

GPtrArray *
read_games (const char *text, gssize length)
{
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (text, length);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_pgn_game_free);
  g_autoptr (GError) error = NULL;
  ChessPgnGame *game;

  while ((game = chess_pgn_reader_next (reader, NULL, &error)) != NULL)
    g_ptr_array_add (games, game);
  g_assert_no_error (error);
  return games;
}

ChessPgnGame *
read_game (const char *text)
{
  g_autoptr (GPtrArray) games = read_games (text, -1);

  g_assert_cmpuint (games->len, ==, 1);
  return g_ptr_array_steal_index (games, 0);
}

char *
export_games (GPtrArray *games)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *text = chess_pgn_write (games->pdata[i]);

      g_string_append_printf (all, "%s\n", text);
    }
  return g_string_free (all, FALSE);
}

char *
export_moves (GPtrArray *games)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *text = chess_pgn_write (games->pdata[i]);

      g_string_append (all, i > 0 ? " | " : "");
      g_string_append (all, g_strstrip (g_strdelimit (strstr (text, "\n\n"), "\n", ' ')));
    }
  return g_string_free (all, FALSE);
}

GBytes *
encode (const char *text, const char *charset)
{
  gsize size;
  char *data = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);
  return g_bytes_new_take (data, size);
}

char *
replace (const char *text, const char *old, const char *new)
{
  g_auto (GStrv) parts = g_strsplit (text, old, -1);

  return g_strjoinv (new, parts);
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return remove (path);
}

int
run_with_own_data_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp ("ficheall-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, folder);
  status = g_test_run ();
  nftw (folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  return status;
}
