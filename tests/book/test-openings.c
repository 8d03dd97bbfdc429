/* Our list of openings, and how it agrees with Lichess's table where that is at hand. */

#include "book/opening.h"
#include "pgn/reader.h"

static ChessHistory *
play (const char *moves)
{
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (moves, -1);
  g_autoptr (ChessPgnGame) game = chess_pgn_reader_next (reader, NULL, NULL);

  g_assert_null (chess_pgn_game_get_error (game));
  return chess_pgn_game_dup_history (game, chess_pgn_game_get_end (game));
}

static const ChessOpening *
find_last (const ChessHistory *history)
{
  return chess_opening_find (history, chess_history_get_length (history));
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "1. e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 a3 h6", "Italian Game: Evans Gambit" },
    { "1. Nf3 Nc6 e4 e5 Bc4", "Italian Game" },
    { "1. c4 e6 d4 d5", "Queen's Gambit Declined" },
    { "1. Na3 h5", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChessHistory *history = play (cases[i][0]);
      g_autofree char *name =
          find_last (history) != NULL ? chess_opening_dup_name (find_last (history)) : NULL;

      g_assert_cmpstr (name, ==, cases[i][1]);
      g_assert_null (chess_opening_find (history, 0));
      chess_history_free (history);
    }
}

static void
test_each_is_its_own (void)
{
  for (gsize i = 0; i < chess_n_openings; i++)
    {
      g_autofree char *moves = g_strconcat ("1. ", chess_openings[i].moves, NULL);
      ChessHistory *history = play (moves);

      g_assert_cmpstr (find_last (history)->moves, ==, chess_openings[i].moves);
      chess_history_free (history);
    }
}

static gint64
get_key (const ChessHistory *history, int ply)
{
  return (gint64) chess_setup_hash (&chess_history_get_position (history, ply)->setup);
}

/* From a position's key to its code and its family. */
static GHashTable *
read_table (const char *data)
{
  GHashTable *table =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_strfreev);

  for (int volume = 'a'; volume <= 'e'; volume++)
    {
      g_autofree char *path = g_strdup_printf ("%s/data/openings/%c.tsv", data, volume),
                      *text = NULL;
      g_auto (GStrv) lines = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      lines = g_strsplit (g_strchomp (text), "\n", -1);
      for (char **line = lines + 1; *line != NULL; line++)
        {
          GStrv fields = g_strsplit (*line, "\t", -1);
          ChessHistory *history = play (fields[2]);
          gint64 key = get_key (history, chess_history_get_length (history));

          g_strdelimit (fields[1], ":", '\0');
          g_hash_table_insert (table, g_memdup2 (&key, sizeof key), fields);
          chess_history_free (history);
        }
    }
  return table;
}

static const char *const *
look_up (GHashTable *table, const ChessHistory *history)
{
  static const char *const none[] = { "", "" };
  const char *const *found = NULL;

  for (int ply = chess_history_get_length (history); ply > 0 && found == NULL; ply--)
    found = g_hash_table_lookup (table, &(gint64){ get_key (history, ply) });
  return found != NULL ? found : none;
}

static void
count_agreement (GHashTable *table, const char *path, int *n_games, int *n_agreed)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_file (file, NULL, NULL);
  ChessPgnGame *game;

  while ((game = chess_pgn_reader_next (reader, NULL, NULL)) != NULL)
    {
      ChessHistory *history = chess_pgn_game_dup_history (game, chess_pgn_game_get_end (game));
      const ChessOpening *ours = find_last (history);

      *n_games += 1;
      *n_agreed += ours != NULL && g_str_equal (ours->family, look_up (table, history)[1]);
      chess_history_free (history);
      chess_pgn_game_free (game);
    }
}

static void
test_against_lichess (void)
{
  static const char *const bands[] = { "0800-0900", "0900-1100", "1100-1300", "1300-1500" };
  const char *data = g_getenv ("FICHEALL_TEST_DATA");
  g_autoptr (GHashTable) table = NULL;
  int n_games = 0, n_agreed = 0;

  if (data == NULL)
    {
      g_test_skip ("FICHEALL_TEST_DATA is not set");
      return;
    }

  table = read_table (data);
  for (gsize i = 0; i < chess_n_openings; i++)
    {
      const ChessOpening *ours = &chess_openings[i];
      g_autofree char *moves = g_strconcat ("1. ", ours->moves, NULL);
      ChessHistory *history = play (moves);
      const char *const *theirs = look_up (table, history);

      if (!g_str_equal (ours->eco, theirs[0]) || !g_str_equal (ours->family, theirs[1]))
        {
          g_test_message ("%s is %s %s, not %s %s", ours->moves, theirs[0], theirs[1], ours->eco,
                          ours->family);
          g_test_fail ();
        }
      chess_history_free (history);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (bands); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/data/beginners/lichess-2018-06-%s.pgn", data, bands[i]);

      count_agreement (table, path, &n_games, &n_agreed);
    }
  g_test_message ("The family agrees in %d of %d games", n_agreed, n_games);
  g_assert_cmpint (n_agreed * 100, >=, n_games * 85);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/openings/names", test_names);
  g_test_add_func ("/openings/each-is-its-own", test_each_is_its_own);
  g_test_add_func ("/openings/against-lichess", test_against_lichess);
  return g_test_run ();
}
