/* Whether a move does what a step asks. */

#include "learn/goal.h"

#include "coach/patterns.h"
#include "coach/tactics.h"
#include "core/outcome.h"
#include "learn/material.h"

#define SIDE_FILES (CHESS_FILE_SQUARES (0) | CHESS_FILE_SQUARES (7))

const char *
chess_goal_part_to_string (ChessGoalPart part)
{
  static const char *const names[CHESS_N_GOALS] = {
    "escape",   "flee",       "block",   "capture-checker",
    "castle",   "en-passant", "promote", "capture",
    "check",    "stalemate",  "draw",    "attack",
    "guard",    "fork",       "pin",     "skewer",
    "discover", "centre",     "develop", "mate",
    "win",      "safe",       "race",
  };

  return names[part];
}

ChessBitboard
chess_goal_find_movable (const ChessGoal *self, const ChessSetup *setup)
{
  ChessBitboard pieces = 0;

  for (ChessRole role = CHESS_PAWN; role < CHESS_NO_ROLE; role++)
    if (self->roles == 0 || self->roles >> role & 1)
      pieces |= chess_setup_pieces (setup, setup->turn, role);
  return pieces;
}

void
chess_goal_list_moves (const ChessGoal *self, const ChessSetup *setup, ChessMoveList *list)
{
  ChessBitboard movable = chess_goal_find_movable (self, setup);
  int count = 0;

  chess_setup_list_moves (setup, list);
  for (int i = 0; i < list->count; i++)
    if (movable & chess_bit (chess_move_from (list->moves[i])))
      list->moves[count++] = list->moves[i];
  list->count = count;
}

gboolean
chess_goal_is_stalemate (const ChessSetup *setup)
{
  return chess_setup_king (setup, setup->turn) != CHESS_NO_SQUARE &&
         chess_setup_count_moves (setup) == 0 && !chess_setup_checkers (setup);
}

gboolean
chess_goal_is_draw (const ChessSetup *setup)
{
  ChessPosition position;

  return chess_position_from_setup (&position, setup, NULL) &&
         chess_position_get_outcome (&position).result == CHESS_RESULT_DRAW;
}

/* Whether some piece that was attacked and unguarded has stayed put and gained a guard. */
static gboolean
guards (const ChessSetup *before, const ChessSetup *after)
{
  ChessBitboard ours = before->by_color[before->turn];
  ChessBitboard ours_after = after->by_color[before->turn];

  for (ChessBitboard still = ours & ours_after & ~before->by_role[CHESS_KING]; still;)
    {
      ChessSquare square = chess_bitboard_pop (&still);
      ChessBitboard eyes = chess_setup_attackers (before, square, chess_setup_occupied (before));

      if (eyes && !(eyes & ours) &&
          chess_setup_attackers (after, square, chess_setup_occupied (after)) & ours_after)
        return TRUE;
    }
  return FALSE;
}

static gboolean
first_move_meets (ChessGoalPart part, const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare from = chess_move_from (move), to = chess_move_landing (move);
  ChessRole role = chess_setup_role_at (setup, from);
  ChessBitboard checkers = chess_setup_checkers (setup);

  switch (part)
    {
    case CHESS_GOAL_ESCAPE:
      return checkers != 0;
    case CHESS_GOAL_FLEE:
      return checkers && role == CHESS_KING;
    case CHESS_GOAL_BLOCK:
      return checkers && role != CHESS_KING && (checkers & after.by_color[after.turn]);
    case CHESS_GOAL_CAPTURE_CHECKER:
      return (checkers & ~after.by_color[after.turn]) != 0;
    case CHESS_GOAL_CASTLE:
      return chess_move_kind (move) == CHESS_MOVE_CASTLE;
    case CHESS_GOAL_EN_PASSANT:
      return chess_move_kind (move) == CHESS_MOVE_EN_PASSANT;
    case CHESS_GOAL_PROMOTE:
      return chess_move_kind (move) == CHESS_MOVE_PROMOTION;
    case CHESS_GOAL_CAPTURE:
      return chess_setup_captured_role (setup, move) != CHESS_NO_ROLE;
    case CHESS_GOAL_CHECK:
      return chess_setup_checkers (&after) != 0;
    case CHESS_GOAL_STALEMATE:
      return chess_goal_is_stalemate (&after);
    case CHESS_GOAL_DRAW:
      return chess_goal_is_draw (&after);
    case CHESS_GOAL_ATTACK:
      return chess_tactics_targets (&after, to) != 0;
    case CHESS_GOAL_GUARD:
      return guards (setup, &after);
    case CHESS_GOAL_FORK:
      return chess_pattern_forked (&after, to) != 0;
    case CHESS_GOAL_PIN:
      return chess_pattern_pinned (&after, to) != 0;
    case CHESS_GOAL_SKEWER:
      return chess_pattern_skewered (&after, to) != 0;
    case CHESS_GOAL_DISCOVER:
      return chess_pattern_discovered (setup, &after) != 0;
    case CHESS_GOAL_CENTRE:
      return role == CHESS_PAWN && (chess_bit (to) & CHESS_CENTRE_SQUARES);
    case CHESS_GOAL_DEVELOP:
      return (role == CHESS_KNIGHT || role == CHESS_BISHOP) &&
             chess_square_relative_rank (from, setup->turn) == 0 && !(chess_bit (to) & SIDE_FILES);
    default:
      g_assert_not_reached ();
    }
}

