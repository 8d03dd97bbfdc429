#include "prospector.h"

#include "coach/line.h"
#include "coach/tactics.h"
#include "engine/traits.h"
#include "forcing.h"
#include "puzzle/difficulty.h"
#include "referee.h"
#include "themes.h"

#define TABLE_SIZE ((size_t) 1 << 20)
#define GLANCE_NODES 350
#define SEARCH_NODES 3000
#define MAX_PLIES 7

/* Stockfish looks quickly first, and then deeply where that matters. */
#define QUICK_DEPTH 8
#define FULL_DEPTH 12

/* In centipawns: how far ahead our engine wants the one move; and what counts as a win, as a draw
 * and as a game that can still be held. */
#define MARGIN 220
#define WON_SCORE 180
#define DRAWN_SCORE 45
#define PLAYABLE_SCORE (-180)

/* How likely the opponent's move must be for a one-move puzzle to follow it, and for a search that
 * nothing on the board calls for. */
#define LIKELY 0.04
#define VERY_LIKELY 0.6

/* With a greater lead, in points, more than one move wins. */
#define MAX_LEAD 2

/* A draw is held only in an ending. */
#define MAX_MEN_IN_DRAW 10

struct _Prospector
{
  const Quota *quota;
  ChessSearch *search, *clue_search;
  Peer *referee;
  ChessBitboard tried[CHESS_N_SQUARES]; /* first moves, by their origin */
};

Prospector *
prospector_new (const Quota *quota)
{
  Prospector *self = g_new0 (Prospector, 1);

  self->quota = quota;
  self->search = chess_search_new (TABLE_SIZE);
  self->clue_search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  self->referee = referee_new ();
  return self;
}

void
prospector_free (Prospector *self)
{
  chess_search_free (self->search);
  chess_search_free (self->clue_search);
  peer_free (self->referee);
  g_free (self);
}

void
prospector_start_game (Prospector *self)
{
  memset (self->tried, 0, sizeof self->tried);
  chess_search_clear (self->search);
  referee_reset (self->referee);
}

static bool
was_tried (Prospector *self, ChessMove move)
{
  return self->tried[chess_move_from (move)] & chess_bit (chess_move_to (move));
}

static void
mark_tried (Prospector *self, ChessMove move)
{
  self->tried[chess_move_from (move)] |= chess_bit (chess_move_to (move));
}

static bool
is_only_move (Prospector *self, const ChessSetup *setup, ChessMove move, int score, int nodes)
{
  int second = chess_analysis_score_others (self->search, setup, move, nodes);

  return score - second >= MARGIN &&
         chess_winning_chance (score) - chess_winning_chance (second) >= 15;
}

static bool
is_wanted (Prospector *self, ChessPuzzle *puzzle, bool drawn)
{
  puzzle->skills = themes_find (puzzle, drawn);
  if (!puzzle->skills)
    return false;
  if (puzzle->n_moves == 2 && !quota_wants (self->quota, puzzle))
    return false;
  puzzle->rating = chess_difficulty_estimate (puzzle, self->clue_search);
  return quota_wants (self->quota, puzzle);
}

static bool
fits_score (const ChessPuzzle *puzzle, int score)
{
  if (chess_skill_set_has (puzzle->skills, CHESS_SKILL_EQUALITY))
    return ABS (score) <= DRAWN_SCORE;
  if (chess_skill_set_has (puzzle->skills, CHESS_SKILL_DEFENSIVE_MOVE) ||
      chess_skill_set_has (puzzle->skills, CHESS_SKILL_CAPTURE))
    return score >= PLAYABLE_SCORE && !chess_score_is_mate (score);

  /* It would be a pity to stop at a piece when there is a short mate. */
  return score >= WON_SCORE && (chess_skill_set_has (puzzle->skills, CHESS_SKILL_MATE) ||
                                !chess_score_is_mate (score) || chess_score_mate_in (score) > 4);
}

static bool
is_approved (Prospector *self, const ChessPuzzle *puzzle, int depth)
{
  Opinion opinion = referee_ask (self->referee, puzzle, depth);

  return opinion.ruling == RULING_CLEAR && opinion.best_defences &&
         fits_score (puzzle, opinion.score);
}

