/* What the coach says about a puzzle, whose right moves are known. */

#include "coach/solution.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/idea.h"
#include "coach/judge.h"
#include "coach/reasons.h"

#define NODES 22000
#define PLAY_OUT_NODES 3000
#define TABLE_SIZE ((size_t) 2 << 20)

static const ChessPosition *
get_start (const ChessSolution *self)
{
  return chess_history_get_current (self->history);
}

/* A solution ends where its point is plain to a person. The search adds the score, and the play
 * that shows what is won for good. */
static ChessVariation
complete (const ChessSolution *self, ChessSearch *search)
{
  ChessHistory *history = chess_history_dup (self->history);
  ChessVariation variation;

  for (int ply = 0; ply < self->length; ply++)
    chess_history_push (history, self->moves[ply]);
  variation = chess_analysis_find_best (search, history, NODES);
  for (int ply = self->length - 1; ply >= 0; ply--)
    variation = chess_variation_prepend (self->moves[ply], &variation);
  chess_history_free (history);
  return variation;
}

static ChessVariation
complete_afresh (const ChessSolution *self)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessVariation variation = complete (self, search);

  chess_search_free (search);
  return variation;
}

/* Whether @advice rests on more than the first @known moves of its line. */
static bool
is_guess (const ChessAdvice *advice, int known)
{
  for (int i = 0; i < advice->n_facts; i++)
    if (advice->facts[i].ply >= known ||
        (known == 1 && advice->facts[i].kind == CHESS_FACT_CAN_WIN))
      return true;
  return false;
}

/* Only the first @known moves of @variation are forced, so a tactic in the rest is no point of the
 * puzzle's, and the line then ends before it. */
static void
init_line (ChessLine *line, ChessVariation variation, int known, const ChessHistory *history)
{
  const ChessSetup *start = &chess_history_get_current (history)->setup;
  ChessAdvice advice = { 0 };

  chess_line_init (line, start, &variation);
  chess_explain_move (&advice, line, history);
  if (variation.length > known && is_guess (&advice, known))
    {
      variation.length = known;
      chess_line_init (line, start, &variation);
    }
}

/* How much the first move of @line tells of a puzzle. */
typedef enum
{
  POINT_NONE,
  POINT_WEAK, /* it only takes back, or it defends in a line that goes on to win something */
  POINT_CLEAR,
} Point;

static Point
find_point (ChessAdvice *advice, const ChessLine *line, const ChessHistory *history)
{
  const ChessReason *reason;

  *advice = (ChessAdvice){ 0 };
  chess_explain_move (advice, line, history);
  reason = chess_reason_find (advice);
  if (reason == NULL)
    return advice->n_facts > 0 && line->gain > 0 ? POINT_WEAK : POINT_NONE;
  if (reason->effect == CHESS_FACT_TAKES_BACK || reason->effect == CHESS_FACT_STOPS_PAWN ||
      reason->effect == CHESS_FACT_THREATENS_MATE)
    return POINT_WEAK;
  if (reason->rank == CHESS_REASON_DEFENCE)
    return line->gain > 0 && reason->effect != CHESS_FACT_STOPS_MATE ? POINT_WEAK : POINT_CLEAR;
  return reason->rank == CHESS_REASON_TACTIC ? POINT_CLEAR : POINT_NONE;
}

ChessAdvice
chess_solution_hint (const ChessSolution *self)
{
  ChessVariation variation = complete_afresh (self);
  ChessAdvice idea;
  ChessLine line;

  init_line (&line, variation, self->length, self->history);
  if (find_point (&idea, &line, self->history) == POINT_NONE)
    return (ChessAdvice){ 0 };

  /* Whoever can force mate need not hear of what hangs meanwhile. */
  idea = chess_idea_find (&line, self->history);
  if (chess_advice_find (&idea, CHESS_FACT_SEEK_MATE))
    {
      ChessAdvice mate = { 0 };

      chess_advice_add (&mate, *chess_advice_find (&idea, CHESS_FACT_SEEK_MATE), false);
      return mate;
    }
  return idea;
}

/* What is left of @whole after @plies, which are even in number. */
static ChessVariation
skip (const ChessVariation *whole, int plies)
{
  ChessVariation rest = { whole->score, whole->length - plies };

  if (chess_score_is_mate (rest.score))
    rest.score += rest.score > 0 ? plies : -plies;
  for (int ply = 0; ply < rest.length; ply++)
    rest.moves[ply] = whole->moves[plies + ply];
  return rest;
}

ChessAdvice
chess_solution_explain (const ChessSolution *self, int *ply)
{
  ChessVariation whole = complete_afresh (self);
  ChessHistory *history = chess_history_dup (self->history);
  int length = self->length < whole.length ? self->length : whole.length;
  ChessAdvice best = { 0 }, advice;
  Point clearest = POINT_NONE;
  ChessLine line;

  *ply = 0;
  for (int i = 0; i < length && clearest != POINT_CLEAR; i++)
    {
      if (i % 2 == 0)
        {
          Point point;

          init_line (&line, skip (&whole, i), length - i, history);
          point = find_point (&advice, &line, history);
          if (point > clearest)
            {
              clearest = point;
              best = advice;
              *ply = i;
            }
        }
      chess_history_push (history, whole.moves[i]);
    }

  if (*ply > 0 || best.line_length < length)
    {
      chess_line_init (&line, &get_start (self)->setup, &whole);
      chess_advice_show (&best, &line, length);
    }
  chess_history_free (history);
  return best;
}

static ChessShortfall
compare (const ChessSolution *self, const ChessEvidence *evidence)
{
  ChessLine played, best;

  chess_line_init (&played, &get_start (self)->setup, &evidence->played);
  chess_line_init (&best, &get_start (self)->setup, &evidence->best);
  if (best.mates && best.length == self->length)
    {
      if (chess_score_mate_in (played.score) <= 0)
        return CHESS_SHORTFALL_NO_MATE;
      return played.score < best.score ? CHESS_SHORTFALL_SLOWER_MATE : CHESS_SHORTFALL_WEAKER;
    }
  if (chess_score_is_mate (played.score) || best.mates || best.gain <= played.gain || best.gain < 1)
    return CHESS_SHORTFALL_WEAKER;
  return played.gain > 0 ? CHESS_SHORTFALL_WINS_LESS : CHESS_SHORTFALL_WINS_NOTHING;
}

ChessRefutation
chess_solution_refute (const ChessSolution *self, ChessMove move)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessHistory *history = chess_history_dup (self->history);
  ChessEvidence evidence = { chess_analysis_try (search, history, move, NODES),
                             complete (self, search) };
  ChessRefutation refutation;

  chess_variation_play_out (&evidence.played, search, get_start (self), PLAY_OUT_NODES);
  refutation.advice = chess_judge_what_is_allowed (history, &evidence);
  if (refutation.advice.n_facts > 0)
    {
      refutation.shortfall = CHESS_SHORTFALL_GIVES_AWAY;
      refutation.reply =
          refutation.advice.line_length > 1 ? refutation.advice.line[1] : CHESS_NO_MOVE;
    }
  else
    {
      refutation.shortfall = compare (self, &evidence);
      refutation.reply = evidence.played.length > 1 ? evidence.played.moves[1] : CHESS_NO_MOVE;
    }
  chess_history_free (history);
  chess_search_free (search);
  return refutation;
}
