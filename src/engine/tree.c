/* Principal variation search, with the pruning that makes it deep. */

#include "engine/tree.h"

#include <string.h>

#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/numbers.h"

#define NODES_PER_POLL 128
#define NO_EVALUATION (-CHESS_SCORE_INFINITE)

typedef struct
{
  ChessFrame *frame;
  int ply, depth, alpha, beta;
  bool principal, in_check, improving;
  ChessTableEntry entry;
  ChessMoveHints hints;
  int best_score, n_searched;
  ChessMove best_move;
} Node;

static int search (ChessSearch *self, int ply, int depth, int alpha, int beta);

static bool
must_stop (ChessSearch *self)
{
  const ChessSearchLimits *limits = self->limits;

  if (self->stopped)
    return true;
  self->nodes++;
  self->stopped =
      (limits->nodes && self->nodes >= limits->nodes) ||
      (self->nodes % NODES_PER_POLL == 0 && limits->stop && limits->stop (limits->data));
  return self->stopped;
}

/* One repetition inside the search counts as a draw, as it could be forced again. A position from
 * the game must have stood twice before. */
static bool
is_drawn (const ChessSearch *self, int ply)
{
  const ChessSetup *setup = &self->frames[ply].setup;
  const uint64_t *key = &self->keys[CHESS_MAX_PAST + ply];
  int reach = chess_min (setup->halfmove_clock, self->n_past + ply);
  bool seen = false;

  if (setup->halfmove_clock >= 100)
    return !chess_setup_is_checkmate (setup);
  for (int back = 4; back <= reach; back += 2)
    if (key[-back] == *key)
      {
        if (back <= ply || seen)
          return true;
        seen = true;
      }
  return false;
}

static ChessMoveHints
get_hints (ChessSearch *self, int ply)
{
  const ChessFrame *frame = &self->frames[ply], *before = &self->frames[chess_max (ply - 1, 0)];
  ChessColor turn = frame->setup.turn;

  return (ChessMoveHints){
    .merits = { &self->merits.general[turn],
                &self->merits.replies[turn][frame->role][frame->square],
                &self->merits.follow_ups[turn][before->role][before->square] },
    .killer = frame->killer,
  };
}

/* Fills in @node. True, with the score in best_score, when that settles it. */
static inline bool
enter (ChessSearch *self, Node *node)
{
  ChessFrame *frame = node->frame;
  const ChessTableEntry *entry = &node->entry;
  int ply = node->ply;
  uint64_t key = self->keys[CHESS_MAX_PAST + ply] = chess_setup_hash (&frame->setup);

  node->principal = node->beta - node->alpha > 1;
  if (ply > 0)
    frame->line_length = 0;
  if (must_stop (self) || (ply > 0 && is_drawn (self, ply)))
    return true;

  node->entry = chess_table_find (&self->table, key, ply);
  node->best_score = entry->score;
  if (!node->principal && entry->depth >= node->depth && frame->setup.halfmove_clock < 90 &&
      entry->bound & (entry->score >= node->beta ? CHESS_BOUND_LOWER : CHESS_BOUND_UPPER))
    return true;

  node->in_check = chess_setup_checkers (&frame->setup);
  if (node->in_check)
    frame->evaluation = NO_EVALUATION;
  else
    frame->evaluation = entry->bound ? entry->evaluation : chess_evaluate (&frame->setup);

  if (ply == CHESS_MAX_PLY - 1)
    {
      node->best_score = node->in_check ? 0 : frame->evaluation;
      return true;
    }
  node->best_score = ply - CHESS_SCORE_MATE;
  node->hints = get_hints (self, ply);
  return false;
}

/* The evaluation, fading as the fifty-move rule nears, or the table's score if that knows more. */
static int
estimate (const Node *node)
{
  const ChessTableEntry *entry = &node->entry;
  int score = node->frame->evaluation * (256 - node->frame->setup.halfmove_clock) / 256;

  if (entry->bound & (entry->score > score ? CHESS_BOUND_LOWER : CHESS_BOUND_UPPER) &&
      !chess_score_is_mate (entry->score))
    return entry->score;
  return score;
}

