/* Principal variation search, with the pruning that makes it deep. */

#include "engine/tree.h"

#include <string.h>

#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/numbers.h"

#define NODES_PER_POLL 128
#define NO_EVALUATION (-CHESS_SCORE_INFINITE)

/* Margins are in centipawns, and for each ply of depth unless they are a base. */
enum
{
  UNPRUNED_DEPTH = 3, /* iterations this shallow see every mate in two */

  REVERSE_FUTILITY_DEPTH = 6,
  REVERSE_FUTILITY_MARGIN = 70,
  REVERSE_FUTILITY_IMPROVING = 45,

  NULL_MOVE_DEPTH = 3,
  NULL_MOVE_REDUCTION = 4,
  NULL_MOVE_LEAD_PER_PLY = 200,

  MOVE_PRUNING_DEPTH = 7,
  LATE_MOVE_BASE = 3,
  FUTILITY_BASE = 70,
  FUTILITY_MARGIN = 75,
  SEE_QUIET_MARGIN = 20, /* times the depth squared */
  SEE_CAPTURE_MARGIN = 95,

  DELTA_BASE = 120,
  DELTA_MIN_PIECES = 11,

  LMR_DEPTH = 3,
  LMR_BASE = 30,
  LMR_DIVISOR = 84,
  LMR_HISTORY_PER_PLY = 5000,

  IIR_DEPTH = 4,

  CORRECTION_UNIT = 64, /* steps of correction history in a centipawn */
  MAX_CORRECTION = 48 * CORRECTION_UNIT,
};

typedef struct
{
  ChessFrame *frame;
  int ply, depth, alpha, beta;
  bool cut_node; /* whether one good move will probably settle it */
  bool principal, in_check, improving;
  ChessTableEntry entry;
  ChessMoveHints hints;
  int16_t *corrections[2]; /* its entries in the correction history */
  int evaluation;          /* the frame's, corrected by those */
  int best_score, n_searched;
  ChessMove best_move;
} Node;

static int search (ChessSearch *self, int ply, int depth, int alpha, int beta, bool cut_node);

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
    .history = { &self->history.main[turn],
                 &self->history.counter_move[turn][frame->role][frame->square],
                 &self->history.follow_up[turn][before->role][before->square] },
    .killer = frame->killer,
    .first = first,
  };
}

/* Correction history: allows for how wrong the evaluation has proved with these pawns and with
 * these pieces, and lets it fade as the fifty-move rule nears. */
static inline void
correct_evaluation (ChessSearch *self, Node *node)
{
  const ChessSetup *setup = &node->frame->setup;
  const ChessBitboard *roles = setup->by_role;
  const ChessBitboard features[] = { roles[CHESS_PAWN], roles[CHESS_KNIGHT] | roles[CHESS_BISHOP] |
                                                            roles[CHESS_KING] };

  node->evaluation = node->frame->evaluation * (256 - chess_min (setup->halfmove_clock, 100)) / 256;
  for (int i = 0; i < 2; i++)
    {
      node->corrections[i] =
          &self->history
               .correction[i][setup->turn][chess_scatter (features[i], CHESS_CORRECTION_BITS)];
      node->evaluation += *node->corrections[i] / CORRECTION_UNIT;
    }
}

static void
update_correction_history (const Node *node)
{
  int error = node->best_score - node->evaluation;
  bool is_certain = error > 0 ? node->best_move : node->best_score < node->beta;

  if (node->in_check || !is_certain || chess_score_is_mate (node->best_score) ||
      (node->best_move && !chess_move_is_quiet (node->best_move, &node->frame->setup)))
    return;
  error = chess_clamp (error * node->depth / 2, -MAX_CORRECTION / 4, MAX_CORRECTION / 4);
  for (int i = 0; i < 2; i++)
    *node->corrections[i] += error - *node->corrections[i] * abs (error) / MAX_CORRECTION;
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
  correct_evaluation (self, node);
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
  next->after_null_move = false;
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

/* Delta pruning: whether a capture wins too little to matter. In an ending, any may matter. */
static bool
prune_delta (const Node *node, ChessMove move)
{
  const ChessSetup *setup = &node->frame->setup;
  int prize = chess_exchange_role_value (chess_setup_occupant (setup, chess_move_to (move)));
  int shortfall = node->alpha - node->evaluation - DELTA_BASE;

  if (shortfall < 0 || chess_move_kind (move) != CHESS_MOVE_NORMAL ||
      chess_bitboard_count (chess_setup_occupied (setup)) < DELTA_MIN_PIECES)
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
      if (!node.in_check && !node.frame[1].in_check && prune_delta (&node, move))
        continue;
      score = -quiesce (self, ply + 1, -beta, -node.alpha);
      if (self->stopped || record (self, &node, move, score))
        break;
    }
  return leave (self, &node);
}

/* Whether the node may be cut off on its estimate, without a search of its moves. With only pawns,
 * zugzwang makes that unsafe. */
static bool
may_cut_early (const ChessSearch *self, const Node *node)
{
  const ChessSetup *setup = &node->frame->setup;

  return self->prunes && !node->principal && !node->in_check && estimate (node) >= node->beta &&
         !chess_score_is_mate (node->beta) &&
         setup->by_color[setup->turn] & ~setup->by_role[CHESS_PAWN] & ~setup->by_role[CHESS_KING];
}

/* Reverse futility pruning: true when the estimate beats beta by a wide margin. */
static bool
prune_reverse_futility (Node *node)
{
  int lead = estimate (node) - node->beta;

  if (node->depth > REVERSE_FUTILITY_DEPTH ||
      lead < REVERSE_FUTILITY_MARGIN * node->depth - REVERSE_FUTILITY_IMPROVING * node->improving)
    return false;
  node->best_score = node->beta + lead / 2;
  return true;
}

