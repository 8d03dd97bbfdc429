/* How often a level plays the beginner's own move, in the games that were never fitted. */

#include "engine/levels.h"
#include "games.h"
#include "peer.h"

#define LEVEL 6
#define STOCKFISH_DEPTH 5
#define EXIT_SKIPPED 77

typedef struct
{
  ChessOpponent *opponent;
  Peer *stockfish;
  int positions, with_history, bare, by_stockfish;
  gint64 slowest;
} Count;

static ChessMove
choose (Count *count, const ChessHistory *history)
{
  gint64 start = g_get_monotonic_time ();
  ChessMove move = chess_opponent_choose (count->opponent, history, &(ChessMoveRequest){ LEVEL });
  gint64 elapsed = g_get_monotonic_time () - start;

  count->slowest = MAX (count->slowest, elapsed);
  return move;
}

static void
count_move (Count *count, const ChessHistory *history, ChessMove played)
{
  const ChessPosition *position = chess_history_get_current (history);
  ChessHistory *bare = chess_history_new (position);

  count->positions++;
  count->with_history += choose (count, history) == played;
  count->bare += choose (count, bare) == played;
  if (count->stockfish)
    {
      peer_send_history (count->stockfish, bare);
      peer_send (count->stockfish, "go depth %d", STOCKFISH_DEPTH);
      count->by_stockfish += peer_await_move (count->stockfish, &position->setup) == played;
    }
  chess_history_free (bare);
}

int
main (int argc, char **argv)
{
  const char *data = g_getenv ("FICHEALL_TEST_DATA");
  g_autofree char *folder = g_build_filename (data ? data : "", "data", "beginners", NULL);
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (Peer) stockfish = NULL;
  Count count = { 0 };

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return EXIT_SKIPPED;
  games = games_load (folder);
  count.opponent = chess_opponent_new (0);
  if (argc < 2 || !g_str_equal (argv[1], "--alone"))
    count.stockfish = stockfish = peer_new_stockfish ();

  for (guint i = 0; i < games->len; i++)
    for (int ply = chess_history_get_length (games->pdata[i]) - 1;
         games_is_held_out (i) && ply >= GAMES_FIRST_MEASURED_PLY; ply--)
      {
        ChessMove played = chess_history_get_move (games->pdata[i], ply);

        chess_history_truncate (games->pdata[i], ply);
        count_move (&count, games->pdata[i], played);
      }

  g_print ("Level %d, %d positions: %.1f%% with the moves before, %.1f%% from a bare FEN; "
           "slowest %.1f ms\n",
           LEVEL, count.positions, 100.0 * count.with_history / count.positions,
           100.0 * count.bare / count.positions, (double) count.slowest / 1000);
  if (stockfish)
    g_print ("Stockfish at depth %d: %.1f%%\n", STOCKFISH_DEPTH,
             100.0 * count.by_stockfish / count.positions);
  chess_opponent_free (count.opponent);
  return EXIT_SUCCESS;
}