/* A shallow search goes most wrong over draws and pawn endings. */
static bool
needs_depth (const ChessPuzzle *puzzle)
{
  return chess_skill_set_has (puzzle->skills, CHESS_SKILL_EQUALITY) ||
         chess_skill_set_has (puzzle->skills, CHESS_SKILL_PAWN_ENDGAME);
}

/* Whether there is a check or a piece in danger, and such puzzles are still wanted. */
static bool
needs_defence (Prospector *self, const ChessSetup *setup)
{
  ChessSetup passed;
  ChessMove capture;

  if (chess_setup_checkers (setup))
    return quota_has_room (self->quota, CHESS_SKILL_ESCAPING_CHECK, setup);
  passed = chess_tactics_passed (setup);
  capture = chess_tactics_find_greediest (&passed);
  return capture != CHESS_NO_MOVE &&
         chess_tactics_exchange (&passed, chess_move_to (capture)) >= 2 &&
         quota_has_room (self->quota, CHESS_SKILL_PIECE_SAFETY, setup);
}

/* A plain capture is the commonest thing, and needs no search to be judged. */
static bool
is_wanted_capture (Prospector *self, const ChessSetup *setup, ChessMove move, ChessPuzzle *puzzle)
{
  if (was_tried (self, move))
    return false;
  puzzle->moves[1] = move;
  puzzle->skills = themes_find (puzzle, false);
  if (puzzle->skills)
    return quota_wants (self->quota, puzzle);
  return chess_move_to (move) != chess_move_to (puzzle->moves[0]) &&
         quota_has_room (self->quota, CHESS_SKILL_EXCHANGE, setup);
}

/* Whether a glance finds just one good move, and one that may have a point. */
static bool
has_one_good_move (Prospector *self, const ChessHistory *history, ChessPuzzle *puzzle)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessVariation best = chess_analysis_advise (self->search, history, NULL, GLANCE_NODES);
  int men = chess_bitboard_count (chess_setup_occupied (setup));

  if (best.length == 0 || best.score < PLAYABLE_SCORE || was_tried (self, best.moves[0]))
    return false;
  if (best.score < WON_SCORE)
    {
      puzzle->moves[1] = best.moves[0];
      puzzle->skills = themes_find (puzzle, men <= MAX_MEN_IN_DRAW && best.score <= DRAWN_SCORE);
      if (!puzzle->skills || !quota_wants (self->quota, puzzle))
        return false;
    }
  if (!is_only_move (self, setup, best.moves[0], best.score, GLANCE_NODES))
    return false;
  mark_tried (self, best.moves[0]);
  return true;
}

/* Whether @move, which is known to win, seems to be the only one to reach @ceiling. */
static bool
is_only_win (Prospector *self, const ChessSetup *setup, ChessMove move, int ceiling)
{
  if (was_tried (self, move) ||
      chess_analysis_score_others (self->search, setup, move, GLANCE_NODES) >= ceiling)
    return false;
  mark_tried (self, move);
  return true;
}

static bool
is_promising (Prospector *self, const ChessHistory *history, double chance, ChessPuzzle *puzzle)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  int lead = chess_setup_balance (setup, setup->turn);
  bool ending = chess_bitboard_count (chess_setup_occupied (setup)) <= MAX_MEN_IN_DRAW;
  ChessMove move = forcing_find_mate (setup, 3);

  if (move == CHESS_NO_MOVE && lead >= -3 && forcing_faces_mate (setup))
    return quota_has_room (self->quota, CHESS_SKILL_STOPPING_MATE, setup) &&
           has_one_good_move (self, history, puzzle);
  if (lead > MAX_LEAD + (move != CHESS_NO_MOVE) * 2)
    return false;
  if (move != CHESS_NO_MOVE)
    return is_only_win (self, setup, move, 2 * MARGIN);

  move = chess_tactics_find_greediest (setup);
  if (move != CHESS_NO_MOVE && chess_tactics_exchange (setup, chess_move_to (move)) >= 2)
    return chance >= LIKELY && is_wanted_capture (self, setup, move, puzzle) &&
           has_one_good_move (self, history, puzzle);

  move = lead >= -6 ? forcing_find_gain (setup) : CHESS_NO_MOVE;
  if (move != CHESS_NO_MOVE)
    return is_only_win (self, setup, move, MARGIN);

  return chance >= LIKELY && lead >= -3 &&
         (chance >= VERY_LIKELY || needs_defence (self, setup) ||
          (ending && quota_has_room (self->quota, CHESS_SKILL_EQUALITY, setup))) &&
         has_one_good_move (self, history, puzzle);
}

