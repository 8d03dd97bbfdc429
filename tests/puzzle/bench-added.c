/* Adds rows that are copies of the shipped puzzles under scattered ids, and then picks among them.
 *
 *     bench-added [ROWS]
 */

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "../home.h"
#include "puzzle/set.h"

#define DEFAULT_ROWS 5000000
#define N_STAGES 5
#define N_TRIED 50000
#define N_PICKS 1000

typedef struct
{
  FILE *file;
  guint n_rows, n_written;
} Writer;

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static gboolean
write_row (const ChessPuzzle *shipped, gpointer data)
{
  g_autoptr (GString) line = g_string_new (NULL);
  ChessPuzzle puzzle = *shipped;
  Writer *writer = data;
  guint32 scattered = writer->n_written * 2654435761U;

  g_snprintf (puzzle.id, sizeof puzzle.id, "%x", scattered);
  puzzle.rating = 400 + (int) ((scattered >> 8) % 2600);
  chess_puzzle_row_write (line, &puzzle);
  fprintf (writer->file, "%s\n", line->str);
  return ++writer->n_written < writer->n_rows;
}

static void
write_rows (const char *path, guint n_rows)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  Writer writer = { fopen (path, "we"), n_rows };

  g_assert_nonnull (writer.file);
  fputs (CHESS_PUZZLE_HEADER "\n", writer.file);
  while (writer.n_written < n_rows)
    chess_puzzle_set_foreach_shipped (set, CHESS_SKILL_NONE, write_row, &writer);
  fclose (writer.file);
}

typedef struct
{
  double start;
  int stage;
} Stages;

static void
progress_cb (double fraction, guint n_rows, gpointer data)
{
  Stages *stages = data;

  if ((int) (fraction * N_STAGES) > stages->stage)
    g_print ("  %u rows: %.0f s\n", n_rows, get_seconds () - stages->start);
  stages->stage = (int) (fraction * N_STAGES);
}

static void
measure_adding (const char *directory, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  Stages stages = { get_seconds () };
  ChessPuzzleReport report;
  struct rusage usage;

  chess_puzzle_import (directory, file, NULL, progress_cb, &stages, &report, &error);
  g_assert_no_error (error);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("Added %u rows in %.0f s of processor time, %.0f s in all, and %ld MiB\n",
           report.n_added, get_seconds () - stages.start,
           (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC, usage.ru_maxrss / 1024);
}

static gboolean
was_tried (const char *id, gpointer tried)
{
  return g_hash_table_contains (tried, id);
}

/* Returns the milliseconds that it took. */
static double
pick (ChessPuzzleSet *set, ChessSkill skill, GHashTable *tried, GRand *rand)
{
  double start = get_seconds ();
  ChessPuzzle puzzle;

  if (chess_puzzle_set_pick (set, skill, g_rand_int_range (rand, 900, 1100), was_tried, tried, rand,
                             &puzzle))
    g_hash_table_add (tried, g_strdup (puzzle.id));
  return 1000 * (get_seconds () - start);
}

static void
measure_picking (const char *directory)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (directory);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double first = pick (set, CHESS_SKILL_NONE, tried, rand), worst = 0;

  for (int i = 1; i < N_TRIED; i++)
    pick (set, CHESS_SKILL_NONE, tried, rand);
  for (int i = 0; i < N_PICKS; i++)
    {
      double time = pick (set, i % CHESS_N_SKILLS, tried, rand);

      worst = MAX (worst, time);
    }
  g_print ("The first pick took %.1f ms; with %d tried, the slowest of %d took %.1f ms\n", first,
           N_TRIED, N_PICKS, worst);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  home_init ();
  path = g_build_filename (g_get_user_data_dir (), "rows.csv", NULL);
  write_rows (path, argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : DEFAULT_ROWS);
  measure_adding (g_get_user_data_dir (), path);
  measure_picking (g_get_user_data_dir ());
  return 0;
}
