/* The searches that the coach makes. */

#include "coach/analysis.h"

#include <math.h>

#define CHANCE_SLOPE 0.00368208

/* How many moves of a line are as good as its search, and how far it is played out. */
#define SURE_PLIES 3
#define PLAYED_OUT_PLIES 10

double
chess_winning_chance (int score)
{
  return 100 / (1 + exp (-CHANCE_SLOPE * score));
}

ChessEnding
chess_analysis_find_draw (const ChessHistory *history)
{
  ChessOutcome outcome = chess_history_get_outcome (history);
  ChessClaims claims = chess_history_get_claims (history);

  if (outcome.result == CHESS_RESULT_DRAW)
    return outcome.ending;
  if (claims & CHESS_CLAIM_THREEFOLD)
    return CHESS_ENDING_THREEFOLD;
  return claims ? CHESS_ENDING_FIFTY_MOVES : CHESS_ENDING_NONE;
}

static bool
keep_iteration (const ChessSearchResult *result, void *finished)
{
  *(ChessSearchResult *) finished = *result;
  return true;
}

/* Searches @position, with @past behind it unless that is NULL. */
static ChessVariation
run (ChessSearch *search,
     const ChessPosition *position,
     const ChessHistory *past,
     ChessSearchLimits limits)
{
  ChessSearchResult finished = { 0 }, result;
  ChessVariation variation;

  limits.progress = keep_iteration;
  limits.data = &finished;
  result = past ? chess_search_run (search, past, &limits)
                : chess_search_run_position (search, position, &limits);

  /* An unfinished iteration may give a move with no line, and the reasons are in the line. */
  if (result.line_length <= 1 && finished.depth > 0)
    result = finished;
  variation = (ChessVariation){ result.score, result.move != CHESS_NO_MOVE, { result.move } };
  for (; variation.length < result.line_length && variation.length < CHESS_LINE_MAX_PLIES;
       variation.length++)
    variation.moves[variation.length] = result.line[variation.length];
  return variation;
}

ChessVariation
chess_analysis_advise (ChessSearch *search,
                       const ChessHistory *history,
                       const ChessMoveList *only,
                       int nodes)
{
  if (chess_history_get_outcome (history).ending != CHESS_ENDING_NONE)
    return (ChessVariation){ 0 };
  return run (search, NULL, history, (ChessSearchLimits){ .nodes = nodes, .only = only });
}

int
chess_analysis_score_others (ChessSearch *search,
                             const ChessSetup *setup,
                             ChessMove move,
                             int nodes)
{
  ChessMoveList same = { 1, { move } };
  ChessVariation best;

  for (ChessRole role = CHESS_KNIGHT; role <= CHESS_QUEEN; role++)
    same.moves[same.count++] =
        chess_move_new_promotion (chess_move_from (move), chess_move_to (move), role);
  best = run (search, &(ChessPosition){ *setup }, NULL,
              (ChessSearchLimits){ .nodes = nodes, .except = &same });
  return best.length > 0 ? best.score : -CHESS_SCORE_MATE;
}

/* The moves after which a draw can be claimed. */
static void
list_claims (ChessHistory *history, ChessMoveList *claims)
{
  const ChessSetup setup = chess_history_get_current (history)->setup;
  int length = chess_history_get_length (history);
  ChessMoveList list = { 0 };

  /* No position comes a third time in fewer plies. */
  if (setup.halfmove_clock >= 7)
    chess_setup_list_moves (&setup, &list);
  claims->count = 0;
  for (int i = 0; i < list.count; i++)
    {
      chess_history_push (history, list.moves[i]);
      if (chess_history_get_claims (history))
        claims->moves[claims->count++] = list.moves[i];
      chess_history_truncate (history, length);
    }
}

ChessVariation
chess_analysis_find_best (ChessSearch *search, ChessHistory *history, int nodes)
{
  ChessEnding ending = chess_history_get_outcome (history).ending;
  ChessMoveList claims;
  ChessVariation best;

  if (ending != CHESS_ENDING_NONE)
    return (ChessVariation){ ending == CHESS_ENDING_CHECKMATE ? -CHESS_SCORE_MATE : 0 };

  list_claims (history, &claims);
  best = run (search, chess_history_get_current (history), NULL,
              (ChessSearchLimits){ .nodes = nodes, .except = &claims });
  if (claims.count > 0 && (best.length == 0 || best.score < 0))
    return (ChessVariation){ 0, 1, { claims.moves[0] } };
  return best;
}

ChessVariation
chess_variation_prepend (ChessMove move, const ChessVariation *answer)
{
  ChessVariation self = { -answer->score, 1, { move } };

  if (chess_score_is_mate (self.score))
    self.score += self.score > 0 ? -1 : 1;
  for (; self.length <= answer->length && self.length < CHESS_LINE_MAX_PLIES; self.length++)
    self.moves[self.length] = answer->moves[self.length - 1];
  return self;
}

ChessVariation
chess_analysis_try (ChessSearch *search, ChessHistory *history, ChessMove move, int nodes)
{
  ChessVariation answer = { 0 };

  chess_history_push (history, move);
  if (chess_analysis_find_draw (history) == CHESS_ENDING_NONE)
    answer = chess_analysis_find_best (search, history, nodes);
  chess_history_truncate (history, chess_history_get_length (history) - 1);
  return chess_variation_prepend (move, &answer);
}

void
chess_variation_play_out (ChessVariation *self,
                          ChessSearch *search,
                          const ChessPosition *start,
                          int nodes)
{
  bool mates = chess_score_is_mate (self->score);
  int sure = mates || self->length < SURE_PLIES ? self->length : SURE_PLIES;
  int end = mates ? CHESS_LINE_MAX_PLIES : PLAYED_OUT_PLIES;
  ChessPosition position = *start;

  /* A line that is cut short with no advantage ends in a claim. */
  if (self->score == 0 && self->length <= 2)
    return;
  for (self->length = 0; self->length < sure; self->length++)
    chess_position_play (&position, self->moves[self->length]);

  while (self->length < end && chess_position_get_outcome (&position).ending == CHESS_ENDING_NONE)
    {
      ChessVariation next = run (search, &position, NULL, (ChessSearchLimits){ .nodes = nodes });

      for (int ply = 0; ply < next.length && ply < 2 && self->length < end; ply++)
        {
          self->moves[self->length++] = next.moves[ply];
          chess_position_play (&position, next.moves[ply]);
        }
    }
}
