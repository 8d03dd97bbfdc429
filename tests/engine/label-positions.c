/* Prints calm positions with Stockfish's opinion of them, for fit-network: a line each, with the
 * centipawns for the side to move and then the FEN.
 *
 *   label-positions SEED COUNT FOLDER... > LABELS
 *
 * Each walk starts somewhere in a recorded game, and goes on with Stockfish's moves at depth 1.
 * The ends of its lines are mostly calm, so one search labels several positions. */

#include <stdio.h>

#include "core/fen.h"
#include "core/movegen.h"
#include "engine/exchange.h"
#include "games.h"
#include "peer.h"

#define N_LINES 5
#define WALK_PLIES 40

/* A move may be played when it is within this of the best. */
#define TOLERANCE 14

/* A walk soon ends once one side leads by this much. */
#define DECIDED 520

typedef struct
{
  Peer *stockfish;
  GRand *random;
  gint64 wanted;
} Labeller;

typedef struct
{
  ChessMove move;
  int score;
} Line;

static bool
one_in (Labeller *self, int times)
{
  return g_rand_int_range (self->random, 0, times) == 0;
}

static bool
is_calm (const ChessSetup *setup)
{
  ChessMoveList captures;

  chess_setup_list_captures (setup, &captures);
  for (int i = 0; i < captures.count; i++)
    if (chess_exchange_move (setup, captures.moves[i]) > 0)
      return false;
  return !chess_setup_checkers (setup) && chess_setup_count_moves (setup) > 0;
}

/* Labels the end of the line in @info, which it cuts up. False for a mate, or another message. */
static bool
label_line (Labeller *self, ChessSetup setup, char *info, Line *line)
{
  char *score = strstr (info, " score cp "), *moves = strstr (info, " pv "), *rest = NULL;
  char fen[CHESS_FEN_SIZE];
  int sign = 1;

  if (!score || !moves)
    return false;
  *line = (Line){ .score = (int) strtol (score + strlen (" score cp "), NULL, 10) };
  for (char *text = strtok_r (moves + strlen (" pv "), " ", &rest); text;
       text = strtok_r (NULL, " ", &rest))
    {
      ChessMove move;

      if (chess_setup_parse_move (&setup, text, &move) != CHESS_NOTATION_OK)
        g_error ("Stockfish played \"%s\", which is not legal", text);
      if (!line->move)
        line->move = move;
      chess_setup_play (&setup, move);
      sign = -sign;
    }
  if (is_calm (&setup) && self->wanted-- > 0)
    printf ("%d %s\n", sign * line->score, chess_setup_write_fen (&setup, fen));
  return true;
}

/* One of the best moves, or no move when there is nothing more to learn here. */
static Line
analyse (Labeller *self, const ChessSetup *setup)
{
  char fen[CHESS_FEN_SIZE], *rest = NULL;
  Line best = { 0 }, chosen = { 0 }, line;
  int n_good = 0;

  peer_send (self->stockfish, "position fen %s\ngo depth 1", chess_setup_write_fen (setup, fen));
  peer_await (self->stockfish, "bestmove");
  for (char *info = strtok_r (self->stockfish->heard->str, "\n", &rest); info;
       info = strtok_r (NULL, "\n", &rest))
    if (label_line (self, *setup, info, &line))
      {
        if (!best.move)
          best = line;
        if (line.score >= best.score - TOLERANCE && one_in (self, ++n_good))
          chosen = line;
      }
  return chosen;
}

/* Most games end early, so endings are made by taking off pieces in pairs. */
static void
simplify (Labeller *self, ChessSetup *setup)
{
  for (ChessRole role = CHESS_KNIGHT; role <= CHESS_QUEEN; role++)
    while (chess_setup_pieces (setup, CHESS_WHITE, role) &&
           chess_setup_pieces (setup, CHESS_BLACK, role) && !one_in (self, 3))
      for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        chess_setup_put (setup, chess_bitboard_first (chess_setup_pieces (setup, color, role)),
                         color, CHESS_NO_ROLE);
}

static void
walk (Labeller *self, ChessSetup setup)
{
  ChessPosition position;
  ChessMoveList moves;

  if (setup.move_number > 18 && one_in (self, 4))
    simplify (self, &setup);
  if (!chess_position_from_setup (&position, &setup, NULL))
    return;

  for (int ply = 0; ply < WALK_PLIES && chess_setup_count_moves (&setup) > 0; ply++)
    {
      Line line = { 0 };

      /* Stockfish's scores fade as this count rises. */
      setup.halfmove_clock = 0;
      chess_setup_list_moves (&setup, &moves);

      /* A search meets many moves that nobody would play. */
      if (one_in (self, 9))
        line.move = moves.moves[g_rand_int_range (self->random, 0, moves.count)];
      else
        line = analyse (self, &setup);
      if (!line.move || (abs (line.score) > DECIDED && one_in (self, 3)))
        return;
      chess_setup_play (&setup, line.move);
    }
}

static GPtrArray *
load_fitted_games (char **folders)
{
  GPtrArray *fitted = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_history_free);

  for (; *folders; folders++)
    {
      g_autoptr (GPtrArray) games = games_load (*folders);

      for (guint i = games->len; i-- > 0;)
        if (!games_is_held_out (i))
          g_ptr_array_add (fitted, g_ptr_array_steal_index (games, i));
    }
  return fitted;
}

int
main (int argc, char **argv)
{
  g_autoptr (Peer) stockfish = peer_new_stockfish ();
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GRand) random = NULL;
  Labeller self;

  if (argc < 4 || !stockfish)
    {
      g_printerr ("Usage: label-positions SEED COUNT FOLDER...\nStockfish must be installed.\n");
      return 2;
    }
  games = load_fitted_games (argv + 3);
  random = g_rand_new_with_seed (strtoul (argv[1], NULL, 10));
  self = (Labeller){ stockfish, random, g_ascii_strtoll (argv[2], NULL, 10) };
  peer_send (stockfish, "setoption name Hash value 1\nsetoption name MultiPV value %d", N_LINES);

  while (self.wanted > 0)
    {
      const ChessHistory *game = games->pdata[g_rand_int_range (random, 0, (int) games->len)];
      int ply = g_rand_int_range (random, 0, chess_history_get_length (game) + 1);

      walk (&self, chess_history_get_position (game, ply)->setup);
    }
  return EXIT_SUCCESS;
}
