/* Drives a search: sets up its root and deepens it until a limit is met. */

#include "engine/search.h"

#include <string.h>

#include "engine/evaluate.h"
#include "engine/numbers.h"
#include "engine/tree.h"

#define MAX_DEPTH 64

#define ASPIRATION_DEPTH 5
#define ASPIRATION_MARGIN 18

ChessSearch *
chess_search_new (size_t table_size)
{
  ChessSearch *self = calloc (1, sizeof *self);

  if (!self)
    abort ();
  chess_table_init (&self->table, table_size < CHESS_SEARCH_MAX_TABLE_SIZE
                                      ? table_size
                                      : CHESS_SEARCH_MAX_TABLE_SIZE);
  return self;
}

void
chess_search_free (ChessSearch *self)
{
  if (!self)
    return;
  chess_table_destroy (&self->table);
  free (self);
}

void
chess_search_clear (ChessSearch *self)
{
  chess_table_clear (&self->table);
  memset (&self->history, 0, sizeof self->history);
}

void
chess_search_list_moves (const ChessSetup *setup,
                         const ChessSearchLimits *limits,
                         ChessMoveList *list)
{
  int kept = 0;

  chess_setup_list_moves (setup, list);
  for (int i = 0; i < list->count; i++)
    if ((!limits->only || chess_move_list_has (limits->only, list->moves[i])) &&
        !(limits->except && chess_move_list_has (limits->except, list->moves[i])))
      list->moves[kept++] = list->moves[i];
  list->count = kept;
}

static void
set_root (ChessSearch *self, const ChessPosition *position, const ChessSearchLimits *limits)
{
  self->limits = limits;
  self->nodes = 0;
  self->stopped = false;

  self->n_past = 0;
  self->root_best = CHESS_NO_MOVE;
  self->frames[0].setup = position->setup;
  self->frames[0].killer = self->frames[1].killer = CHESS_NO_MOVE;
  self->frames[0].line_length = 0;
  chess_search_list_moves (&position->setup, limits, &self->root_moves);
}

/* Tries an aspiration window round @guess first, and widens it until the score is inside. */
static void
search_depth (ChessSearch *self, int depth, int guess)
{
  int margin = depth < ASPIRATION_DEPTH || chess_score_is_mate (guess) ? 2 * CHESS_SCORE_INFINITE
                                                                       : ASPIRATION_MARGIN;
  int alpha = guess - margin, beta = guess + margin;

  for (;; margin *= 2)
    {
      int score;

      alpha = chess_max (alpha, -CHESS_SCORE_INFINITE);
      beta = chess_min (beta, CHESS_SCORE_INFINITE);
      score = chess_tree_search (self, depth, alpha, beta);
      if (self->stopped || (score > alpha && score < beta))
        return;
      if (score <= alpha)
        alpha = score - margin;
      else
        beta = score + margin;
    }
}

/* Pruning can hide a quicker mate, so look well beyond the one found. */
static bool
is_proved_mate (const ChessSearchResult *result)
{
  return chess_score_is_mate (result->score) &&
         result->depth >= 2 * (CHESS_SCORE_MATE - abs (result->score)) - 1;
}

static ChessSearchResult
deepen (ChessSearch *self)
{
  const ChessSearchLimits *limits = self->limits;
  const ChessFrame *root = &self->frames[0];
  int max_depth = limits->depth > 0 ? chess_min (limits->depth, MAX_DEPTH) : MAX_DEPTH;
  ChessSearchResult result = { 0 };

  if (self->root_moves.count == 0)
    {
      result.score = chess_setup_is_checkmate (&root->setup) ? -CHESS_SCORE_MATE : 0;
      return result;
    }

  chess_table_age (&self->table);
  result.move = result.line[0] = self->root_moves.moves[0];
  result.line_length = 1;
  result.score = chess_evaluate (&root->setup);

  while (result.depth < max_depth && !is_proved_mate (&result))
    {
      search_depth (self, result.depth + 1, result.score);
      result.nodes = self->nodes;

      /* Even an unfinished iteration only changes the move for one that it found better. */
      if (self->root_best)
        {
          result.move = self->root_best;
          result.score = self->root_score;
          result.line_length = root->line_length;
          memcpy (result.line, root->line, sizeof result.line);
        }
      if (self->stopped)
        break;
      result.depth++;
      if (limits->progress && !limits->progress (&result, limits->data))
        break;
    }
  return result;
}

ChessSearchResult
chess_search_run (ChessSearch *self, const ChessHistory *history, const ChessSearchLimits *limits)
{
  int length = chess_history_get_length (history);

  set_root (self, chess_history_get_current (history), limits);
  self->n_past = chess_min (length, CHESS_MAX_PAST);
  for (int back = 1; back <= self->n_past; back++)
    self->keys[CHESS_MAX_PAST - back] =
        chess_setup_hash (&chess_history_get_position (history, length - back)->setup);
  return deepen (self);
}

ChessSearchResult
chess_search_run_position (ChessSearch *self,
                           const ChessPosition *position,
                           const ChessSearchLimits *limits)
{
  set_root (self, position, limits);
  return deepen (self);
}

int
chess_search_score (ChessSearch *self, const ChessPosition *position, int depth)
{
  /* Captures alone can run to millions of nodes on a board full of queens. */
  const ChessSearchLimits limits = { .nodes = (uint64_t) 1000 << 2 * chess_clamp (depth, 0, 16) };
  int score;

  set_root (self, position, &limits);
  if (self->root_moves.count == 0)
    return chess_setup_checkers (&position->setup) ? -CHESS_SCORE_MATE : 0;
  score = chess_tree_search (self, chess_min (depth, MAX_DEPTH), -CHESS_SCORE_INFINITE,
                             CHESS_SCORE_INFINITE);
  if (self->stopped)
    return self->root_best ? self->root_score : chess_evaluate (&position->setup);
  return score;
}
