/* A short search that counts only points. */

#include "learn/material.h"

#define MATE 1000
#define MAX_CAPTURE_PLIES 10

int
chess_material_count (const ChessSetup *setup)
{
  return chess_setup_balance (setup, setup->turn);
}

/* Big prizes first, each by its smallest taker. */
static int
urgency (const ChessSetup *setup, ChessMove move)
{
  ChessRole victim = chess_setup_captured_role (setup, move);

  if (victim == CHESS_NO_ROLE)
    return 0;
  return 8 * (int) (victim + 1) - (int) chess_setup_role_at (setup, chess_move_from (move));
}

static ChessMove
take_most_urgent (const ChessSetup *setup, ChessMoveList *list)
{
  int first = 0, most = -1;
  ChessMove move;

  for (int i = 0; i < list->count; i++)
    {
      int value = urgency (setup, list->moves[i]);

      if (value > most)
        {
          most = value;
          first = i;
        }
    }
  move = list->moves[first];
  list->moves[first] = list->moves[--list->count];
  return move;
}

static int
search (const ChessSetup *setup, int depth, int alpha, int beta, ChessMove *best, int *budget)
{
  gboolean in_check = chess_setup_checkers (setup) != 0;
  ChessMoveList list;

  if (--*budget < 0 || depth < -MAX_CAPTURE_PLIES)
    return chess_material_count (setup);
  if (chess_setup_count_moves (setup) == 0)
    {
      if (in_check)
        return -MATE - depth;
      return chess_goal_is_stalemate (setup) ? 0 : chess_material_count (setup);
    }

  if (depth > 0 || in_check)
    chess_setup_list_moves (setup, &list);
  else
    {
      int count = chess_material_count (setup);

      alpha = MAX (alpha, count);
      chess_setup_list_captures (setup, &list);
    }

  while (list.count > 0 && alpha < beta)
    {
      ChessMove move = take_most_urgent (setup, &list);
      ChessSetup after = chess_setup_after (setup, move);
      int value = -search (&after, depth - 1, -beta, -alpha, NULL, budget);

      if (value > alpha)
        {
          alpha = value;
          if (best)
            *best = move;
        }
    }
  return alpha;
}

int
chess_material_search (const ChessSetup *setup, int depth, ChessMove *best, int *budget)
{
  if (best)
    *best = CHESS_NO_MOVE;
  return search (setup, depth, -2 * MATE, 2 * MATE, best, budget);
}
