/* Mines puzzles from games between the built-in opponents.
 *
 *     mine-puzzles LOG COUNT [SEED]    adds to LOG until it has COUNT, going on where it left off
 *     mine-puzzles LOG                 prints data/puzzles/puzzles.csv
 *
 * With --mate-threats it looks at nothing else, and so finds those rare ones sooner.
 * A line of the log is the number of a game, a comma and a row. A pack will do for a log.
 */

#include <stdio.h>

#include "engine/traits.h"
#include "forcing.h"
#include "prospector.h"
#include "puzzle/difficulty.h"
#include "puzzle/row.h"
#include "sparring.h"
#include "themes.h"

/* How likely a move must be to be looked at. */
#define CONCEIVABLE 0.001

typedef struct
{
  GArray *puzzles;
  GHashTable *ids;
  Quota quota;
  guint game;
  gboolean only_threats;
  Prospector *prospector;
  GString *lines; /* of this game */
} Mine;

static bool
keep (Mine *mine, const ChessPuzzle *puzzle)
{
  if (!g_hash_table_add (mine->ids, g_strdup (puzzle->id)))
    return false;
  g_array_append_vals (mine->puzzles, puzzle, 1);
  quota_add (&mine->quota, puzzle);
  return true;
}

/* Themes are worked out afresh, as ratings are for the pack, so both can improve with no mining. */
static void
read_log (Mine *mine, const char *path)
{
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  for (char *rest = text; rest && *rest;)
    {
      char *line = strsep (&rest, "\n");
      ChessPuzzleRow row;
      ChessPuzzle puzzle;

      if (g_str_equal (line, CHESS_PUZZLE_HEADER))
        continue;
      if (!chess_puzzle_id_is_shipped (line))
        mine->game = g_ascii_strtoull (strsep (&line, ","), NULL, 10);
      row = chess_puzzle_row_split (line);
      if (chess_puzzle_row_parse (&row, &puzzle) != CHESS_PUZZLE_FAULT_NONE)
        g_error ("The log is damaged in game %u", mine->game);
      puzzle.skills =
          themes_find (&puzzle, chess_skill_set_has (puzzle.skills, CHESS_SKILL_EQUALITY));
      if (puzzle.skills)
        keep (mine, &puzzle);
    }
}

static void
examine_move (const ChessPosition *position, ChessMove move, double chance, gpointer data)
{
  Mine *mine = data;
  ChessSetup after = chess_setup_after (&position->setup, move);
  ChessPuzzle puzzle;

  if ((mine->only_threats ? forcing_faces_mate (&after) : chance >= CONCEIVABLE) &&
      prospector_examine (mine->prospector, position, move, chance, &puzzle) &&
      keep (mine, &puzzle))
    {
      g_string_append_printf (mine->lines, "%u,", mine->game);
      chess_puzzle_row_write (mine->lines, &puzzle);
      g_string_append_c (mine->lines, '\n');
    }
}

static void
dig (Mine *mine, const char *path, guint count, guint64 seed)
{
  g_autoptr (Prospector) prospector = prospector_new (&mine->quota);
  g_autoptr (GString) lines = g_string_new (NULL);
  FILE *log = fopen (path, "ae");

  if (!log)
    g_error ("%s cannot be written", path);
  mine->prospector = prospector;
  mine->lines = lines;

  /* A game is written whole, so stopping at any time changes nothing in the result. */
  setbuf (log, NULL);
  while (mine->quota.total < count)
    {
      mine->game++;
      g_string_truncate (lines, 0);
      prospector_start_game (prospector);
      sparring_play (seed << 32 | mine->game, examine_move, mine);
      if (fwrite (lines->str, 1, lines->len, log) != lines->len)
        g_error ("%s cannot be written", path);
    }
  fclose (log);
}

static int
compare_puzzles (gconstpointer a, gconstpointer b)
{
  const ChessPuzzle *first = a, *second = b;

  return first->rating != second->rating ? first->rating - second->rating
                                         : strcmp (first->id, second->id);
}

static void
print_pack (GArray *puzzles)
{
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  g_autoptr (GString) text = g_string_new (CHESS_PUZZLE_HEADER "\n");

  for (guint i = 0; i < puzzles->len; i++)
    {
      ChessPuzzle *puzzle = &g_array_index (puzzles, ChessPuzzle, i);

      puzzle->rating = chess_difficulty_estimate (puzzle, search);
    }
  g_array_sort (puzzles, compare_puzzles);
  for (guint i = 0; i < puzzles->len; i++)
    {
      chess_puzzle_row_write (text, &g_array_index (puzzles, ChessPuzzle, i));
      g_string_append_c (text, '\n');
    }
  g_print ("%s", text->str);
  chess_search_free (search);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (ChessPuzzle));
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Mine mine = { puzzles, ids };
  const GOptionEntry entries[] = {
    { "mate-threats", 0, 0, G_OPTION_ARG_NONE, &mine.only_threats },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2 || argc > 4)
    {
      g_printerr ("Usage: mine-puzzles [--mate-threats] LOG [COUNT [SEED]]\n");
      return 2;
    }

  read_log (&mine, argv[1]);
  if (argc == 2)
    print_pack (puzzles);
  else
    dig (&mine, argv[1], g_ascii_strtoull (argv[2], NULL, 10),
         argc > 3 ? g_ascii_strtoull (argv[3], NULL, 10) : 0);
  return 0;
}
