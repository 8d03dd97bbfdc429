/* The shortest way to every star, by iterative deepening. */

#include "learn/stars.h"

#define TABLE_SIZE (1 << 16)

/* Remembers that a state cannot be solved in @moves. */
typedef struct
{
  guint64 key;
  int moves;
} Failure;

typedef struct
{
  const ChessGoal *goal;
  int *budget;
  Failure *failures;
} Solver;

ChessMove
chess_stars_find_capture (const ChessSetup *setup)
{
  ChessMoveList list;

  chess_setup_list_captures (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_setup_captured_role (setup, list.moves[i]) != CHESS_NO_ROLE)
      return list.moves[i];
  return CHESS_NO_MOVE;
}

/* The first move of a way that takes at most @moves, or CHESS_NO_MOVE. */
static ChessMove
find_way (Solver *self, const ChessSetup *setup, ChessBitboard stars, int moves)
{
  guint64 key = chess_setup_hash (setup) ^ stars * UINT64_C (0x9e3779b97f4a7c15);
  Failure *failure = &self->failures[(key ^ key >> 48) % TABLE_SIZE];
  ChessMoveList list;

  if (failure->key == key && failure->moves >= moves)
    return CHESS_NO_MOVE;

  chess_goal_list_moves (self->goal, setup, &list);
  for (int i = 0; i < list.count && --*self->budget >= 0; i++)
    {
      ChessBitboard left = stars & ~chess_bit (chess_move_landing (list.moves[i]));
      ChessSetup after;

      if (chess_bitboard_count (left) >= moves ||
          (chess_move_kind (list.moves[i]) == CHESS_MOVE_PROMOTION &&
           !chess_goal_has (self->goal, CHESS_GOAL_PROMOTE)))
        continue;
      after = chess_setup_after (setup, list.moves[i]);
      if (chess_goal_has (self->goal, CHESS_GOAL_SAFE) &&
          chess_stars_find_capture (&after) != CHESS_NO_MOVE)
        continue;
      chess_setup_pass (&after);
      if (!left || find_way (self, &after, left, moves - 1) != CHESS_NO_MOVE)
        return list.moves[i];
    }

  *failure = (Failure){ key, moves };
  return CHESS_NO_MOVE;
}

int
chess_stars_solve (const ChessSetup *setup,
                   ChessBitboard stars,
                   const ChessGoal *goal,
                   ChessMove *first,
                   int *budget)
{
  Solver solver = { goal, budget, g_new0 (Failure, TABLE_SIZE) };
  int moves = chess_bitboard_count (stars) - 1;
  ChessMove move = CHESS_NO_MOVE;

  while (move == CHESS_NO_MOVE && ++moves <= CHESS_STARS_MAX_MOVES)
    move = find_way (&solver, setup, stars, moves);
  g_free (solver.failures);

  if (first)
    *first = move;
  return move != CHESS_NO_MOVE ? moves : -1;
}
