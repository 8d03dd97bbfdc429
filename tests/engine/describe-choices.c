/* Describes people's moves for fit-habits, leaving out the games that are held out.
 *
 *   describe-choices > CHOICES
 *
 * The games are shuffled, so it may be stopped at any time. */

#include <stdio.h>

#include "choices.h"
#include "rated-games.h"

/* The shares of moves that are described. Beginners' games are the scarcer. */
#define BEGINNER_RATING 1300
#define BEGINNER_SHARE 0.8
#define OTHER_SHARE 0.35

int
main (void)
{
  g_autoptr (GArray) games = rated_games_load (FALSE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Choice *choice;
  ChessSearch *search;
  ChessMoveList moves;

  if (!games)
    {
      g_printerr ("FICHEALL_TEST_DATA has no games.\n");
      return EXIT_FAILURE;
    }
  choice = g_malloc0 (choice_size (CHESS_MAX_MOVES));
  search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  for (guint i = 0; i < games->len; i++)
    {
      const RatedGame *game = &g_array_index (games, RatedGame, i);
      ChessHistory *history = rated_game_replay (game);

      while (chess_history_get_length (history) > 0)
        {
          ChessMove played = rated_take_back (history);
          const ChessSetup *setup = &chess_history_get_current (history)->setup;
          int rating = game->ratings[setup->turn];

          chess_setup_list_moves (setup, &moves);
          if (moves.count == 1 ||
              g_rand_double (random) > (rating < BEGINNER_RATING ? BEGINNER_SHARE : OTHER_SHARE))
            continue;
          chess_traits_describe (choice->moves, history, &moves, search, &(ChessSearchLimits){ 0 });
          chess_habit_context_init (&choice->context, history, rating);
          choice->count = moves.count;
          choice->chosen = 0;
          while (moves.moves[choice->chosen] != played)
            choice->chosen++;
          fwrite (choice, choice_size (moves.count), 1, stdout);
        }
      chess_history_free (history);
    }
  chess_search_free (search);
  g_free (choice);
  return EXIT_SUCCESS;
}
