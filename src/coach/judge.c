/* Judges one move as a teacher does. The winning chance decides in a close game; once one side is
 * far ahead it hardly moves, so what is given away or passed up counts as well. */

#include "coach/judge.h"

#include <math.h>
#include <stdlib.h>

#include "coach/causes.h"
#include "coach/combination.h"
#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/reasons.h"

/* Lichess's steps between verdicts, in points of winning chance. */
#define POINTS_PER_VERDICT 5

/* How many centipawns better another move must be for a loss to have been needless. */
#define NEEDLESS_SCORE 100

typedef struct
{
  ChessLine played, best;
  ChessLine punished; /* the plainest way to profit by the move */
  ChessEnding draw;   /* that the move or its answer brings about */
  int draw_plies;
} Case;

static void
find_draw (Case *self, ChessHistory *history)
{
  int length = chess_history_get_length (history);

  self->draw = CHESS_ENDING_NONE;
  for (self->draw_plies = 0; self->draw == CHESS_ENDING_NONE && self->draw_plies < 2 &&
                             self->draw_plies < self->played.length;)
    {
      chess_history_push (history, self->played.moves[self->draw_plies++]);
      self->draw = chess_analysis_find_draw (history);
    }
  chess_history_truncate (history, length);
  if (self->draw == CHESS_ENDING_STALEMATE && self->draw_plies > 1)
    self->draw = CHESS_ENDING_NONE;
}

/* Whether the mover is still short of what was taken two moves later, in a game that is won
 * anyway, so that what comes back after that is no point of the move's. */
static bool
stays_down (const ChessLine *played)
{
  return played->score >= CHESS_DECIDED_SCORE &&
         chess_line_count_material (played, played->length < 5 ? played->length : 5) < 0;
}

/* A piece that is simply taken is what a learner should see, even if the search has a long mate in
 * hand and spurns it, or expects some of the points to come back. */
static void
find_punishment (Case *self)
{
  const ChessLine *played = &self->played;
  int mate_in = chess_score_mate_in (played->score);
  ChessLine greedy, otherwise;
  bool taken, avoidable, plainer;

  self->punished = *played;
  chess_line_init_greedy (&greedy, &played->setups[0], played->moves[0]);
  if (greedy.gain > -2 || played->length < 2)
    return;
  chess_line_init_greedy (&otherwise, &played->setups[0], self->best.moves[0]);
  taken = played->moves[1] == greedy.moves[1];
  avoidable = greedy.gain < otherwise.gain;

  if (mate_in > 0)
    plainer = avoidable && taken;
  else if (mate_in < 0)
    plainer = avoidable && (-mate_in >= CHESS_SHORT_MATE ||
                            (mate_in < -1 && chess_score_is_mate (self->best.score)));
  else
    plainer = taken && greedy.gain < played->gain &&
              (played->gain < 0 || (avoidable && stays_down (played)));
  if (plainer)
    self->punished = greedy;
}

/* Whether the move gives material to leave the other side with no piece, in a game still won. */
static bool
simplifies (const ChessLine *played)
{
  const ChessSetup *end = &played->setups[played->payoff];
  ChessLineStep step = chess_line_get_step (played, 0);

  return played->score >= CHESS_DECIDED_SCORE && step.taken != CHESS_NO_ROLE &&
         step.taken != CHESS_PAWN &&
         !(end->by_color[step.them] & ~end->by_role[CHESS_PAWN] & ~end->by_role[CHESS_KING]);
}

/* Whether the move plainly gives away material that another would have kept or got more for. */
static bool
is_needless_loss (const Case *self)
{
  const ChessLine *played = &self->played, *best = &self->best, *punished = &self->punished;
  int mate_in = chess_score_mate_in (played->score);
  bool keeps_more = best->mates || best->gain > punished->gain;

  /* A sacrifice that mates is no error. */
  if ((mate_in > 0 && mate_in <= CHESS_SHORT_MATE) || punished->mates || punished->gain > -2 ||
      simplifies (played) || !chess_combination_is_plain (punished, 1))
    return false;
  if (mate_in != 0)
    return true;
  if (keeps_more && chess_line_find_prize (punished, 1) == 1 &&
      (punished->gain <= -3 || chess_line_get_step (played, 0).taken == CHESS_NO_ROLE) &&
      abs (best->score) >= CHESS_DECIDED_SCORE)
    return true;
  return best->score - played->score >= (keeps_more ? NEEDLESS_SCORE : 2 * NEEDLESS_SCORE);
}

