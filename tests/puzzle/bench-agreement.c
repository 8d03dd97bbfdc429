/* How many of a sample of the shipped puzzles have Stockfish's clear first choice at every move.
 *
 *     bench-agreement [COUNT]
 */

#include "puzzle/set.h"
#include "referee.h"

#define DEPTH 12
#define DEFAULT_COUNT 500
#define TARGET 0.98

typedef struct
{
  Peer *referee;
  guint stride, n_seen, n_tried, n_agreed;
} Tally;

static gboolean
try_puzzle (const ChessPuzzle *puzzle, gpointer data)
{
  Tally *tally = data;

  if (tally->n_seen++ % tally->stride != 0)
    return TRUE;
  tally->n_tried++;
  referee_reset (tally->referee);
  if (referee_ask (tally->referee, puzzle, DEPTH).ruling != RULING_WRONG)
    tally->n_agreed++;
  else
    g_print ("Stockfish differs on %s\n", puzzle->id);
  return TRUE;
}

int
main (int argc, char **argv)
{
  guint count = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : DEFAULT_COUNT;
  g_autoptr (Peer) referee = referee_new ();
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  Tally tally = { referee,
                  MAX (chess_puzzle_set_count (set, CHESS_SKILL_NONE) / MAX (count, 1), 1) };

  chess_puzzle_set_foreach_shipped (set, CHESS_SKILL_NONE, try_puzzle, &tally);
  g_print ("%u of %u agree at depth %d: %.1f%%\n", tally.n_agreed, tally.n_tried, DEPTH,
           100.0 * tally.n_agreed / tally.n_tried);
  return tally.n_agreed < TARGET * tally.n_tried;
}