/* Null move pruning: true when a reduced search beats beta even after a pass. */
static bool
prune_null_move (ChessSearch *self, Node *node)
{
  ChessFrame *frame = node->frame, *next = frame + 1;
  int lead = estimate (node) - node->beta, depth = node->depth, score;

  if (depth < NULL_MOVE_DEPTH || frame->after_null_move)
    return false;

  next->setup = frame->setup;
  next->role = CHESS_PAWN;
  next->square = 0;
  next->after_null_move = true;
  chess_setup_pass (&next->setup);
  next->setup.halfmove_clock = 0;
  prepare (self, node->ply + 1);
  depth -= NULL_MOVE_REDUCTION + depth / 4 + chess_min (lead / NULL_MOVE_LEAD_PER_PLY, 2);
  score = -search (self, node->ply + 1, depth, -node->beta, 1 - node->beta, !node->cut_node);
  if (score < node->beta)
    return false;
  node->best_score = chess_score_is_mate (score) ? node->beta : score;
  return true;
}

static bool
may_prune (const ChessSearch *self, const Node *node)
{
  return self->prunes && node->ply > 0 && !node->in_check && node->depth <= MOVE_PRUNING_DEPTH &&
         !chess_score_is_mate (node->best_score);
}

/* Late move and futility pruning: whether the remaining quiet moves are unlikely to raise alpha. */
static bool
are_quiet_moves_futile (const Node *node, int n_given)
{
  int depth = node->depth;

  return n_given >=
             (LATE_MOVE_BASE + depth * depth) * (1 + (node->improving || node->principal)) / 2 ||
         node->evaluation + FUTILITY_BASE + FUTILITY_MARGIN * depth <= node->alpha;
}

/* Whether static exchange evaluation shows that @move loses too much. */
static bool
prune_see (const Node *node, ChessMove move, bool quiet)
{
  /* A sacrifice that checks is tried whenever there is depth to follow it up. */
  if (node->frame[1].in_check && node->depth > 1)
    return false;
  return chess_exchange_move (&node->frame->setup, move) <
         (quiet ? -SEE_QUIET_MARGIN * node->depth : -SEE_CAPTURE_MARGIN) * node->depth;
}

/* Four times the logarithm to base 2, near enough. */
static int
quarter_log (int value)
{
  int whole = 31 - __builtin_clz (value);

  return 4 * whole + ((value << 2 >> whole) & 3);
}

static int
get_late_move_reduction (const Node *node, const ChessPicker *picker, ChessMove move)
{
  int plies;

  if (node->depth < LMR_DEPTH || node->n_searched < 1 + node->principal)
    return 0;

  plies = (LMR_BASE + quarter_log (node->depth) * quarter_log (node->n_searched + 1)) / LMR_DIVISOR;
  plies += node->cut_node + !node->improving - node->frame[1].in_check - node->principal -
           (move == node->hints.killer) -
           chess_picker_get_history (picker, move) / LMR_HISTORY_PER_PLY;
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
                       reduction > 0 || !node->cut_node);
      if (score > alpha && reduction > 0)
        score = -search (self, ply, depth, -alpha - 1, -alpha, !node->cut_node);
      if (score <= alpha || !node->principal)
        return score;
    }
  return -search (self, ply, depth, -node->beta, -alpha, !node->principal && !node->cut_node);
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
          if (may_prune (self, node) && prune_see (node, move, quiet))
            continue;
          reduction = quiet ? get_late_move_reduction (node, &picker, move)
                            : node->depth >= LMR_DEPTH && !frame[1].in_check;
        }

      score = search_move (self, node, depth, self->prunes ? reduction : 0);
      if (self->stopped)
        break;
      if (record (self, node, move, score))
        {
          if (quiet)
            {
              frame->killer = move;
              chess_picker_update_history (&picker, node->depth);
            }
          break;
        }
      if (may_prune (self, node) && are_quiet_moves_futile (node, n_given))
        chess_picker_skip_quiet (&picker);
    }
  return n_given > 0;
}

static int
search (ChessSearch *self, int ply, int depth, int alpha, int beta, bool cut_node)
{
  Node node = { &self->frames[ply], ply, depth, alpha, beta, cut_node };

  if (depth <= 0)
    return quiesce (self, ply, alpha, beta);
  if (enter (self, &node))
    return node.best_score;

  /* Mate distance pruning: a mate already found elsewhere is quicker than any from here. */
  if (ply > 0 && alpha >= CHESS_SCORE_MATE - ply - 1)
    return alpha;
  if (ply > 0 && beta <= ply - CHESS_SCORE_MATE)
    return beta;

  node.improving =
      !node.in_check && (ply < 2 || node.frame->evaluation > node.frame[-2].evaluation);
  if (may_cut_early (self, &node) &&
      (prune_reverse_futility (&node) || prune_null_move (self, &node)))
    return node.best_score;

  /* Internal iterative reduction: with no move to try first, a shallower search will supply one. */
  if (ply > 0 && depth >= IIR_DEPTH && (node.principal || cut_node) && !node.entry.move)
    node.depth--;

  if (!search_moves (self, &node))
    return node.in_check ? ply - CHESS_SCORE_MATE : 0;

  if (!self->stopped)
    update_correction_history (&node);
  return leave (self, &node);
}

int
chess_tree_search (ChessSearch *self, int depth, int alpha, int beta)
{
  self->root_depth = depth;
  self->prunes = depth > UNPRUNED_DEPTH;
  prepare (self, 0);
  return search (self, 0, depth, alpha, beta, false);
}
