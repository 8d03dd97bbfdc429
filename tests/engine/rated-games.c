/* Reads rated games, and keeps those for fitting apart from those for measuring. */

#include "rated-games.h"

#include <gio/gio.h>
#include <glob.h>

#include "core/notation.h"
#include "pgn/reader.h"

#define HELD_OUT_EVERY 20

enum
{
  WHITE_COLUMN,
  BLACK_COLUMN,
  MOVES_COLUMN = 4,
  N_COLUMNS,
};

static void
rated_game_clear (gpointer game)
{
  g_free (((RatedGame *) game)->moves);
}

static GArray *
new_games (void)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (RatedGame));

  g_array_set_clear_func (games, rated_game_clear);
  return games;
}

static void
add_game (GArray *games, const char *white, const char *black, const char *moves)
{
  RatedGame game = { { (int) strtol (white, NULL, 10), (int) strtol (black, NULL, 10) },
                     g_strdup (moves) };

  g_array_append_val (games, game);
}

static char *
dup_data_path (const char *name)
{
  const char *data = g_getenv ("FICHEALL_TEST_DATA");

  return g_build_filename (data ? data : "", "data", name, NULL);
}

static void
add_pgn_game (GArray *games, ChessPgnGame *game)
{
  ChessHistory *history = chess_pgn_game_dup_history (game, NULL);
  g_autoptr (GString) moves = g_string_new (NULL);
  char san[CHESS_MOVE_TEXT_SIZE];

  for (int ply = 0; ply < chess_history_get_length (history); ply++)
    g_string_append_printf (
        moves, "%s%s", ply ? " " : "",
        chess_setup_write_san (&chess_history_get_position (history, ply)->setup,
                               chess_history_get_move (history, ply), san));
  add_game (games, chess_pgn_game_get_tag (game, "WhiteElo"),
            chess_pgn_game_get_tag (game, "BlackElo"), moves->str);
  chess_history_free (history);
}

GArray *
rated_games_load_beginners (void)
{
  g_autofree char *pattern = dup_data_path ("beginners/*.pgn");
  GArray *games;
  glob_t files;

  if (glob (pattern, 0, NULL, &files) != 0)
    return NULL;
  games = new_games ();
  for (size_t i = 0; i < files.gl_pathc; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GFile) file = g_file_new_for_path (files.gl_pathv[i]);
      g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_file (file, NULL, &error);
      ChessPgnGame *game;

      while (reader && (game = chess_pgn_reader_next (reader, NULL, &error)))
        {
          add_pgn_game (games, game);
          chess_pgn_game_free (game);
        }
      g_assert_no_error (error);
    }
  globfree (&files);
  return games;
}

GArray *
rated_games_load (gboolean held_out)
{
  g_autofree char *path = dup_data_path ("games/lichess-games.tsv.xz");
  g_autoptr (GArray) beginners = rated_games_load_beginners ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GSubprocess) xz = NULL;
  g_autoptr (GDataInputStream) lines = NULL;
  g_autoptr (GError) error = NULL;
  GArray *games;
  char *line;

  if (!beginners || !g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  for (guint i = 0; i < beginners->len; i++)
    g_hash_table_add (seen, g_strdup (g_array_index (beginners, RatedGame, i).moves));

  xz = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "xzcat", path, NULL);
  g_assert_no_error (error);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (xz));
  games = new_games ();
  for (int number = 0; (line = g_data_input_stream_read_line (lines, NULL, NULL, &error)); number++)
    {
      g_auto (GStrv) columns = g_strsplit (line, "\t", N_COLUMNS);

      g_assert_cmpuint (g_strv_length (columns), ==, N_COLUMNS);
      if (number > 0 && g_hash_table_add (seen, g_strdup (columns[MOVES_COLUMN])) &&
          (number % HELD_OUT_EVERY == 0) == held_out)
        add_game (games, columns[WHITE_COLUMN], columns[BLACK_COLUMN], columns[MOVES_COLUMN]);
      g_free (line);
    }
  g_assert_no_error (error);
  return games;
}

ChessHistory *
rated_game_replay (const RatedGame *self)
{
  g_auto (GStrv) words = g_strsplit (self->moves, " ", 0);
  ChessHistory *history;
  ChessPosition start;

  chess_position_init_standard (&start);
  history = chess_history_new (&start);
  for (char **word = words; *word; word++)
    {
      ChessMove move;

      if (chess_setup_parse_move (&chess_history_get_current (history)->setup, *word, &move) !=
          CHESS_NOTATION_OK)
        g_error ("Bad move %s in %s", *word, self->moves);
      chess_history_push (history, move);
    }
  return history;
}