static int
leave (ChessSearch *self, const Node *node)
{
  ChessTableEntry entry = {
    .key = node->entry.key,
    .move = node->best_move,
    .score = node->best_score,
    .evaluation = node->frame->evaluation,
    .depth = node->depth,
    .bound = node->best_score >= node->beta ? CHESS_BOUND_LOWER
             : node->best_move              ? CHESS_BOUND_EXACT
                                            : CHESS_BOUND_UPPER,
  };

  /* The root may have had only some of its moves. */
  if (!self->stopped && node->ply > 0)
    chess_table_store (&self->table, entry, node->ply);
  return node->best_score;
}

static void
play (ChessFrame *frame, ChessMove move)
{
  ChessFrame *next = frame + 1;

  next->setup = frame->setup;
  next->role = chess_setup_role_at (&frame->setup, chess_move_from (move));
  next->square = chess_move_to (move);
  next->after_pass = false;
  chess_setup_play (&next->setup, move);
}

/* True when @move refutes the node. */
static bool
record (ChessSearch *self, Node *node, ChessMove move, int score)
{
  ChessFrame *frame = node->frame;

  node->n_searched++;
  node->best_score = chess_max (node->best_score, score);
  if (score <= node->alpha)
    return false;

  node->alpha = score;
  node->best_move = move;
  if (node->principal)
    {
      frame->line[0] = move;
      memcpy (&frame->line[1], frame[1].line, frame[1].line_length * sizeof (ChessMove));
      frame->line_length = frame[1].line_length + 1;
    }
  if (node->ply == 0)
    {
      self->root_best = move;
      self->root_score = score;
    }
  return score >= node->beta;
}

/* Follows captures and escapes from check until the position is calm enough to evaluate. */
static int
quiesce (ChessSearch *self, int ply, int alpha, int beta)
{
  Node node = { .frame = &self->frames[ply], .ply = ply, .alpha = alpha, .beta = beta };
  const ChessSetup *setup = &node.frame->setup;
  ChessPicker picker;
  ChessMove move;

  if (enter (self, &node))
    return node.best_score;

  if (node.in_check)
    chess_setup_list_moves (setup, &picker.list);
  else
    {
      /* A side with few pieces left may well be stalemated. */
      if (chess_bitboard_count (setup->by_color[setup->turn]) <= 3 &&
          chess_setup_count_moves (setup) == 0)
        return 0;
      node.best_score = estimate (&node);
      if (node.best_score >= beta)
        return leave (self, &node);
      node.alpha = chess_max (alpha, node.best_score);
      chess_setup_list_captures (setup, &picker.list);
    }

  chess_picker_start (&picker, setup, node.entry.move, &node.hints);
  while ((move = chess_picker_next (&picker)))
    {
      int score;

      if (!chess_score_is_mate (node.best_score) &&
          (picker.losing || (node.in_check && node.n_searched >= 2)))
        break;
      play (node.frame, move);
      score = -quiesce (self, ply + 1, -beta, -node.alpha);
      if (self->stopped || record (self, &node, move, score))
        break;
    }
  return leave (self, &node);
}

/* Whether the side to move stands so well that it need not search its moves: by a wide margin, or
 * even if it passes. */
static bool
stands_above_beta (ChessSearch *self, Node *node)
{
  ChessFrame *frame = node->frame, *next = frame + 1;
  int lead = estimate (node) - node->beta, depth = node->depth, score;

  /* With only pawns, having to move may be the very trouble. */
  if (lead < 0 || chess_score_is_mate (node->beta) ||
      chess_evaluate_force (&frame->setup, frame->setup.turn) == 0)
    return false;
  if (depth <= 6 && lead >= 85 * depth - 50 * node->improving && self->root_depth > 3)
    {
      node->best_score = node->beta + lead / 2;
      return true;
    }
  if (depth < 3 || frame->after_pass)
    return false;

  next->setup = frame->setup;
  next->role = CHESS_PAWN;
  next->square = 0;
  next->after_pass = true;
  chess_setup_pass (&next->setup);
  next->setup.halfmove_clock = 0;
  /* At least one ply is left, so that a threat of mate shows. */
  depth = chess_max (depth - 4 - depth / 4 - chess_min (lead / 200, 2), 1);
  score = -search (self, node->ply + 1, depth, -node->beta, 1 - node->beta);
  if (score < node->beta)
    return false;
  node->best_score = chess_score_is_mate (score) ? node->beta : score;
  return true;
}

