/* What a review comes to: one thing that a player did well, and one to work on. */

#include "coach/story.h"

#include "coach/reasons.h"

/* The moves that a player must make alone for having given nothing away to be a feat. */
#define STEADY_MOVES 15

static ChessStrength
find_strength (const ChessReviewedMove *move)
{
  const ChessReason *reason = chess_reason_find (&move->reason);

  if (move->verdict != CHESS_VERDICT_GOOD || !reason)
    return CHESS_STRENGTH_NONE;
  switch (reason->effect)
    {
    case CHESS_FACT_TAKES_CENTRE:
      return CHESS_STRENGTH_CENTRE;
    case CHESS_FACT_DEVELOPS:
      return CHESS_STRENGTH_DEVELOPMENT;
    case CHESS_FACT_CASTLES:
      return CHESS_STRENGTH_CASTLING;
    case CHESS_FACT_RESCUES:
    case CHESS_FACT_GUARDS:
      return move->reason.facts[0].role == CHESS_PAWN ? CHESS_STRENGTH_NONE : CHESS_STRENGTH_RESCUE;
    case CHESS_FACT_STOPS_MATE:
      return CHESS_STRENGTH_DEFENCE;
    case CHESS_FACT_PROMOTES:
      return CHESS_STRENGTH_PROMOTION;
    case CHESS_FACT_WILL_PROMOTE:
      return CHESS_STRENGTH_NONE;
    case CHESS_FACT_MATES:
      return move->reason.line_length == 1 ? CHESS_STRENGTH_MATE : CHESS_STRENGTH_NONE;
    case CHESS_FACT_TAKES_FREE:
    case CHESS_FACT_WORTH_MORE:
    case CHESS_FACT_OUTNUMBERS:
      return move->praised ? CHESS_STRENGTH_CAPTURE : CHESS_STRENGTH_NONE;
    default:
      return move->praised ? CHESS_STRENGTH_TACTIC : CHESS_STRENGTH_NONE;
    }
}

static bool
is_among (int ply, const int *plies, int count)
{
  for (int i = 0; i < count; i++)
    if (plies[i] == ply)
      return true;
  return false;
}

/* Picks the skill whose errors weigh most together, so that a habit counts above a single slip. */
static void
find_weakness (ChessStory *self, const ChessReview *review, int first)
{
  double weights[CHESS_N_SKILLS] = { 0 }, worst = 0;
  int length = chess_history_get_length (chess_review_get_game (review));

  for (int ply = first; ply < length; ply += 2)
    {
      const ChessReviewedMove *move = chess_review_get_move (review, ply);

      self->n_errors += move->verdict != CHESS_VERDICT_GOOD;
      if (move->reason.cause == CHESS_CAUSE_NONE)
        continue;
      weights[move->reason.skill] += move->verdict * move->verdict + move->loss / 10;
      if (weights[move->reason.skill] > weights[self->skill])
        self->skill = move->reason.skill;
    }

  for (int ply = first; ply < length; ply += 2)
    {
      const ChessAdvice *reason = &chess_review_get_move (review, ply)->reason;

      if (reason->cause != CHESS_CAUSE_NONE && reason->skill == self->skill &&
          chess_review_weigh (review, ply) > worst)
        {
          worst = chess_review_weigh (review, ply);
          self->weakness = reason->cause;
          self->weakness_ply = ply;
        }
    }
}

ChessStory
chess_story_tell (const ChessReview *review, ChessColor learner, const int *helped, int n_helped)
{
  const ChessHistory *game = chess_review_get_game (review);
  int first = chess_history_get_position (game, 0)->setup.turn != learner, n_moves = 0;
  ChessStory self = { .strength_ply = -1, .weakness_ply = -1 };
  bool steady = true;

  for (int ply = first; ply < chess_history_get_length (game); ply += 2, n_moves++)
    {
      const ChessReviewedMove *move = chess_review_get_move (review, ply);
      bool alone = !is_among (ply, helped, n_helped);

      steady &= alone && move->verdict <= CHESS_VERDICT_INACCURACY &&
                (move->verdict == CHESS_VERDICT_GOOD || move->reason.material > -2);
      if (alone && find_strength (move) > self.strength)
        {
          self.strength = find_strength (move);
          self.strength_ply = ply;
        }
    }
  if (steady && n_moves >= STEADY_MOVES && self.strength < CHESS_STRENGTH_STEADINESS)
    {
      self.strength = CHESS_STRENGTH_STEADINESS;
      self.strength_ply = -1;
    }

  find_weakness (&self, review, first);
  self.n_moments = chess_review_list_moments (review, learner, false, self.moments);
  return self;
}