/* The least that a teacher would call the move, however the game stands. */
static ChessVerdict
find_least_verdict (const Case *self)
{
  const ChessLine *played = &self->played, *best = &self->best;
  int mate_in = chess_score_mate_in (played->score),
      best_mate_in = chess_score_mate_in (best->score);
  int lost = -self->punished.gain;

  if (self->draw != CHESS_ENDING_NONE && best->score >= CHESS_WINNING_SCORE)
    return CHESS_VERDICT_BLUNDER;
  if (mate_in < 0 && mate_in >= -2 && best_mate_in >= 0)
    return mate_in == -1 ? CHESS_VERDICT_BLUNDER : CHESS_VERDICT_MISTAKE;
  if (mate_in == -1 && best_mate_in < -1)
    return CHESS_VERDICT_INACCURACY;

  if (is_needless_loss (self))
    return lost >= 5 && mate_in <= 0
               ? CHESS_VERDICT_BLUNDER
               : (lost >= 3 ? CHESS_VERDICT_MISTAKE : CHESS_VERDICT_INACCURACY);

  if (best_mate_in == 1 || (mate_in < 0 && mate_in >= -CHESS_SHORT_MATE && best_mate_in >= 0))
    return CHESS_VERDICT_INACCURACY;
  if (mate_in == 0 && best_mate_in == 0 && best->payoff <= 2 && best->gain >= 3 &&
      played->gain <= 0 && best->score - played->score >= 2 * NEEDLESS_SCORE)
    return CHESS_VERDICT_INACCURACY;
  return CHESS_VERDICT_GOOD;
}

static bool
explain_draw (ChessAdvice *advice, const Case *self)
{
  if (self->draw == CHESS_ENDING_NONE || self->best.score <= 0)
    return false;
  chess_cause_explain_draw (advice, &self->played, self->draw, self->draw_plies);
  return true;
}

/* Of what was allowed and what was missed, names the greater, or of two alike the quicker. With
 * @plain, only what a beginner could follow. */
static bool
explain_material (ChessAdvice *advice, const Case *self, bool plain)
{
  const ChessLine *allowed = &self->punished, *best = &self->best;
  int mated_in = -chess_line_count_mate (allowed), mate_in = chess_line_count_mate (best);
  int lost = allowed->mates ? 0 : -allowed->gain, missed = best->mates ? 0 : best->gain;

  if (mated_in > 0 && mate_in != 1)
    return chess_cause_explain_allowed (advice, allowed);
  if (mate_in > 0 && (mate_in == 1 || lost < 2))
    return chess_cause_explain_missed (advice, allowed, best);
  if (!best->mates && allowed->gain >= best->gain && !is_needless_loss (self))
    return false;

  if (lost > 0 && (plain ? !chess_combination_is_plain (allowed, 1) : lost < 2))
    lost = 0;
  if (missed > 0 && (plain ? !chess_combination_is_plain (best, 0) : missed < 2))
    missed = 0;
  if (lost > 0 && 3 * lost - allowed->payoff >= 3 * missed - best->payoff - 3 &&
      chess_cause_explain_allowed (advice, allowed))
    return true;
  return (missed > 0 && chess_cause_explain_missed (advice, allowed, best)) ||
         (lost > 0 && chess_cause_explain_allowed (advice, allowed));
}

/* The material that the very next move takes, though the line wins it back much later. */
static bool
explain_first_loss (ChessAdvice *advice, const Case *self)
{
  ChessLine greedy;

  chess_line_init_greedy (&greedy, &self->played.setups[0], self->played.moves[0]);
  return greedy.length > 1 && self->played.length > 1 && greedy.moves[1] == self->played.moves[1] &&
         (self->best.length < 2 || self->best.moves[1] != greedy.moves[1]) &&
         chess_cause_explain_allowed (advice, &greedy);
}

/* The piece that the better move would have saved, and that can still be won. */
static bool
explain_unsaved (ChessAdvice *advice, const Case *self, const ChessAdvice *better)
{
  const ChessReason *reason = chess_reason_find (better);
  ChessLine greedy;

  if (!reason || (reason->effect != CHESS_FACT_RESCUES && reason->effect != CHESS_FACT_GUARDS))
    return false;
  chess_line_init_greedy (&greedy, &self->played.setups[0], self->played.moves[0]);
  return greedy.length > 1 &&
         chess_move_to (greedy.moves[1]) ==
             chess_advice_find (better, reason->effect)->squares[0] &&
         chess_cause_explain_allowed (advice, &greedy);
}

