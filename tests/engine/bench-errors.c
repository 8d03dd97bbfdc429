/* Compares the errors of the dial at a rating with those of people near that rating, in the same
 * positions from games never fitted. Stockfish is the judge. */

#include <math.h>

#include "core/fen.h"
#include "engine/levels.h"
#include "peer.h"
#include "rated-games.h"

#define EXIT_SKIPPED 77
#define JUDGE_DEPTH 8
#define BAND 100
#define PLY_STRIDE 5 /* odd, so that both sides are sampled */

/* The loss of winning chances, in points out of 100, that Lichess calls a blunder. */
#define BLUNDER 15

typedef struct
{
  Peer *stockfish;
  GKeyFile *scores; /* a group for each FEN, and a key for each move */
} Judge;

typedef struct
{
  int blunders;
  double loss;
} Errors;

/* The mover's winning chances after @move, or after the best move for CHESS_NO_MOVE. */
static double
judge_move (Judge *judge, const ChessSetup *setup, ChessMove move)
{
  char fen[CHESS_FEN_SIZE], text[CHESS_MOVE_TEXT_SIZE] = "best";

  chess_setup_write_fen (setup, fen);
  if (move)
    chess_setup_write_coordinates (setup, move, text);
  if (!g_key_file_has_key (judge->scores, fen, text, NULL))
    {
      char chosen[CHESS_MOVE_TEXT_SIZE];

      peer_send (judge->stockfish, "position fen %s\ngo depth %d%s%s", fen, JUDGE_DEPTH,
                 move ? " searchmoves " : "", move ? text : "");
      chess_setup_write_coordinates (setup, peer_await_move (judge->stockfish, setup), chosen);
      g_key_file_set_integer (judge->scores, fen, text, peer_get_score (judge->stockfish));
      g_key_file_set_integer (judge->scores, fen, chosen, peer_get_score (judge->stockfish));
    }
  return 100 / (1 + exp (-0.00368 * g_key_file_get_integer (judge->scores, fen, text, NULL)));
}

static void
count_error (Errors *errors, Judge *judge, const ChessSetup *setup, ChessMove move)
{
  double best = judge_move (judge, setup, CHESS_NO_MOVE);
  double loss = fmax (best - judge_move (judge, setup, move), 0);

  errors->blunders += loss >= BLUNDER;
  errors->loss += loss;
}

static void
compare (Judge *judge, const GArray *games, int rating, int wanted)
{
  ChessOpponent *opponent = chess_opponent_new (rating);
  const ChessMoveRequest request = { .rating = rating, .variety = true };
  Errors people = { 0 }, ours = { 0 };
  int count = 0;

  for (guint i = 0; i < games->len && count < wanted; i++)
    {
      const RatedGame *game = &g_array_index (games, RatedGame, i);
      ChessHistory *history = rated_game_replay (game);

      while (chess_history_get_length (history) > RATED_FIRST_MEASURED_PLY && count < wanted)
        {
          ChessMove played = rated_take_back (history);
          const ChessSetup *setup = &chess_history_get_current (history)->setup;

          if ((chess_history_get_length (history) + i) % PLY_STRIDE != 0 ||
              abs (game->ratings[setup->turn] - rating) > BAND)
            continue;
          count_error (&people, judge, setup, played);
          count_error (&ours, judge, setup, chess_opponent_choose (opponent, history, &request));
          count++;
        }
      chess_history_free (history);
    }
  if (count > 0)
    g_print (
        "%d, %d positions: %.1f blunders in 100 against people's %.1f; mean loss %.2f against %.2f\n",
        rating, count, 100.0 * ours.blunders / count, 100.0 * people.blunders / count,
        ours.loss / count, people.loss / count);
  chess_opponent_free (opponent);
}

int
main (int argc, char **argv)
{
  int positions = 3000, first = 0;
  g_autofree char *cache = NULL;
  const GOptionEntry entries[] = {
    { "first", 0, 0, G_OPTION_ARG_INT, &first, "The first game to use (0)", "N" },
    { "positions", 0, 0, G_OPTION_ARG_INT, &positions, "The most for each rating (3000)", "N" },
    { "cache", 0, 0, G_OPTION_ARG_FILENAME, &cache, "Keeps the judge's scores between runs",
      "FILE" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("RATING…");
  g_autoptr (GKeyFile) scores = g_key_file_new ();
  g_autoptr (GArray) games = NULL;
  g_autoptr (Peer) stockfish = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2 || first < 0)
    {
      g_printerr ("Bad arguments; see --help.\n");
      return 2;
    }
  games = rated_games_load (TRUE);
  stockfish = peer_new_stockfish ();
  if (!games || !stockfish)
    return EXIT_SKIPPED;
  g_array_remove_range (games, 0, MIN ((guint) first, games->len));

  if (cache)
    g_key_file_load_from_file (scores, cache, G_KEY_FILE_NONE, NULL);
  for (int i = 1; i < argc; i++)
    compare (&(Judge){ stockfish, scores }, games, (int) strtol (argv[i], NULL, 10), positions);
  return !cache || g_key_file_save_to_file (scores, cache, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