/* Gives @puzzle the best play as far as its point, and returns the score. */
static int
solve (Prospector *self, const ChessHistory *history, ChessPuzzle *puzzle)
{
  const ChessPosition *start = chess_history_get_current (history);
  ChessVariation best = chess_analysis_advise (self->search, history, NULL, SEARCH_NODES);
  ChessLine line;
  int plies = 1;

  if (best.length < 4)
    chess_variation_play_out (&best, self->search, start, GLANCE_NODES);
  chess_line_init (&line, &start->setup, &best);
  if (line.mates || line.gain >= 2)
    plies = MIN (line.payoff - (line.payoff % 2 == 0), MAX_PLIES);

  memcpy (puzzle->moves + 1, line.moves, plies * sizeof (ChessMove));
  puzzle->n_moves = plies + 1;
  return best.score;
}

static bool
has_only_moves (Prospector *self, const ChessPuzzle *puzzle, int score)
{
  int end = puzzle->n_moves - (chess_skill_set_has (puzzle->skills, CHESS_SKILL_MATE) ? 2 : 0);

  for (int ply = end - 1; ply > 0; ply -= 2)
    {
      ChessPosition position = chess_puzzle_get_position (puzzle, ply);

      if (!is_only_move (self, &position.setup, puzzle->moves[ply], score, SEARCH_NODES / 2))
        return false;
    }
  return true;
}

static bool
search_for_puzzle (Prospector *self, const ChessPosition *start, double chance, ChessPuzzle *puzzle)
{
  ChessHistory *history = chess_history_new (start);
  bool found = is_promising (self, history, chance, puzzle);

  if (found)
    {
      int score = solve (self, history, puzzle);
      bool drawn = ABS (score) <= 2 * DRAWN_SCORE &&
                   chess_setup_balance (&start->setup, start->setup.turn) <= 0 &&
                   chess_bitboard_count (chess_setup_occupied (&start->setup)) <= MAX_MEN_IN_DRAW;

      mark_tried (self, puzzle->moves[1]);
      puzzle->skills = themes_find (puzzle, drawn);
      found = puzzle->skills && (drawn || fits_score (puzzle, score)) &&
              is_wanted (self, puzzle, drawn) && has_only_moves (self, puzzle, score);
    }
  chess_history_free (history);
  return found;
}

bool
prospector_examine (Prospector *self,
                    const ChessPosition *position,
                    ChessMove move,
                    double chance,
                    ChessPuzzle *puzzle)
{
  ChessPosition start = *position;
  ChessMove mate;

  chess_position_play (&start, move);
  mate = chess_tactics_find_mate (&start.setup);
  if ((mate != CHESS_NO_MOVE && was_tried (self, mate)) ||
      chess_setup_count_moves (&start.setup) < 3)
    return false;

  *puzzle = (ChessPuzzle){ .position = *position, .n_moves = 2, .moves = { move, mate } };
  if (mate != CHESS_NO_MOVE)
    {
      mark_tried (self, mate);
      if (!is_wanted (self, puzzle, false))
        return false;
    }
  else if (!search_for_puzzle (self, &start, chance, puzzle))
    return false;

  chess_puzzle_derive_id (puzzle);
  return is_approved (self, puzzle, QUICK_DEPTH) &&
         (!needs_depth (puzzle) || is_approved (self, puzzle, FULL_DEPTH));
}
