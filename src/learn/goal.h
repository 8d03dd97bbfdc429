/* What a step asks of a move, and whether a move does it.
 *
 * Searches here and in the rest of this folder take one from *@budget for each position that they
 * visit. Once it is below zero they return at once, and the result is not to be trusted.
 */

#pragma once

#include <glib.h>

#include "core/movegen.h"

G_BEGIN_DECLS

/* A move that fails several is told of the first. */
typedef enum
{
  /* Seen in the first move alone. */
  CHESS_GOAL_ESCAPE,
  CHESS_GOAL_FLEE,
  CHESS_GOAL_BLOCK,
  CHESS_GOAL_CAPTURE_CHECKER,
  CHESS_GOAL_CASTLE,
  CHESS_GOAL_EN_PASSANT,
  CHESS_GOAL_PROMOTE,
  CHESS_GOAL_CAPTURE,
  CHESS_GOAL_CHECK,
  CHESS_GOAL_STALEMATE,
  CHESS_GOAL_DRAW,
  CHESS_GOAL_ATTACK,
  CHESS_GOAL_GUARD,
  CHESS_GOAL_FORK,
  CHESS_GOAL_PIN,
  CHESS_GOAL_SKEWER,
  CHESS_GOAL_DISCOVER,
  CHESS_GOAL_CENTRE,
  CHESS_GOAL_DEVELOP,
  /* Found by looking ahead. */
  CHESS_GOAL_MATE,
  CHESS_GOAL_WIN,
  CHESS_GOAL_SAFE,
  CHESS_GOAL_RACE,
  CHESS_N_GOALS,
} ChessGoalPart;

typedef struct
{
  guint parts; /* bit N stands for ChessGoalPart N; all must hold */
  int points;  /* to gain, for CHESS_GOAL_WIN */
  int within;  /* the learner's moves */
  guint roles; /* bit N stands for ChessRole N: only those pieces may move. 0 lets all */
} ChessGoal;

/* What one answer or hint may cost. */
#define CHESS_ANSWER_BUDGET 3000000

static inline gboolean
chess_goal_has (const ChessGoal *self, ChessGoalPart part)
{
  return (self->parts >> part & 1) != 0;
}

/* The pieces of the side to move that may. */
ChessBitboard chess_goal_find_movable (const ChessGoal *self, const ChessSetup *setup);

/* Their legal moves. */
void chess_goal_list_moves (const ChessGoal *self, const ChessSetup *setup, ChessMoveList *list);

/* The word for @part in a lesson file. */
const char *chess_goal_part_to_string (ChessGoalPart part);

/* Whether the side to move has a king, and is stalemated. */
gboolean chess_goal_is_stalemate (const ChessSetup *setup);

/* Whether a game would be drawn by itself here. */
gboolean chess_goal_is_draw (const ChessSetup *setup);

/* The first part that the legal @move fails, or CHESS_N_GOALS. */
ChessGoalPart
chess_goal_judge (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget);

/* Whether @move, which has passed chess_goal_judge(), leaves nothing more to do. */
gboolean
chess_goal_is_reached (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget);

/* What is left of the goal once a move and its reply have turned @before into @after. */
ChessGoal
chess_goal_advance (const ChessGoal *self, const ChessSetup *before, const ChessSetup *after);

/* A reply to @move after which the mate or the gain is out of reach, or CHESS_NO_MOVE. */
ChessMove
chess_goal_refute (const ChessGoal *self, const ChessSetup *setup, ChessMove move, int *budget);

G_END_DECLS
