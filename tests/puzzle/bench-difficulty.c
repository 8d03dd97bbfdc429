/* Spearman's rank correlation of our estimate with the ratings, up to 2000, in a Lichess file.
 *
 *     bench-difficulty FILE
 */

#include <math.h>
#include <time.h>

#include "engine/traits.h"
#include "puzzle/difficulty.h"
#include "puzzle/reader.h"

#define HARDEST 2000
#define TARGET 0.70

typedef struct
{
  int ratings[2]; /* ours and theirs */
} Pair;

/* Turns the number that have each rating into the distance of their shared rank from the middle. */
static void
rank (double *counts, guint total)
{
  double below = 0;

  for (int rating = 0; rating <= CHESS_PUZZLE_MAX_RATING; rating++)
    {
      double count = counts[rating];

      counts[rating] = below + (count - total) / 2;
      below += count;
    }
}

static double
correlate (GArray *pairs)
{
  double ranks[2][CHESS_PUZZLE_MAX_RATING + 1] = { 0 }, sums[2][2] = { 0 };

  for (int side = 0; side < 2; side++)
    {
      for (guint i = 0; i < pairs->len; i++)
        ranks[side][g_array_index (pairs, Pair, i).ratings[side]]++;
      rank (ranks[side], pairs->len);
    }
  for (guint i = 0; i < pairs->len; i++)
    for (int a = 0; a < 2; a++)
      for (int b = 0; b < 2; b++)
        sums[a][b] += ranks[a][g_array_index (pairs, Pair, i).ratings[a]] *
                      ranks[b][g_array_index (pairs, Pair, i).ratings[b]];
  return sums[0][1] / sqrt (sums[0][0] * sums[1][1]);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argc > 1 ? argv[1] : "/dev/stdin");
  g_autoptr (ChessPuzzleReader) reader = chess_puzzle_reader_new (file, NULL, &error);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  double miss = 0, correlation;
  ChessPuzzleBadRow row;
  ChessPuzzle puzzle;

  while (reader && chess_puzzle_reader_next (reader, &puzzle, &row, &error))
    if (row.fault == CHESS_PUZZLE_FAULT_NONE && puzzle.rating <= HARDEST)
      {
        Pair pair = { { chess_difficulty_estimate (&puzzle, search), puzzle.rating } };

        miss += ABS (pair.ratings[0] - pair.ratings[1]);
        g_array_append_val (pairs, pair);
      }
  g_assert_no_error (error);
  chess_search_free (search);

  correlation = correlate (pairs);
  g_print ("%u puzzles: rank correlation %.3f, mean error %.0f points, %.1f ms each\n", pairs->len,
           correlation, miss / pairs->len,
           1000.0 * (double) clock () / CLOCKS_PER_SEC / pairs->len);
  return correlation >= TARGET ? 0 : 1;
}