/* A capture that pays at once, though the move played may have got as much in the end. */
static bool
explain_passed_capture (ChessAdvice *advice, const Case *self)
{
  return chess_line_get_step (&self->best, 0).taken != CHESS_NO_ROLE && self->best.payoff <= 3 &&
         chess_cause_explain_missed (advice, &self->played, &self->best);
}

static void
explain_error (ChessReviewedMove *review, const Case *self, const ChessHistory *history)
{
  ChessAdvice *reason = &review->reason;
  bool grave = review->verdict == CHESS_VERDICT_BLUNDER;

  chess_advice_add_move (&review->better, CHESS_FACT_BETTER, &self->best);
  chess_explain_move (&review->better, &self->best, history);

  /* A loss that is hard to follow explains a blunder better than a rule of thumb does, and anything
   * less worse. */
  if (explain_draw (reason, self) || explain_material (reason, self, true) ||
      explain_first_loss (reason, self) || (grave && explain_material (reason, self, false)) ||
      chess_cause_explain_harm (reason, &self->played, &self->best, &review->better) ||
      explain_material (reason, self, false) || explain_passed_capture (reason, self) ||
      explain_unsaved (reason, self, &review->better))
    return;
  chess_advice_show (reason, &self->best, review->better.line_length);
  reason->skill = review->better.skill ? review->better.skill : CHESS_SKILL_ACTIVITY;
}

static bool
deserves_praise (const ChessAdvice *effects, const ChessLine *line)
{
  const ChessReason *reason = chess_reason_find (effects);

  if (!reason || chess_setup_count_moves (&line->setups[0]) == 1)
    return false;
  if (reason->effect == CHESS_FACT_MATES)
    return chess_line_count_mate (line) <= CHESS_SHORT_MATE;
  return reason->effect == CHESS_FACT_STOPS_MATE ||
         (reason->rank == CHESS_REASON_TACTIC && reason->effect != CHESS_FACT_TAKES_BACK &&
          !line->mates && line->gain >= 2 && chess_combination_is_plain (line, 0));
}

/* Fills in @self, and the verdict, the loss and the best move of the result. */
static ChessReviewedMove
weigh (Case *self, ChessHistory *history, const ChessEvidence *evidence)
{
  const ChessSetup setup = chess_history_get_current (history)->setup;
  const ChessVariation *best = &evidence->best, *played = &evidence->played;
  ChessReviewedMove review = { .best = played->moves[0] };

  chess_line_init (&self->played, &setup, played);

  /* A record may go on after an automatic draw, where no move is better than another. */
  if (best->length == 0 || best->moves[0] == played->moves[0] || best->score <= played->score)
    return review;

  chess_line_init (&self->best, &setup, best);
  find_draw (self, history);
  find_punishment (self);
  review.best = best->moves[0];
  review.loss = chess_winning_chance (best->score) - chess_winning_chance (played->score);
  review.verdict = (ChessVerdict) fmax (
      fmin (review.loss / POINTS_PER_VERDICT, CHESS_VERDICT_BLUNDER), find_least_verdict (self));
  return review;
}

ChessReviewedMove
chess_judge (ChessHistory *history, const ChessEvidence *evidence)
{
  Case self;
  ChessReviewedMove review = weigh (&self, history, evidence);
  bool as_good = review.best == self.played.moves[0] ||
                 (evidence->best.score - evidence->played.score <= CHESS_NOTABLE_SCORE &&
                  !chess_score_is_mate (evidence->best.score));

  if (review.verdict != CHESS_VERDICT_GOOD)
    explain_error (&review, &self, history);
  else
    {
      chess_explain_move (&review.reason, &self.played, history);
      review.praised = as_good && deserves_praise (&review.reason, &self.played);
    }
  return review;
}

ChessAdvice
chess_judge_what_is_allowed (ChessHistory *history, const ChessEvidence *evidence)
{
  ChessAdvice advice = { 0 };
  Case self;

  if (weigh (&self, history, evidence).verdict != CHESS_VERDICT_GOOD &&
      !explain_draw (&advice, &self))
    chess_cause_explain_allowed (&advice, &self.punished);
  return advice;
}
