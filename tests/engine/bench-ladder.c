/* Plays a match between two opponents, each opening once with either colour. */

#include "core/random.h"
#include "engine/exchange.h"
#include "engine/levels.h"
#include "peer.h"

#define OPENING_PLIES 6
#define OPENING_RATING 1000
#define STOCKFISH_ELO 2200
#define EXIT_SKIPPED 77

/* A game with Stockfish ends once both sides have scored it so, for so many plies in a row. */
#define HOPELESS_SCORE 400
#define HOPELESS_PLIES 6

/* It is drawn once neither has scored it so for this many plies after the first hundred. */
#define LEVEL_SCORE 60
#define LEVEL_PLIES 24

/* Any other player is a rating. */
enum
{
  GRABBER = -1,
  STOCKFISH = -2,
  NOBODY = -3,
};

typedef struct
{
  int players[2];
  int first, games, milliseconds, jobs;
  int next, tally[3], plies; /* atomic; the tally is the first player's losses, draws and wins */
} Match;

typedef struct
{
  const Match *match;
  ChessOpponent *opponents[2];
  Peer *stockfish;
  ChessRandom random;
  gint64 deadline;
  int score; /* of the last search, for the side that moved */
} Table;

/* Mates in one, else takes the biggest piece, else moves at random. */
static ChessMove
grab (const ChessSetup *setup, ChessRandom *random)
{
  ChessMove best = CHESS_NO_MOVE;
  double best_worth = -1;
  ChessMoveList moves;

  chess_setup_list_moves (setup, &moves);
  for (int i = 0; i < moves.count; i++)
    {
      double worth = chess_exchange_role_value (chess_setup_captured_role (setup, moves.moves[i])) +
                     chess_random_fraction (random);
      ChessSetup after = *setup;

      chess_setup_play (&after, moves.moves[i]);
      if (chess_setup_is_checkmate (&after))
        return moves.moves[i];
      if (worth > best_worth)
        {
          best = moves.moves[i];
          best_worth = worth;
        }
    }
  return best;
}

/* Microseconds. Between our own players only this thread's time counts, so other work on the
 * machine does not change a result. Stockfish goes by the wall clock, and so must its opponent. */
static gint64
get_time (const Table *table)
{
  struct timespec now;

  clock_gettime (table->stockfish ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / 1000;
}

static bool
is_late (void *table)
{
  return get_time (table) >= ((Table *) table)->deadline;
}

static bool
note_score (const ChessSearchResult *result, void *table)
{
  ((Table *) table)->score = result->score;
  return true;
}

static ChessMove
choose (Table *table, int seat, const ChessHistory *history)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  int player = table->match->players[seat], milliseconds = table->match->milliseconds;

  ChessMoveRequest request = {
    player, true, milliseconds, { .stop = is_late, .progress = note_score, .data = table }
  };
  ChessMove move;

  table->deadline = get_time (table) + milliseconds * G_TIME_SPAN_MILLISECOND;

  if (player == GRABBER)
    return grab (setup, &table->random);
  if (player != STOCKFISH)
    return chess_opponent_choose (table->opponents[seat], history, &request);

  g_assert (table->stockfish);
  peer_send_history (table->stockfish, history);
  peer_send (table->stockfish, "go movetime %d", milliseconds);
  move = peer_await_move (table->stockfish, setup);
  table->score = peer_get_score (table->stockfish);
  return move;
}

/* A few moves as beginners play them, that leave the game level. */
static ChessHistory *
open_game (int number)
{
  const ChessMoveRequest request = { OPENING_RATING, true };
  ChessOpponent *opener = chess_opponent_new (number);
  ChessSearch *search = chess_search_new (1 << 16);
  ChessHistory *history;
  ChessPosition start;

  chess_position_init_standard (&start);
  history = chess_history_new (&start);
  do
    {
      ChessMove move;

      chess_history_truncate (history, 0);
      while (chess_history_get_length (history) < OPENING_PLIES &&
             (move = chess_opponent_choose (opener, history, &request)))
        chess_history_push (history, move);
    }
  while (abs (chess_search_run (search, history, &(ChessSearchLimits){ .depth = 4 }).score) > 90);

  chess_search_free (search);
  chess_opponent_free (opener);
  return history;
}

/* Plays to the end, taking any draw that can be claimed. Returns the first player's half points. */
static int
play_game (Table *table, ChessHistory *history, ChessColor first_color)
{
  ChessResult result;
  int streak = 0, last_verdict = 1, level_from = 100;

  while (!(result = chess_history_get_outcome (history).result) &&
         !chess_history_get_claims (history))
    {
      int seat = chess_history_get_current (history)->setup.turn != first_color;

      int verdict;

      chess_history_push (history, choose (table, seat, history));
      verdict = 1 + CLAMP ((seat ? -table->score : table->score) / HOPELESS_SCORE, -1, 1);
      streak = verdict == last_verdict ? streak + 1 : 1;
      last_verdict = verdict;
      if (table->stockfish && verdict != 1 && streak >= HOPELESS_PLIES)
        return verdict;
      if (!table->stockfish || abs (table->score) >= LEVEL_SCORE)
        level_from = MAX (level_from, chess_history_get_length (history));
      if (chess_history_get_length (history) >= level_from + LEVEL_PLIES)
        return 1;
    }
  if (result == chess_result_win_for (first_color))
    return 2;
  return result != chess_result_win_for (chess_color_other (first_color));
}

