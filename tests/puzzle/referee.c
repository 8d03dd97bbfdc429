#include "referee.h"

#include "coach/analysis.h"
#include "core/fen.h"
#include "core/notation.h"

#define EXIT_SKIPPED 77

/* The centipawns that a reply may give away beyond Stockfish's own. */
#define DEFENCE_TOLERANCE 200

/* Beside a mate, a move that scores this much may turn out to mate too. */
#define CRUSHING_SCORE 550

typedef struct
{
  int score;
  ChessMove move, reply;
} Choice;

Peer *
referee_new (void)
{
  Peer *self = peer_new_stockfish ();

  if (!self)
    {
      g_printerr ("Stockfish is not installed.\n");
      exit (EXIT_SKIPPED);
    }
  peer_send (self, "uci\nsetoption name MultiPV value 2");
  peer_await (self, "uciok");
  return self;
}

void
referee_reset (Peer *self)
{
  peer_send (self, "ucinewgame");
}

/* The last that was heard of the line that @label names. */
static Choice
read_choice (const Peer *self, const char *label, ChessSetup setup)
{
  const char *line = g_strrstr (self->heard->str, label);
  Choice choice = { -CHESS_SCORE_MATE };
  g_auto (GStrv) moves = NULL;

  if (!line)
    return choice;
  line += strlen (label);
  choice.score = (int) strtol (strchr (line, ' '), NULL, 10);
  if (g_str_has_prefix (line, "mate"))
    choice.score = choice.score > 0 ? CHESS_SCORE_MATE + 1 - 2 * choice.score
                                    : -CHESS_SCORE_MATE - 2 * choice.score;

  moves = g_strsplit_set (strstr (line, " pv ") + strlen (" pv "), " \n", 3);
  chess_setup_parse_move (&setup, moves[0], &choice.move);
  chess_setup_play (&setup, choice.move);
  chess_setup_parse_move (&setup, moves[1], &choice.reply);
  return choice;
}

static Ruling
compare (int best, int second)
{
  double chance = chess_winning_chance (best) - chess_winning_chance (second);

  if (chess_score_mate_in (best) > 0 && chess_score_mate_in (second) > 0)
    return RULING_WRONG;
  if (chess_score_mate_in (best) > 0)
    return second < CRUSHING_SCORE ? RULING_CLEAR : RULING_CLOSE;
  if (chance >= 22 && best - second >= 300)
    return RULING_CLEAR;
  return chance >= 10 || best - second >= 200 ? RULING_CLOSE : RULING_WRONG;
}

Opinion
referee_ask (Peer *self, const ChessPuzzle *puzzle, int depth)
{
  Opinion opinion = { RULING_CLEAR, 0, true };
  Choice earlier = { 0 };

  for (int ply = 1; ply < puzzle->n_moves && opinion.ruling != RULING_WRONG; ply += 2)
    {
      ChessSetup setup = chess_puzzle_get_position (puzzle, ply).setup;
      ChessSetup after = chess_setup_after (&setup, puzzle->moves[ply]);
      bool mates = chess_setup_is_checkmate (&after);
      char fen[CHESS_FEN_SIZE];
      Choice best, second;
      Ruling ruling;

      peer_send (self, "position fen %s\ngo depth %d", chess_setup_write_fen (&setup, fen),
                 mates ? 1 : depth);
      peer_await (self, "bestmove ");
      best = read_choice (self, " multipv 1 score ", setup);
      second = read_choice (self, " multipv 2 score ", setup);

      if (mates)
        ruling = chess_score_mate_in (best.score) == 1 ? RULING_CLEAR : RULING_WRONG;
      else
        ruling =
            best.move == puzzle->moves[ply] ? compare (best.score, second.score) : RULING_WRONG;
      opinion.ruling = MIN (opinion.ruling, ruling);
      if (ply > 1 && earlier.reply != puzzle->moves[ply - 1] &&
          best.score > earlier.score + DEFENCE_TOLERANCE)
        opinion.best_defences = false;
      opinion.score = best.score;
      earlier = best;
    }
  return opinion;
}
