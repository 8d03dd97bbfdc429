/* Principal variation search, with the pruning that makes it deep. */

#include "engine/tree.h"

#include <string.h>

#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/numbers.h"

#define NODES_PER_POLL 128
#define ERROR_UNIT 64
#define MAX_ERROR (48 * ERROR_UNIT)
#define NO_EVALUATION (-CHESS_SCORE_INFINITE)

typedef struct
{
  ChessFrame *frame;
  int ply, depth, alpha, beta;
  bool expects_cut; /* whether one good move will probably settle it */
  bool principal, in_check, improving;
  ChessTableEntry entry;
  ChessMoveHints hints;
  int16_t *errors[2]; /* of the evaluation, in positions like this */
  int evaluation;     /* the frame's, put right by those */
  int best_score, n_searched;
  ChessMove best_move;
} Node;

static int search (ChessSearch *self, int ply, int depth, int alpha, int beta, bool expects_cut);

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
get_hints (ChessSearch *self, int ply, ChessMove first)
{
  const ChessFrame *frame = &self->frames[ply], *before = &self->frames[chess_max (ply - 1, 0)];
  ChessColor turn = frame->setup.turn;

  return (ChessMoveHints){
    .merits = { &self->merits.general[turn],
                &self->merits.replies[turn][frame->role][frame->square],
                &self->merits.follow_ups[turn][before->role][before->square] },
    .killer = frame->killer,
    .first = first,
  };
}

/* Allows for how wrong the evaluation has proved with these pawns and with these pieces, and lets
 * it fade as the fifty-move rule nears. */
static inline void
adjust_evaluation (ChessSearch *self, Node *node)
{
  const ChessSetup *setup = &node->frame->setup;
  const ChessBitboard *roles = setup->by_role;
  const ChessBitboard features[] = { roles[CHESS_PAWN], roles[CHESS_KNIGHT] | roles[CHESS_BISHOP] |
                                                            roles[CHESS_KING] };

  node->evaluation = node->frame->evaluation * (256 - chess_min (setup->halfmove_clock, 100)) / 256;
  for (int i = 0; i < 2; i++)
    {
      node->errors[i] =
          &self->merits.errors[i][setup->turn][chess_scatter (features[i], CHESS_ERROR_BITS)];
      node->evaluation += *node->errors[i] / ERROR_UNIT;
    }
}

static void
note_error (const Node *node)
{
  int error = node->best_score - node->evaluation;
  bool is_certain = error > 0 ? node->best_move : node->best_score < node->beta;

  if (node->in_check || !is_certain || chess_score_is_mate (node->best_score) ||
      (node->best_move && !chess_move_is_quiet (node->best_move, &node->frame->setup)))
    return;
  error = chess_clamp (error * node->depth / 2, -MAX_ERROR / 4, MAX_ERROR / 4);
  for (int i = 0; i < 2; i++)
    *node->errors[i] += error - *node->errors[i] * abs (error) / MAX_ERROR;
}

/* Fills in @node. True, with the score in best_score, when that settles it. */
static inline bool
enter (ChessSearch *self, Node *node)
{
  ChessFrame *frame = node->frame;
  const ChessTableEntry *entry = &node->entry;
  int ply = node->ply;

  node->principal = node->beta - node->alpha > 1;
  if (ply > 0)
    frame->line_length = 0;
  if (must_stop (self) || (ply > 0 && is_drawn (self, ply)))
    return true;

  node->entry = chess_table_find (&self->table, self->keys[CHESS_MAX_PAST + ply], ply);
  node->best_score = entry->score;
  if (!node->principal && entry->depth >= node->depth && frame->setup.halfmove_clock < 90 &&
      entry->bound & (entry->score >= node->beta ? CHESS_BOUND_LOWER : CHESS_BOUND_UPPER))
    return true;

  node->in_check = frame->in_check;
  if (node->in_check)
    frame->evaluation = NO_EVALUATION;
  else
    frame->evaluation =
        entry->bound ? entry->evaluation : chess_evaluate_with (&frame->setup, &self->network);

  if (ply == CHESS_MAX_PLY - 1)
    {
      node->best_score = node->in_check ? 0 : frame->evaluation;
      return true;
    }
  node->best_score = ply - CHESS_SCORE_MATE;
  adjust_evaluation (self, node);
  node->hints = get_hints (self, ply, ply > 0 ? entry->move : self->root_best);
  return false;
}

