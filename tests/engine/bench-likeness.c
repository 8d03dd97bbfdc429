/* How often the likeliest move at a player's rating is the player's own, in games never fitted. */

#include "engine/levels.h"
#include "rated-games.h"

#define EXIT_SKIPPED 77
#define MAX_HELD_OUT_GAMES 1500

/* The highest rating of each band. The first three together are the headline. */
static const int bands[] = { 1000, 1250, 1500, 1750, 2000 };
#define N_BEGINNER_BANDS 3

typedef struct
{
  int positions, with_history, bare;
  gint64 microseconds;
} Count;

static void
count_move (Count *count,
            ChessOpponent *opponent,
            const ChessHistory *history,
            int rating,
            ChessMove played)
{
  const ChessMoveRequest request = { .rating = rating };
  ChessHistory *bare = chess_history_new (chess_history_get_current (history));
  gint64 start = g_get_monotonic_time ();

  count->positions++;
  count->with_history += chess_opponent_choose (opponent, history, &request) == played;
  count->microseconds += g_get_monotonic_time () - start;
  count->bare += chess_opponent_choose (opponent, bare, &request) == played;
  chess_history_free (bare);
}

static void
print_count (const char *name, int from, int to, const Count *count)
{
  if (count->positions > 0)
    g_print (
        "%s, %d to %d, %d positions: %.1f%% with the moves before, %.1f%% from a bare FEN; %.2f ms a move\n",
        name, from, to, count->positions, 100.0 * count->with_history / count->positions,
        100.0 * count->bare / count->positions,
        (double) count->microseconds / 1000 / count->positions);
}

static void
measure (const char *name, const GArray *games)
{
  ChessOpponent *opponent = chess_opponent_new (0);
  Count counts[G_N_ELEMENTS (bands)] = { 0 }, beginners = { 0 };

  for (guint i = 0; i < MIN (games->len, MAX_HELD_OUT_GAMES); i++)
    {
      const RatedGame *game = &g_array_index (games, RatedGame, i);
      ChessHistory *history = rated_game_replay (game);

      while (chess_history_get_length (history) > RATED_FIRST_MEASURED_PLY)
        {
          ChessMove played = rated_take_back (history);
          int rating = game->ratings[chess_history_get_current (history)->setup.turn];
          gsize band = 0;

          while (band + 1 < G_N_ELEMENTS (bands) && rating > bands[band])
            band++;
          count_move (&counts[band], opponent, history, rating, played);
        }
      chess_history_free (history);
    }

  for (gsize band = 0; band < G_N_ELEMENTS (bands); band++)
    print_count (name, band ? bands[band - 1] + 1 : 0, bands[band], &counts[band]);
  for (int band = 0; band < N_BEGINNER_BANDS; band++)
    {
      beginners.positions += counts[band].positions;
      beginners.with_history += counts[band].with_history;
      beginners.bare += counts[band].bare;
      beginners.microseconds += counts[band].microseconds;
    }
  print_count (name, 0, bands[N_BEGINNER_BANDS - 1], &beginners);
  chess_opponent_free (opponent);
}

int
main (void)
{
  g_autoptr (GArray) beginners = rated_games_load_beginners ();
  g_autoptr (GArray) held_out = rated_games_load (TRUE);

  if (!beginners || !held_out)
    return EXIT_SKIPPED;
  measure ("beginners", beginners);
  measure ("held out", held_out);
  return EXIT_SUCCESS;
}
