/* A warning before a move that gives away a piece, a mate or a won game. */

#include "coach/warning.h"

#include "coach/compose.h"
#include "coach/judge.h"
#include "coach/line.h"

/* Most moves are cleared at a glance; the rest get a closer look before anyone is interrupted. */
#define GLANCE_NODES 3000
#define LOOK_NODES 12000
#define TABLE_SIZE ((size_t) 512 << 10)

/* A beginner can act on a mate in two, or on a loss within two of the opponent's moves and the
 * capture that answers them. */
#define MAX_MATE_PLIES 4
#define MAX_LOSS_PLIES 5

/* Less than a whole piece is worth stopping for only when it clearly matters. */
#define MIN_POINTS_LOST 2
#define MIN_SCORE_LOST 150

/* Whether @played may lose a piece, be mated or draw. */
static bool
is_alarming (const ChessSetup *setup, const ChessVariation *played)
{
  ChessLine line, greedy;

  chess_line_init (&line, setup, played);
  chess_line_init_greedy (&greedy, setup, played->moves[0]);
  return line.gain <= -MIN_POINTS_LOST || greedy.gain <= -MIN_POINTS_LOST ||
         chess_score_mate_in (played->score) < 0 || played->score == 0;
}

/* Whether a beginner should be stopped for @reason, and could do something about it. */
static bool
is_worth_stopping (const ChessAdvice *reason, const ChessEvidence *evidence)
{
  bool doomed = chess_score_mate_in (evidence->best.score) < 0;

  if (!doomed && reason->material >= -MIN_POINTS_LOST &&
      evidence->best.score - evidence->played.score < MIN_SCORE_LOST)
    return false;
  if (reason->cause == CHESS_CAUSE_STALEMATE || reason->cause == CHESS_CAUSE_DRAW)
    return true;
  if (reason->cause == CHESS_CAUSE_ALLOWS_MATE)
    return !doomed && reason->line_length <= MAX_MATE_PLIES;
  return reason->material <= -MIN_POINTS_LOST && reason->line_length <= MAX_LOSS_PLIES;
}

static ChessAdvice
find_fault (ChessSearch *search, ChessHistory *history, ChessMove move)
{
  ChessEvidence evidence = { .played = chess_analysis_try (search, history, move, GLANCE_NODES) };
  ChessAdvice fault = { 0 };

  if (!is_alarming (&chess_history_get_current (history)->setup, &evidence.played))
    return fault;
  chess_evidence_deepen (&evidence, search, history, LOOK_NODES);
  fault = chess_judge_what_is_allowed (history, &evidence);
  return is_worth_stopping (&fault, &evidence) ? fault : (ChessAdvice){ 0 };
}

bool
chess_warning_find (ChessWarning *self, const ChessHistory *history, ChessMove move)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessHistory *scratch = chess_history_dup (history);
  ChessAdvice fault = find_fault (search, scratch, move);

  chess_history_free (scratch);
  chess_search_free (search);
  if (fault.n_facts == 0)
    return false;

  self->advice = fault;
  self->advice.n_facts = 0;
  chess_advice_say (&self->advice, CHESS_FACT_CAREFUL);
  for (int i = 0; i < fault.n_facts; i++)
    self->advice.facts[self->advice.n_facts++] = fault.facts[i];
  return true;
}