/* The evaluation, or the table's score if that knows more. */
static int
estimate (const Node *node)
{
  const ChessTableEntry *entry = &node->entry;
  int score = node->evaluation;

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

/* Notes what every node needs of its board, and starts to fetch its place in the table. */
static inline void
prepare (ChessSearch *self, int ply)
{
  ChessFrame *frame = &self->frames[ply];
  uint64_t key = self->keys[CHESS_MAX_PAST + ply] = chess_setup_hash (&frame->setup);

  __builtin_prefetch (&self->table.entries[key & self->table.mask]);
  frame->in_check = chess_setup_checkers (&frame->setup);
}

static void
play (ChessSearch *self, int ply, ChessMove move)
{
  ChessFrame *frame = &self->frames[ply], *next = frame + 1;

  next->setup = frame->setup;
  next->role = chess_setup_occupant (&frame->setup, chess_move_from (move));
  next->square = chess_move_to (move);
  next->after_pass = false;
  chess_setup_play (&next->setup, move);
  prepare (self, ply + 1);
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

/* Whether a capture wins too little to matter. In an ending, any capture may matter.
 */
static bool
cannot_help (const Node *node, ChessMove move)
{
  const ChessSetup *setup = &node->frame->setup;
  int prize = chess_exchange_role_value (chess_setup_occupant (setup, chess_move_to (move)));
  int shortfall = node->alpha - node->evaluation - 120;

  if (shortfall < 0 || chess_move_kind (move) != CHESS_MOVE_NORMAL ||
      chess_bitboard_count (chess_setup_occupied (setup)) <= 10)
    return false;
  return prize * 5 / 4 <= shortfall || chess_exchange_move (setup, move) <= 0;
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

  if (!node.in_check)
    {
      /* A side with few pieces left may well be stalemated. */
      if (chess_bitboard_count (setup->by_color[setup->turn]) <= 3 &&
          chess_setup_count_moves (setup) == 0)
        return 0;
      node.best_score = estimate (&node);
      if (node.best_score >= beta)
        return leave (self, &node);
      node.alpha = chess_max (alpha, node.best_score);
    }

  chess_picker_start (&picker, setup, &node.hints,
                      node.in_check ? CHESS_WANT_ALL : CHESS_WANT_SOUND_CAPTURES);
  while ((move = chess_picker_next (&picker)))
    {
      int score;

      if (!chess_score_is_mate (node.best_score) && node.in_check &&
          picker.stage >= CHESS_PICK_QUIET && node.n_searched >= 2)
        break;
      play (self, ply, move);
      if (!node.in_check && !node.frame[1].in_check && cannot_help (&node, move))
        continue;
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
      !(frame->setup.by_color[frame->setup.turn] & ~frame->setup.by_role[CHESS_PAWN] &
        ~frame->setup.by_role[CHESS_KING]))
    return false;
  if (depth <= 6 && lead >= 70 * depth - 45 * node->improving && self->prunes)
    {
      node->best_score = node->beta + lead / 2;
      return true;
    }
  if (depth < 3 || frame->after_pass || !self->prunes)
    return false;

  next->setup = frame->setup;
  next->role = CHESS_PAWN;
  next->square = 0;
  next->after_pass = true;
  chess_setup_pass (&next->setup);
  next->setup.halfmove_clock = 0;
  prepare (self, node->ply + 1);
  depth -= 4 + depth / 4 + chess_min (lead / 200, 2);
  score = -search (self, node->ply + 1, depth, -node->beta, 1 - node->beta, !node->expects_cut);
  if (score < node->beta)
    return false;
  node->best_score = chess_score_is_mate (score) ? node->beta : score;
  return true;
}

static bool
may_prune (const ChessSearch *self, const Node *node)
{
  return self->prunes && node->ply > 0 && !node->in_check && node->depth <= 7 &&
         !chess_score_is_mate (node->best_score);
}

/* Whether the quiet moves that are left are too late, or too slow, to raise alpha. */
static bool
are_quiet_moves_futile (const Node *node, int n_given)
{
  int depth = node->depth;

  return n_given >= (3 + depth * depth) * (1 + (node->improving || node->principal)) / 2 ||
         node->evaluation + 70 + 75 * depth <= node->alpha;
}

static bool
loses_too_much (const Node *node, ChessMove move, bool quiet)
{
  /* A sacrifice that checks is tried whenever there is depth to follow it up. */
  if (node->frame[1].in_check && node->depth > 1)
    return false;
  return chess_exchange_move (&node->frame->setup, move) <
         (quiet ? -20 * node->depth : -95) * node->depth;
}

/* Four times the logarithm to base 2, near enough. */
static int
quarter_log (int value)
{
  int whole = 31 - __builtin_clz (value);

  return 4 * whole + ((value << 2 >> whole) & 3);
}

static int
get_reduction (const Node *node, const ChessPicker *picker, ChessMove move)
{
  int plies;

  if (node->depth < 3 || node->n_searched < 1 + node->principal)
    return 0;

  plies = (30 + quarter_log (node->depth) * quarter_log (node->n_searched + 1)) / 84;
  plies += node->expects_cut + !node->improving - node->frame[1].in_check - node->principal -
           (move == node->hints.killer) - chess_picker_get_merit (picker, move) / 5000;
  return chess_clamp (plies, 0, node->depth - 2);
}

/* Searches the move just played. Later moves first have to show, cheaply, that they are better. */
static int
search_move (ChessSearch *self, const Node *node, int depth, int reduction)
{
  int ply = node->ply + 1, alpha = node->alpha, score;

  if (node->n_searched > 0)
    {
      score = -search (self, ply, depth - reduction, -alpha - 1, -alpha,
                       reduction > 0 || !node->expects_cut);
      if (score > alpha && reduction > 0)
        score = -search (self, ply, depth, -alpha - 1, -alpha, !node->expects_cut);
      if (score <= alpha || !node->principal)
        return score;
    }
  return -search (self, ply, depth, -node->beta, -alpha, !node->principal && !node->expects_cut);
}

/* False when there is no legal move. */
static bool
search_moves (ChessSearch *self, Node *node)
{
  ChessFrame *frame = node->frame;
  ChessPicker picker;
  ChessMove move;
  int n_given = 0;

  chess_picker_start (&picker, &frame->setup, &node->hints, CHESS_WANT_ALL);
  frame[1].killer = CHESS_NO_MOVE;

  while ((move = chess_picker_next (&picker)))
    {
      bool quiet = chess_move_is_quiet (move, &frame->setup);
      int depth = node->depth - 1, reduction = 0, score;

      n_given++;
      if (node->ply == 0 && !chess_move_list_has (&self->root_moves, move))
        continue;

      play (self, node->ply, move);
      if (frame[1].in_check && chess_exchange_move (&frame->setup, move) >= 0)
        depth += node->ply < self->root_depth;
      else if (picker.stage >= CHESS_PICK_QUIET)
        {
          if (may_prune (self, node) && loses_too_much (node, move, quiet))
            continue;
          reduction =
              quiet ? get_reduction (node, &picker, move) : node->depth >= 3 && !frame[1].in_check;
        }

      score = search_move (self, node, depth, self->prunes ? reduction : 0);
      if (self->stopped)
        break;
      if (record (self, node, move, score))
        {
          if (quiet)
            {
              frame->killer = move;
              chess_picker_reward (&picker, node->depth);
            }
          break;
        }
      if (may_prune (self, node) && are_quiet_moves_futile (node, n_given))
        chess_picker_skip_quiet (&picker);
    }
  return n_given > 0;
}

static int
search (ChessSearch *self, int ply, int depth, int alpha, int beta, bool expects_cut)
{
  Node node = { &self->frames[ply], ply, depth, alpha, beta, expects_cut };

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
  if (ply > 0 && depth >= 4 && (node.principal || expects_cut) && !node.entry.move)
    node.depth--;

  if (!search_moves (self, &node))
    return node.in_check ? ply - CHESS_SCORE_MATE : 0;

  if (!self->stopped)
    note_error (&node);
  return leave (self, &node);
}

int
chess_tree_search (ChessSearch *self, int depth, int alpha, int beta)
{
  self->root_depth = depth;
  self->prunes = depth > 3;
  prepare (self, 0);
  return search (self, 0, depth, alpha, beta, false);
}
