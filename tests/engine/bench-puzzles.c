/* How many of the Lichess puzzles rated up to 1600 the search solves on a small budget. */

#include "boards.h"

#define MAX_RATING 1600
#define NODES 20000
#define EXIT_SKIPPED 77

/* The first move of @line sets the puzzle, and the second solves it. So does any other mate. */
static bool
solves (ChessSearch *search, const char *fen, const char *line, guint64 *nodes)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", 3);
  g_autoptr (ChessHistory) history = read_history (fen, moves[0]);
  ChessSearchResult result;

  chess_search_clear (search);
  result = chess_search_run (search, history, &(ChessSearchLimits){ .nodes = NODES });
  *nodes += result.nodes;
  return result.move == read_move (get_board (history), moves[1]) ||
         chess_score_mate_in (result.score) == 1;
}

int
main (void)
{
  const char *data = g_getenv ("FICHEALL_TEST_DATA");
  g_autofree char *path =
      g_build_filename (data ? data : "", "data", "puzzles", "lichess_puzzles.csv", NULL);
  g_autoptr (ChessSearch) search = chess_search_new (1 << 20);
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;
  gint64 start = g_get_monotonic_time ();
  int total = 0, solved = 0;
  guint64 nodes = 0;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return EXIT_SKIPPED;
  rows = g_strsplit (text, "\n", 0);
  for (char **row = rows + 1; *row; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, ",", 5);

      if (g_strv_length (fields) == 5 && strtol (fields[3], NULL, 10) <= MAX_RATING)
        {
          total++;
          solved += solves (search, fields[1], fields[2], &nodes);
        }
    }
  g_print ("%d of %d puzzles solved in %d nodes each, at %.2f million nodes a second\n", solved,
           total, NODES, (double) nodes / (double) (g_get_monotonic_time () - start));
  return EXIT_SUCCESS;
}