/* Whether a move that gives no check is too unlikely to be worth a search. */
static bool
is_futile (const ChessSearch *self, const Node *node, ChessMove move, bool quiet, int index)
{
  const ChessSetup *setup = &node->frame->setup;
  int depth = node->depth;

  if (node->ply == 0 || node->in_check || depth > 7 || chess_score_is_mate (node->best_score) ||
      self->root_depth <= 3)
    return false;
  if (!quiet)
    return chess_exchange_move (setup, move) < -110 * depth;
  return index > (4 + depth * depth) * (2 + node->improving + node->principal) / 3 ||
         node->frame->evaluation + 90 + 90 * depth <= node->alpha ||
         chess_exchange_move (setup, move) < -30 * depth * depth;
}

/* Four times the logarithm to base 2, near enough. */
static int
quarter_log (int value)
{
  int whole = 31 - __builtin_clz (value);

  return 4 * whole + ((value << 2 >> whole) & 3);
}

static int
get_reduction (const Node *node, ChessMove move, bool quiet)
{
  int plies;

  if (node->depth < 3 || node->n_searched < 2)
    return 0;
  if (!quiet)
    return 1;
  plies = (50 + quarter_log (node->depth) * quarter_log (node->n_searched)) / 72;
  plies += !node->improving - node->principal - (move == node->hints.killer) -
           chess_move_hints_merit (&node->hints, &node->frame->setup, move) / 5000;
  return chess_clamp (plies, 0, node->depth - 2);
}

/* Searches the move just played. Later moves first have to show, cheaply, that they are better. */
static int
search_move (ChessSearch *self, const Node *node, int depth, int reduction)
{
  int ply = node->ply + 1, alpha = node->alpha, score;

  if (node->n_searched > 0)
    {
      score = -search (self, ply, depth - reduction, -alpha - 1, -alpha);
      if (score > alpha && reduction > 0)
        score = -search (self, ply, depth, -alpha - 1, -alpha);
      if (score <= alpha || !node->principal)
        return score;
    }
  return -search (self, ply, depth, -node->beta, -alpha);
}

static void
search_moves (ChessSearch *self, Node *node, ChessPicker *picker)
{
  ChessFrame *frame = node->frame;
  ChessMove move;

  chess_picker_start (picker, &frame->setup, node->ply ? node->entry.move : self->root_best,
                      &node->hints);
  frame[1].killer = CHESS_NO_MOVE;

  while ((move = chess_picker_next (picker)))
    {
      bool quiet = chess_move_is_quiet (move, &frame->setup);
      int depth = node->depth - 1, reduction = 0, score;

      play (frame, move);
      if (chess_setup_checkers (&frame[1].setup))
        depth += node->ply < 2 * self->root_depth && chess_exchange_move (&frame->setup, move) >= 0;
      else if (quiet || picker->losing)
        {
          if (is_futile (self, node, move, quiet, picker->next))
            continue;
          reduction = get_reduction (node, move, quiet);
        }

      score = search_move (self, node, depth, reduction);
      if (self->stopped)
        return;
      if (record (self, node, move, score))
        {
          if (quiet)
            {
              frame->killer = move;
              chess_picker_reward (picker, &node->hints, node->depth);
            }
          return;
        }
    }
}

static int
search (ChessSearch *self, int ply, int depth, int alpha, int beta)
{
  Node node = { &self->frames[ply], ply, depth, alpha, beta };
  ChessPicker picker;

  if (depth <= 0)
    return quiesce (self, ply, alpha, beta);
  if (enter (self, &node))
    return node.best_score;

  /* A mate already found elsewhere is quicker than any from here. */
  if (ply > 0 && alpha >= CHESS_SCORE_MATE - ply - 1)
    return alpha;
  if (ply > 0 && beta <= ply - CHESS_SCORE_MATE)
    return beta;

  node.improving =
      !node.in_check && (ply < 2 || node.frame->evaluation > node.frame[-2].evaluation);
  if (!node.principal && !node.in_check && stands_above_beta (self, &node))
    return node.best_score;

  /* With no move to try first, a shallower search is better value; it will supply one. */
  if (ply > 0 && depth >= 5 && !node.entry.move)
    node.depth--;

  if (ply == 0)
    picker.list = self->root_moves;
  else
    chess_setup_list_moves (&node.frame->setup, &picker.list);
  if (picker.list.count == 0)
    return node.in_check ? ply - CHESS_SCORE_MATE : 0;

  search_moves (self, &node, &picker);
  return leave (self, &node);
}

int
chess_tree_search (ChessSearch *self, int depth, int alpha, int beta)
{
  self->root_depth = depth;
  return search (self, 0, depth, alpha, beta);
}
