/* The play that a search expects, and what it comes to. */

#include "coach/line.h"

#include <stdlib.h>

#include "coach/tactics.h"

/* The far end of a line is little better than a guess, so material is counted no later than this.
 */
#define TRUSTED_PLIES 10

/* How many more checks or captures may be needed to prove a gain, and when to give up. */
#define FORCING_MOVES 2
#define PROOF_NODES 10000

ChessLineStep
chess_line_get_step (const ChessLine *self, int ply)
{
  const ChessSetup *before = &self->setups[ply];
  ChessMove move = self->moves[ply];

  return (ChessLineStep){
    .before = before,
    .after = before + 1,
    .move = move,
    .ply = ply,
    .us = before->turn,
    .them = chess_color_other (before->turn),
    .from = chess_move_from (move),
    .to = chess_move_landing (move),
    .role = chess_setup_role_at (before, chess_move_from (move)),
    .taken = chess_setup_captured_role (before, move),
  };
}

int
chess_line_count_material (const ChessLine *self, int plies)
{
  ChessColor mover = self->setups[0].turn;

  return chess_setup_balance (&self->setups[plies], mover) -
         chess_setup_balance (&self->setups[0], mover);
}

static bool
changes_material (const ChessLine *self, int ply)
{
  return chess_line_count_material (self, ply) != chess_line_count_material (self, ply + 1);
}

/* Whether the dust has settled after @plies, so that the material can be counted. */
static bool
is_at_rest (const ChessLine *self, int plies)
{
  const ChessSetup *setup = &self->setups[plies];

  if (plies == self->length)
    return chess_tactics_settle (setup) == chess_setup_balance (setup, setup->turn);
  return !changes_material (self, plies) && !chess_setup_checkers (setup) &&
         !chess_setup_checkers (setup + 1);
}

/* The last point of rest that can be trusted, or else the first, or else the end. */
static int
find_horizon (const ChessLine *self)
{
  int horizon = 0;

  for (int plies = 1; plies <= self->length && (plies <= TRUSTED_PLIES || horizon < 2); plies++)
    if (is_at_rest (self, plies))
      horizon = plies;
  return horizon ? horizon : self->length;
}

/* Whether @side, which is 1 for the mover and -1 for the other, has won @enough for good after
 * @plies, and is about to give no more than a pawn back. */
static bool
has_won (const ChessLine *self, int plies, int horizon, int side, int enough)
{
  int won = side * chess_line_count_material (self, plies), least = won > 2 ? won - 1 : won;

  if (won < enough || !changes_material (self, plies - 1))
    return false;
  if (plies < horizon && changes_material (self, plies) &&
      chess_move_to (self->moves[plies]) == chess_move_to (self->moves[plies - 1]))
    return false;
  for (int later = plies; later <= horizon; later++)
    if (later == horizon || is_at_rest (self, later))
      {
        if (side * chess_line_count_material (self, later) < least)
          return false;
        least = enough > 1 ? enough - 1 : enough;
      }
  return true;
}

/* Finds the shortest beginning of the line that makes its point. */
static void
find_payoff (ChessLine *self)
{
  int horizon = find_horizon (self), outcome = chess_line_count_material (self, horizon);
  /* A pawn picked up before or after a piece is not the point of the line. */
  int enough = abs (outcome) >= 2 ? 2 : 1;

  self->mates = chess_setup_is_checkmate (&self->setups[self->length]);
  if (self->mates)
    self->payoff = self->length;
  else if (outcome == 0)
    for (self->payoff = 1; self->payoff < horizon; self->payoff++)
      {
        if (is_at_rest (self, self->payoff) && chess_line_count_material (self, self->payoff) == 0)
          break;
      }
  else
    for (self->payoff = 1; self->payoff < horizon; self->payoff++)
      if (has_won (self, self->payoff, horizon, outcome > 0 ? 1 : -1, enough))
        break;
  self->gain = chess_line_count_material (self, self->payoff);
}

