#include "forcing.h"

#include "coach/patterns.h"
#include "coach/tactics.h"

#define GAIN 2
#define MAX_NODES 600

static bool
is_mated_soon (const ChessSetup *setup, int moves)
{
  ChessMoveList replies;

  chess_setup_list_moves (setup, &replies);
  for (int i = 0; i < replies.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, replies.moves[i]);

      if (moves == 0 || forcing_find_mate (&after, moves) == CHESS_NO_MOVE)
        return false;
    }
  return true;
}

ChessMove
forcing_find_mate (const ChessSetup *setup, int moves)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (chess_setup_checkers (&after) && is_mated_soon (&after, moves - 1))
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

static bool
concedes_after_each (const ChessSetup *setup, const ChessMoveList *replies, int balance, int *nodes)
{
  for (int i = 0; i < replies->count; i++)
    {
      ChessSetup after = chess_setup_after (setup, replies->moves[i]);

      if (!chess_tactics_settles_at (&after, balance, nodes))
        return false;
    }
  return true;
}

/* Captures refute most moves, so they are tried first. */
static bool
concedes (const ChessSetup *setup, int balance)
{
  int nodes = MAX_NODES;
  ChessMoveList replies;

  chess_setup_list_captures (setup, &replies);
  if (!concedes_after_each (setup, &replies, balance, &nodes))
    return false;
  chess_setup_list_moves (setup, &replies);
  return replies.count > 0 && concedes_after_each (setup, &replies, balance, &nodes);
}

static bool
is_forcing (const ChessSetup *setup, ChessMove move, const ChessSetup *after)
{
  ChessSquare to = chess_move_landing (move);

  return chess_setup_checkers (after) || chess_setup_captured_role (setup, move) != CHESS_NO_ROLE ||
         chess_tactics_targets (after, to) & ~after->by_role[CHESS_PAWN] ||
         (after->by_role[CHESS_PAWN] & chess_bit (to) &&
          chess_square_relative_rank (to, setup->turn) == 6) ||
         chess_pattern_discovered (setup, after);
}

ChessMove
forcing_find_gain (const ChessSetup *setup)
{
  int balance = chess_setup_balance (setup, setup->turn) + GAIN;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (is_forcing (setup, list.moves[i], &after) && concedes (&after, balance))
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

bool
forcing_faces_mate (const ChessSetup *setup)
{
  ChessSetup passed;

  if (chess_setup_checkers (setup))
    return false;
  passed = chess_tactics_passed (setup);
  return chess_tactics_find_mate (&passed) != CHESS_NO_MOVE;
}