/* Whether the side that has just moved keeps a count of @least, whatever the reply. */
static gboolean
keeps (const ChessSetup *after, int least, int *budget)
{
  return -chess_material_search (after, 1, NULL, budget) >= least;
}

gboolean
chess_goal_is_reached (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessSetup after = chess_setup_after (setup, move);
  int least;

  --*budget;
  if (chess_setup_is_checkmate (&after))
    return TRUE;
  if (chess_goal_has (self, CHESS_GOAL_MATE))
    return FALSE;
  if (!chess_goal_has (self, CHESS_GOAL_WIN))
    return TRUE;

  least = chess_material_count (setup) + self->points;
  return -chess_material_count (&after) >= least && keeps (&after, least, budget);
}

ChessGoal
chess_goal_advance (const ChessGoal *self, const ChessSetup *before, const ChessSetup *after)
{
  return (ChessGoal){
    .parts = self->parts & (1U << CHESS_GOAL_MATE | 1U << CHESS_GOAL_WIN),
    .points = self->points - chess_material_count (after) + chess_material_count (before),
    .within = self->within - 1,
    .roles = self->roles,
  };
}

static gboolean
forces (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessSetup after;

  if (chess_goal_is_reached (self, setup, move, budget))
    return TRUE;
  if (self->within <= 1)
    return FALSE;

  after = chess_setup_after (setup, move);
  return chess_setup_count_moves (&after) > 0 &&
         chess_goal_refute (self, setup, move, budget) == CHESS_NO_MOVE;
}

static gboolean
survives (const ChessGoal *self, const ChessSetup *setup, const ChessSetup *next, int *budget)
{
  ChessGoal rest = chess_goal_advance (self, setup, next);
  ChessMoveList list;

  chess_goal_list_moves (&rest, next, &list);
  for (int i = 0; i < list.count && rest.within > 0 && *budget >= 0; i++)
    if (forces (&rest, next, list.moves[i], budget))
      return TRUE;
  return FALSE;
}

ChessMove
chess_goal_refute (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessMoveList replies;

  /* Captures come first, as they refute soonest and show a fault best. */
  for (int quiet = 0; quiet < 2; quiet++)
    {
      chess_setup_list_moves (&after, &replies);
      for (int i = 0; i < replies.count; i++)
        {
          ChessSetup next;

          if (quiet != (chess_setup_captured_role (&after, replies.moves[i]) == CHESS_NO_ROLE))
            continue;
          next = chess_setup_after (&after, replies.moves[i]);
          if (!survives (self, setup, &next, budget))
            return replies.moves[i];
        }
    }
  return CHESS_NO_MOVE;
}

static gboolean
meets (
    const ChessGoal *self, ChessGoalPart part, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessSetup after = chess_setup_after (setup, move);

  /* Whatever else was asked, nobody is told that checkmate is wrong. */
  if (chess_setup_is_checkmate (&after))
    return part != CHESS_GOAL_STALEMATE && part != CHESS_GOAL_DRAW;
  if (part == CHESS_GOAL_MATE || part == CHESS_GOAL_WIN)
    return forces (self, setup, move, budget);
  if (part == CHESS_GOAL_SAFE)
    return keeps (&after, chess_material_count (setup), budget);
  return first_move_meets (part, setup, move);
}

ChessGoalPart
chess_goal_judge (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessGoalPart part = 0;

  while (part < CHESS_N_GOALS &&
         (!chess_goal_has (self, part) || meets (self, part, setup, move, budget)))
    part++;
  return part;
}
