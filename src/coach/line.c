/* The play that a search expects, and what it comes to. */

#include "coach/line.h"

#include "coach/tactics.h"

/* The far end of a line is little better than a guess, so material is counted no later than this.
 */
#define TRUSTED_PLIES 7

/* How many more checks or captures may be needed to prove a gain, and when to give up. */
#define FORCING_MOVES 2
#define PROOF_NODES 10000

/* What the mover has gained for good after @plies. */
static int
gain_after (const ChessLine *self, int plies)
{
  const ChessSetup *start = &self->setups[0];
  int settled = chess_tactics_settle (&self->setups[plies]);

  return (plies % 2 ? -settled : settled) - chess_setup_balance (start, start->turn);
}

/* The part of that which it already has in hand after @plies, the last of them its own. */
static int
gain_in_hand (const ChessLine *self, int plies)
{
  const ChessSetup *start = &self->setups[0], *now = &self->setups[plies];
  int settled = gain_after (self, plies);
  int held = chess_setup_balance (now, start->turn) - chess_setup_balance (start, start->turn) -
             chess_tactics_exchange (now, chess_move_landing (self->moves[plies - 1]));

  return held < settled ? held : settled;
}

static void
find_payoff (ChessLine *self)
{
  int end = self->length < TRUSTED_PLIES ? self->length : TRUSTED_PLIES;
  int enough;

  self->gain = gain_after (self, end);
  if (chess_score_mate_in (self->score) > 0)
    {
      self->payoff = self->length;
      return;
    }

  /* A pawn picked up after a piece is not the point of the line. */
  enough = self->gain > 2 ? (self->gain + 1) / 2 : self->gain;
  self->payoff = 1;
  while (self->payoff < end && gain_in_hand (self, self->payoff) < enough)
    self->payoff += 2;
  if (self->payoff > self->length)
    self->payoff = self->length;
}

void
chess_line_init (ChessLine *self, const ChessSetup *start, const ChessSearchResult *result)
{
  *self = (ChessLine){ .length = 1, .moves = { result->move }, .score = result->score };
  for (; self->length < result->line_length && self->length < CHESS_LINE_MAX_PLIES; self->length++)
    self->moves[self->length] = result->line[self->length];

  self->setups[0] = *start;
  for (int ply = 0; ply < self->length; ply++)
    self->setups[ply + 1] = chess_setup_after (&self->setups[ply], self->moves[ply]);
  find_payoff (self);
}

ChessSearchResult
chess_line_prepend (ChessMove move, const ChessSearchResult *answer)
{
  ChessSearchResult result = {
    .move = move, .score = -answer->score, .line_length = 1, .line = { move }
  };

  if (chess_score_is_mate (result.score))
    result.score += result.score > 0 ? -1 : 1;
  for (int ply = 0; ply < answer->line_length && ply + 1 < CHESS_MAX_PLY; ply++)
    result.line[result.line_length++] = answer->line[ply];
  return result;
}

/* Where the opponent's piece that stands on @square at @ply began, or CHESS_NO_SQUARE when it has
 * since castled or been promoted. */
static ChessSquare
trace_back (const ChessLine *self, int ply, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (&self->setups[ply], square);
  const ChessSetup *start = &self->setups[0];

  for (ply--; ply > 0; ply -= 2)
    if (chess_move_landing (self->moves[ply]) == square)
      square = chess_move_from (self->moves[ply]);
  return chess_setup_pieces (start, chess_color_other (start->turn), role) & chess_bit (square)
             ? square
             : CHESS_NO_SQUARE;
}

ChessBitboard
chess_line_victims (const ChessLine *self)
{
  ChessBitboard victims = 0;

  for (int ply = 0; ply < self->payoff; ply += 2)
    if (chess_setup_captured_role (&self->setups[ply], self->moves[ply]) != CHESS_NO_ROLE)
      {
        ChessSquare origin = trace_back (self, ply, chess_move_taken_square (self->moves[ply]));

        if (origin != CHESS_NO_SQUARE)
          victims |= chess_bit (origin);
      }
  return victims;
}

static bool must_concede (const ChessSetup *setup, int balance, int moves, int *nodes);

/* Whether the side to move can mate or get @balance ahead, with captures after @moves forcing
 * moves. */
static bool
can_reach (const ChessSetup *setup, int balance, int moves, int *nodes)
{
  bool in_check = chess_setup_checkers (setup);
  ChessMoveList list;

  if (--*nodes < 0 || chess_setup_count_moves (setup) == 0)
    return false;
  if (chess_tactics_settles_at (setup, balance, nodes))
    return true;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count && moves > 0; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if ((in_check || chess_setup_checkers (&after) ||
           chess_setup_captured_role (setup, list.moves[i]) != CHESS_NO_ROLE) &&
          must_concede (&after, balance, moves - 1, nodes))
        return true;
    }
  return false;
}

static bool
must_concede (const ChessSetup *setup, int balance, int moves, int *nodes)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (!can_reach (&after, balance, moves, nodes))
        return false;
    }
  return list.count > 0 || chess_setup_checkers (setup);
}

bool
chess_line_forces_gain (const ChessLine *self)
{
  const ChessSetup *start = &self->setups[0];
  int in_hand = gain_in_hand (self, 1), nodes = PROOF_NODES;

  return must_concede (&self->setups[1],
                       chess_setup_balance (start, start->turn) + (in_hand > 0 ? in_hand : 0) + 1,
                       FORCING_MOVES, &nodes);
}

static bool
keep_iteration (const ChessSearchResult *result, void *finished)
{
  *(ChessSearchResult *) finished = *result;
  return true;
}

ChessSearchResult
chess_line_search (ChessSearch *search, const ChessHistory *history, int nodes)
{
  ChessEnding ending = chess_history_get_outcome (history).ending;
  ChessSearchResult finished = { 0 }, latest;
  ChessSearchLimits limits = { .nodes = nodes, .progress = keep_iteration, .data = &finished };

  if (ending != CHESS_ENDING_NONE)
    return (ChessSearchResult){ .score = ending == CHESS_ENDING_CHECKMATE ? -CHESS_SCORE_MATE : 0 };

  /* An unfinished iteration may give a move with no line, and the reasons are in the line. */
  latest = chess_search_run (search, history, &limits);
  return latest.line_length > 1 || finished.depth == 0 ? latest : finished;
}

ChessSearchResult
chess_line_search_after (ChessSearch *search, ChessHistory *history, ChessMove move, int nodes)
{
  ChessSearchResult result;

  chess_history_push (history, move);
  result = chess_line_search (search, history, nodes);
  chess_history_truncate (history, chess_history_get_length (history) - 1);
  return result;
}

bool
chess_line_opens_with_trade (const ChessLine *self, const ChessHistory *history)
{
  int last = chess_history_get_length (history) - 1;
  ChessSquare to = chess_move_to (self->moves[0]);
  const ChessSetup *earlier;

  if (last < 0 || chess_move_to (chess_history_get_move (history, last)) != to)
    return false;
  earlier = &chess_history_get_position (history, last)->setup;
  return chess_setup_captured_role (earlier, chess_history_get_move (history, last)) !=
             CHESS_NO_ROLE &&
         chess_tactics_worth_at (earlier, to) >= chess_tactics_worth_at (&self->setups[0], to);
}
