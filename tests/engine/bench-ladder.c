/* Plays a match between two opponents, each opening once with either colour. */

#include "core/random.h"
#include "engine/exchange.h"
#include "engine/levels.h"
#include "peer.h"

#define OPENING_PLIES 6
#define OPENING_LEVEL 4
#define STOCKFISH_ELO 2200
#define EXIT_SKIPPED 77

/* A game with Stockfish ends once both sides have scored it so, for so many plies in a row. */
#define HOPELESS_SCORE 400
#define HOPELESS_PLIES 6

/* It is drawn once neither has scored it so for this many plies after the first hundred. */
#define LEVEL_SCORE 60
#define LEVEL_PLIES 24

enum
{
  GRABBER = CHESS_N_LEVELS,
  STOCKFISH,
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

static bool
is_late (void *table)
{
  return g_get_monotonic_time () >= ((Table *) table)->deadline;
}

static bool
note_score (const ChessSearchResult *result, void *table)
{
  ((Table *) table)->score = result->score;
  return true;
}

static int
read_score (const char *info)
{
  const char *text = g_strrstr (info, " score ");
  int number = text ? (int) strtol (strchr (text + strlen (" score "), ' '), NULL, 10) : 0;

  return text && g_str_has_prefix (text, " score mate") ? CLAMP (number, -1, 1) * CHESS_SCORE_MATE
                                                        : number;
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

  table->deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  if (player == GRABBER)
    return grab (setup, &table->random);
  if (player != STOCKFISH)
    return chess_opponent_choose (table->opponents[seat], history, &request);

  g_assert (table->stockfish);
  peer_send_history (table->stockfish, history);
  peer_send (table->stockfish, "go movetime %d", milliseconds);
  move = peer_await_move (table->stockfish, setup);
  table->score = read_score (table->stockfish->heard->str);
  return move;
}

/* A few moves as beginners play them, that leave the game level. */
static ChessHistory *
open_game (int number)
{
  const ChessMoveRequest request = { OPENING_LEVEL, true };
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
  guint64 level;

  if (g_ascii_string_to_unsigned (name, 10, 0, CHESS_LEVEL_STRONGEST, &level, NULL))
    return (int) level;
  return g_str_equal (name, "grabber") ? GRABBER : g_str_equal (name, "stockfish") ? STOCKFISH : -1;
}

static bool
has_stockfish (void)
{
  g_autoptr (Peer) stockfish = peer_new_stockfish ();

  return stockfish != NULL;
}

int
main (int argc, char **argv)
{
  Match match = { .games = 200, .milliseconds = 20, .jobs = 2 };
  const GOptionEntry entries[] = {
    { "first", 0, 0, G_OPTION_ARG_INT, &match.first, "The first game to play (0)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &match.games, "How many to play (200)", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &match.milliseconds, "Milliseconds a move (20)", "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &match.jobs, "Games at once (2)", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("LEVEL LEVEL|grabber|stockfish");
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 3 || match.games < 1 ||
      (guint) (match.players[0] = parse_player (argv[1])) >= CHESS_N_LEVELS ||
      (match.players[1] = parse_player (argv[2])) < 0)
    {
      g_printerr ("Bad arguments; see --help.\n");
      return 2;
    }
  if (match.players[1] == STOCKFISH && !has_stockfish ())
    return EXIT_SKIPPED;

  match.next = match.first;
  for (int i = 0; i < MAX (match.jobs, 1); i++)
    g_ptr_array_add (threads, g_thread_new ("games", play_games, &match));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  g_print ("%s against %s: +%d =%d -%d, %.1f%%, %d plies a game\n", argv[1], argv[2],
           match.tally[2], match.tally[1], match.tally[0],
           50.0 * (2 * match.tally[2] + match.tally[1]) / match.games, match.plies / match.games);
  return EXIT_SUCCESS;
}
