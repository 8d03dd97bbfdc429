/* What the coach says about a puzzle, whose right moves are known. */

#include "coach/solution.h"

#include "coach/explain.h"
#include "coach/idea.h"
#include "coach/judge.h"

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

static void
init_line (ChessLine *line, const ChessSolution *self)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessVariation variation = complete (self, search);

  chess_line_init (line, &get_start (self)->setup, &variation);
  chess_search_free (search);
}

ChessAdvice
chess_solution_hint (const ChessSolution *self)
{
  ChessLine line;

  init_line (&line, self);
  return chess_idea_find (&line, self->history);
}

ChessAdvice
chess_solution_explain (const ChessSolution *self)
{
  ChessAdvice advice = { 0 };
  ChessLine line;

  init_line (&line, self);
  chess_explain_move (&advice, &line, self->history);
  return advice;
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
