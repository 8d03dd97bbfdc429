/* Files from other programs, found through FICHEALL_TEST_DATA, before and after export. */

#include "core/fen.h"
#include "support.h"

static char *
list_games (GPtrArray *games, gboolean plies_only)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      const ChessPgnNode *end = chess_pgn_game_get_end (games->pdata[i]);
      ChessPosition position = chess_pgn_game_get_position (games->pdata[i], end);
      char fen[CHESS_FEN_SIZE];

      g_assert_no_error (chess_pgn_game_get_error (games->pdata[i]));
      if (plies_only)
        g_string_append_printf (list, "%u ", end->ply);
      else
        g_string_append_printf (
            list, "%u\t%s\t%s\n", end->ply,
            chess_result_to_string (chess_pgn_game_get_result (games->pdata[i])),
            chess_setup_write_fen (&position.setup, fen));
    }
  return g_string_free (list, FALSE);
}

static void
check_file (const char *path, const char *expected, gboolean plies_only)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GPtrArray) games =
      read_games (g_mapped_file_get_contents (file), g_mapped_file_get_length (file));
  g_autofree char *list = list_games (games, plies_only);
  g_autofree char *exported = export_games (games);
  g_autoptr (GPtrArray) again = read_games (exported, -1);
  g_autofree char *list_again = list_games (again, plies_only);
  g_autofree char *exported_again = export_games (again);

  g_assert_cmpstr (list, ==, expected);
  g_assert_cmpstr (list_again, ==, expected);
  g_assert_cmpstr (exported_again, ==, exported);
}

static char *
find_folder (const char *name)
{
  const char *root = g_getenv ("FICHEALL_TEST_DATA");

  if (root != NULL)
    return g_build_filename (root, "data", name, NULL);
  g_test_skip ("FICHEALL_TEST_DATA is not set");
  return NULL;
}

static void
test_expected (gconstpointer name)
{
  g_autofree char *folder = find_folder (name);
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *entry;
  int count = 0;

  if (folder == NULL)
    return;
  while ((entry = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (entry, ".pgn"))
      {
        g_autofree char *path = g_build_filename (folder, entry, NULL);
        g_autofree char *answers = replace (path, ".pgn", ".expected");
        g_autofree char *expected = NULL;

        g_test_message ("%s", entry);
        g_assert_true (g_file_get_contents (answers, &expected, NULL, NULL));
        check_file (path, expected, FALSE);
        count++;
      }
  g_assert_cmpint (count, >, 0);
}

static void
test_disputed (void)
{
  static const char *const rows[][2] = {
    { "unescaped-quote-in-tag.pgn", "20 " },  { "castling-zeros-no-result.pgn", "6 " },
    { "z0-and-backslash.pgn", "58 " },        { "annotated-match-escaped-nags.pgn", "98 58 60 " },
    { "leading-whitespace.pgn", "5 5 5 5 " }, { "chess960-variant-spellings.pgn", "63 40 0 0 " },
    { "scid-latin1-one-line.pgn", "149 " },
  };
  g_autofree char *folder = find_folder ("pgn/disputed");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_build_filename (folder, rows[i][0], NULL);

      check_file (path, rows[i][1], TRUE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/corpus/samples", "pgn", test_expected);
  g_test_add_data_func ("/corpus/big", "big", test_expected);
  g_test_add_func ("/corpus/disputed", test_disputed);

  return g_test_run ();
}