static gpointer
play_games (gpointer data)
{
  Match *match = data;
  g_autoptr (Peer) stockfish = match->players[1] == STOCKFISH ? peer_new_stockfish () : NULL;
  Table table = { match, { chess_opponent_new (0), chess_opponent_new (0) }, stockfish };
  int game, points;

  while ((game = g_atomic_int_add (&match->next, 1)) < match->first + match->games)
    {
      ChessHistory *history = open_game (game / 2);

      table.random.state = game;
      for (int seat = 0; seat < 2; seat++)
        chess_opponent_reset (table.opponents[seat], chess_random_next (&table.random));
      if (stockfish)
        {
          peer_send (stockfish,
                     "setoption name UCI_LimitStrength value true\n"
                     "setoption name UCI_Elo value %d\nucinewgame\nisready",
                     STOCKFISH_ELO);
          peer_await (stockfish, "readyok");
        }
      points = play_game (&table, history, game % 2);
      if (stockfish)
        g_printerr ("Game %d: %.1f in %d plies\n", game, points / 2.0,
                    chess_history_get_length (history));
      g_atomic_int_inc (&match->tally[points]);
      g_atomic_int_add (&match->plies, chess_history_get_length (history));
      chess_history_free (history);
    }

  chess_opponent_free (table.opponents[0]);
  chess_opponent_free (table.opponents[1]);
  return NULL;
}

static int
parse_player (const char *name)
{
  int index = chess_opponents_parse (name);
  guint64 rating;

  if (index != CHESS_NO_OPPONENT)
    return chess_opponents[index].rating;
  if (g_ascii_string_to_unsigned (name, 10, CHESS_RATING_RANDOM, CHESS_RATING_STRONGEST, &rating,
                                  NULL))
    return (int) rating;
  return g_str_equal (name, "grabber")     ? GRABBER
         : g_str_equal (name, "stockfish") ? STOCKFISH
                                           : NOBODY;
}

static bool
has_stockfish (void)
{
  g_autoptr (Peer) stockfish = peer_new_stockfish ();

  return stockfish != NULL;
}

static void
play_match (Match match, const char *first_name, const char *second_name)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  match.next = match.first;
  for (int i = 0; i < MAX (match.jobs, 1); i++)
    g_ptr_array_add (threads, g_thread_new ("games", play_games, &match));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  g_print ("%s against %s: +%d =%d -%d, %.1f%%, %d plies a game\n", first_name, second_name,
           match.tally[2], match.tally[1], match.tally[0],
           50.0 * (2 * match.tally[2] + match.tally[1]) / match.games, match.plies / match.games);
}

static void
play_steps (Match match)
{
  for (int i = 1; i < CHESS_N_OPPONENTS; i++)
    {
      match.players[0] = chess_opponents[i].rating;
      match.players[1] = chess_opponents[i - 1].rating;
      play_match (match, chess_opponents[i].id, chess_opponents[i - 1].id);
    }
}

int
main (int argc, char **argv)
{
  Match match = { .games = 200, .milliseconds = 20, .jobs = 2 };
  gboolean steps = FALSE, parsed;
  const GOptionEntry entries[] = {
    { "first", 0, 0, G_OPTION_ARG_INT, &match.first, "The first game to play (0)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &match.games, "How many to play (200)", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &match.milliseconds, "Milliseconds a move (20)", "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &match.jobs, "Games at once (2)", "N" },
    { "steps", 0, 0, G_OPTION_ARG_NONE, &steps, "Each opponent against the one below" },
    { NULL },
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("ID|LEVEL|RATING ID|LEVEL|RATING|grabber|stockfish");

  g_option_context_add_main_entries (context, entries, NULL);
  parsed = g_option_context_parse (context, &argc, &argv, NULL) && match.games > 0;
  if (parsed && steps && argc == 1)
    {
      play_steps (match);
      return EXIT_SUCCESS;
    }
  if (!parsed || argc != 3 || (match.players[0] = parse_player (argv[1])) < 0 ||
      (match.players[1] = parse_player (argv[2])) == NOBODY)
    {
      g_printerr ("Bad arguments; see --help.\n");
      return 2;
    }
  if (match.players[1] == STOCKFISH && !has_stockfish ())
    return EXIT_SKIPPED;

  play_match (match, argv[1], argv[2]);
  return EXIT_SUCCESS;
}