void
chess_line_init (ChessLine *self, const ChessSetup *start, const ChessVariation *variation)
{
  self->length = variation->length;
  self->score = variation->score;
  self->setups[0] = *start;
  for (int ply = 0; ply < self->length; ply++)
    {
      self->moves[ply] = variation->moves[ply];
      self->setups[ply + 1] = chess_setup_after (&self->setups[ply], self->moves[ply]);
    }
  find_payoff (self);
}

void
chess_line_init_greedy (ChessLine *self, const ChessSetup *start, ChessMove move)
{
  ChessVariation variation = { .length = 1, .moves = { move } };
  ChessSetup setup = chess_setup_after (start, move);
  ChessMove capture = chess_tactics_find_greediest (&setup);

  while (capture != CHESS_NO_MOVE && variation.length < CHESS_LINE_MAX_PLIES)
    {
      ChessSquare square = chess_move_to (capture);

      variation.moves[variation.length++] = capture;
      chess_setup_play (&setup, capture);
      capture = chess_tactics_exchange (&setup, square) > 0
                    ? chess_tactics_cheapest_capture (&setup, square)
                    : CHESS_NO_MOVE;
    }
  chess_line_init (self, start, &variation);
  self->payoff = self->length;
  self->gain = chess_line_count_material (self, self->length);
}

int
chess_line_count_mate (const ChessLine *self)
{
  int moves = (self->length + 1) / 2;

  if (!self->mates || !chess_score_is_mate (self->score))
    return 0;
  /* The line may take a short cut that the defender need not allow. */
  if (abs (chess_score_mate_in (self->score)) > moves)
    moves = abs (chess_score_mate_in (self->score));
  return self->length % 2 ? moves : -moves;
}

static int
points_taken (const ChessLine *self, int ply)
{
  return chess_role_points (chess_setup_captured_role (&self->setups[ply], self->moves[ply]));
}

int
chess_line_find_prize (const ChessLine *self, int first)
{
  bool traded[CHESS_LINE_MAX_PLIES] = { false };
  int prize = -1;

  /* Captures of like pieces cancel out, with at most a move of each side between them. */
  for (int gap = 1; gap <= 3; gap += 2)
    for (int ply = 0; ply + gap < self->payoff; ply++)
      if (!traded[ply] && !traded[ply + gap] &&
          points_taken (self, ply) == points_taken (self, ply + gap))
        traded[ply] = traded[ply + gap] = true;

  for (int ply = first; ply < self->payoff; ply += 2)
    if (!traded[ply] && points_taken (self, ply) > (prize < 0 ? 0 : points_taken (self, prize)))
      prize = ply;
  return prize;
}

int
chess_line_find_promotion (const ChessLine *self, int first)
{
  for (int ply = first; ply < self->payoff; ply += 2)
    if (chess_move_kind (self->moves[ply]) == CHESS_MOVE_PROMOTION)
      return ply;
  return -1;
}

ChessSquare
chess_line_trace (const ChessLine *self, int ply, ChessSquare square, int earlier)
{
  ChessRole role = chess_setup_role_at (&self->setups[ply], square);
  ChessColor color = chess_setup_color_at (&self->setups[ply], square);

  while (ply-- > earlier)
    if (self->setups[ply].turn == color && chess_move_landing (self->moves[ply]) == square)
      square = chess_move_from (self->moves[ply]);
  return chess_setup_pieces (&self->setups[earlier], color, role) & chess_bit (square)
             ? square
             : CHESS_NO_SQUARE;
}

bool
chess_line_sacrifices (const ChessLine *self, int ply)
{
  ChessLineStep step = chess_line_get_step (self, ply);

  return ply + 1 < self->length && chess_move_to (self->moves[ply + 1]) == step.to &&
         chess_move_kind (step.move) == CHESS_MOVE_NORMAL &&
         chess_tactics_exchange (step.after, step.to) - points_taken (self, ply) >= 2;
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
  int in_hand = chess_line_count_material (self, 1) -
                chess_tactics_exchange (&self->setups[1], chess_move_landing (self->moves[0]));
  int nodes = PROOF_NODES;

  return must_concede (&self->setups[1],
                       chess_setup_balance (start, start->turn) + (in_hand > 0 ? in_hand : 0) + 1,
                       FORCING_MOVES, &nodes);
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
