/* The search for small games with no kings. */

#include "learn/race.h"

#include "core/random.h"

#define NODES 300000
#define MAX_DEPTH 48
#define MEDIUM_DEPTH 2
#define TABLE_SIZE (1 << 16)
#define WON 30000

typedef struct
{
  guint64 key;
  gint16 lower, upper; /* bounds on the score at @depth */
  gint16 depth;
  ChessMove move;
} Entry;

typedef struct
{
  int nodes_left;
  Entry *table;
  const ChessSetup *start;
  ChessMoveList first_moves; /* in the order to try them */
} Search;

gboolean
chess_race_is_won (const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);

  return chess_move_kind (move) == CHESS_MOVE_PROMOTION || chess_setup_count_moves (&after) == 0;
}

static int
evaluate_side (const ChessSetup *setup, ChessColor color)
{
  int score = 0;

  for (ChessBitboard left = setup->by_color[color]; left;)
    {
      ChessSquare square = chess_bitboard_pop (&left);
      ChessRole role = chess_setup_role_at (setup, square);
      int rank = chess_square_relative_rank (square, color);

      score += 100 * chess_role_points (role) + (role == CHESS_PAWN ? 2 * rank * rank : 0);
    }
  return score;
}

static void
put_first (ChessMoveList *list, ChessMove move)
{
  for (int i = 1; i < list->count; i++)
    if (list->moves[i] == move)
      {
        list->moves[i] = list->moves[0];
        list->moves[0] = move;
      }
}

/* Each ply takes a point off a decided score, so that wins are hurried and losses put off. */
static int
fade (int score)
{
  return score - (score > WON / 2) + (score < -WON / 2);
}

static int
unfade (int score)
{
  return 2 * score - fade (score);
}

static int
search (Search *self, const ChessSetup *setup, int depth, int alpha, int beta, ChessMove *best)
{
  guint64 key = chess_setup_hash (setup);
  Entry *entry = &self->table[key % TABLE_SIZE];
  int top = -WON;
  ChessMoveList list;

  self->nodes_left--;
  if (chess_setup_count_moves (setup) == 0)
    return -WON;
  if (entry->key == key && entry->depth >= depth && (entry->lower >= beta || entry->upper <= alpha))
    return entry->lower >= beta ? entry->lower : entry->upper;

  if (setup == self->start)
    list = self->first_moves;
  else if (depth > 0)
    chess_setup_list_moves (setup, &list);
  else
    {
      chess_setup_list_captures (setup, &list);
      top = evaluate_side (setup, setup->turn) -
            evaluate_side (setup, chess_color_other (setup->turn));
    }
  if (entry->key == key)
    put_first (&list, entry->move);

  for (int i = 0; i < list.count && top < beta && self->nodes_left > 0; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);
      ChessMove reply = CHESS_NO_MOVE;
      int least = MAX (alpha, top), score = WON;

      if (chess_move_kind (list.moves[i]) != CHESS_MOVE_PROMOTION)
        score = -search (self, &after, depth - 1, -unfade (beta), -unfade (least), &reply);
      if (fade (score) > top)
        {
          top = fade (score);
          *best = list.moves[i];
        }
    }

  if (depth > 0)
    *entry = (Entry){ key, top > alpha ? top : -WON, top < beta ? top : WON, depth, *best };
  return top;
}

/* Of equal moves, the one that comes first in @moves. */
static ChessMove
find_best (const ChessSetup *setup, const ChessMoveList *moves, int max_depth, int *budget)
{
  Search self = { NODES, g_new0 (Entry, TABLE_SIZE), setup, *moves };
  ChessMove best = moves->moves[0];

  for (int depth = 1; depth <= max_depth; depth++)
    {
      ChessMove move = best;
      int score = search (&self, setup, depth, -WON - 1, WON + 1, &move);

      if (self.nodes_left <= 0)
        break;
      best = move;
      if (ABS (score) > WON / 2)
        break;
    }
  g_free (self.table);
  *budget -= NODES - self.nodes_left;
  return best;
}

ChessMove
chess_race_choose (const ChessSetup *setup, int *budget)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  return find_best (setup, &list, MAX_DEPTH, budget);
}

ChessMove
chess_race_choose_at (const ChessSetup *setup, ChessRaceLevel level, guint64 seed)
{
  ChessRandom random = { seed };
  ChessMoveList list;
  int budget = NODES;

  chess_setup_list_moves (setup, &list);
  for (int i = list.count - 1; i > 0; i--)
    {
      int other = chess_random_below (&random, i + 1);
      ChessMove move = list.moves[other];

      list.moves[other] = list.moves[i];
      list.moves[i] = move;
    }

  /* Even the easiest takes a win that is there, or a child would think that it was let off. */
  for (int i = 0; i < list.count; i++)
    if (chess_race_is_won (setup, list.moves[i]))
      return list.moves[i];
  if (level == CHESS_RACE_EASY && chess_random_below (&random, 4) > 0)
    return list.moves[0];
  return find_best (setup, &list, level == CHESS_RACE_HARD ? MAX_DEPTH : MEDIUM_DEPTH, &budget);
}
