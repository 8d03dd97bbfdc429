/* Rules on the moves of a step. */

#include "learn/referee.h"

#include "learn/material.h"
#include "learn/play-out.h"
#include "learn/stars.h"

gboolean
chess_referee_takes (const ChessStep *step)
{
  return step->kind == CHESS_STEP_STARS || step->kind == CHESS_STEP_MOVE ||
         step->kind == CHESS_STEP_LINE || step->kind == CHESS_STEP_PLAY_OUT;
}

ChessStepState
chess_referee_start (const ChessStep *step)
{
  return (ChessStepState){
    .scene = step->start,
    .goal = step->goal,
    .stars = step->kind == CHESS_STEP_STARS ? step->squares : 0,
  };
}

static ChessStepRuling
judge_stars (const ChessStepState *state, ChessMove move, int *budget)
{
  gboolean safe = chess_goal_has (&state->goal, CHESS_GOAL_SAFE);
  ChessBitboard left = state->stars & ~chess_bit (chess_move_landing (move));
  ChessSetup after = chess_setup_after (&state->scene.setup, move);
  ChessMove capture = safe ? chess_stars_find_capture (&after) : CHESS_NO_MOVE;

  if (capture != CHESS_NO_MOVE)
    return (ChessStepRuling){ CHESS_RULED_MISSES_GOAL, capture, CHESS_GOAL_SAFE };
  if (!left)
    return (ChessStepRuling){ CHESS_RULED_DONE };

  chess_setup_pass (&after);
  if (chess_stars_solve (&after, left, &state->goal, NULL, budget) < 0 && *budget >= 0)
    return (ChessStepRuling){ CHESS_RULED_STRANDED };
  return (ChessStepRuling){ CHESS_RULED_GO_ON };
}

/* The move at @index of those that the step lists, or CHESS_NO_MOVE past the end. */
static ChessMove
listed_move (const ChessStep *step, guint index)
{
  return index < step->moves->len ? g_array_index (step->moves, ChessMove, index) : CHESS_NO_MOVE;
}

static ChessStepRuling
judge_listed (const ChessStep *step, const ChessStepState *state, ChessMove move, int *budget)
{
  ChessSetup after = chess_setup_after (&state->scene.setup, move);
  guint ply = 2 * state->moves;
  ChessMove reply;

  if (chess_setup_is_checkmate (&after))
    return (ChessStepRuling){ CHESS_RULED_DONE };
  if (step->kind == CHESS_STEP_LINE && move == listed_move (step, ply))
    return (ChessStepRuling){ ply + 2 < step->moves->len ? CHESS_RULED_GO_ON : CHESS_RULED_DONE,
                              listed_move (step, ply + 1) };
  for (guint i = 0; step->kind == CHESS_STEP_MOVE && i < step->moves->len; i++)
    if (move == listed_move (step, i))
      return (ChessStepRuling){ CHESS_RULED_DONE };

  /* A reply is worth showing only when it punishes the move. */
  if (chess_material_search (&after, 1, &reply, budget) <=
      -chess_material_count (&state->scene.setup))
    reply = CHESS_NO_MOVE;
  return (ChessStepRuling){ CHESS_RULED_NOT_LISTED, reply };
}

static ChessStepRuling
judge_by_goal (const ChessStepState *state, ChessMove move, int *budget)
{
  const ChessSetup *setup = &state->scene.setup;
  ChessSetup after = chess_setup_after (setup, move);
  ChessGoalPart part = chess_goal_judge (&state->goal, setup, move, budget);
  ChessStepRuling ruling = { CHESS_RULED_MISSES_GOAL, CHESS_NO_MOVE, part };

  if (part == CHESS_N_GOALS)
    {
      if (chess_goal_is_reached (&state->goal, setup, move, budget))
        return (ChessStepRuling){ CHESS_RULED_DONE };
      ruling.kind = CHESS_RULED_GO_ON;
      chess_material_search (&after, 2, &ruling.reply, budget);
    }
  else if (part >= CHESS_GOAL_MATE && part != CHESS_GOAL_SAFE && state->goal.within > 1)
    ruling.reply = chess_goal_refute (&state->goal, setup, move, budget);
  else if (part >= CHESS_GOAL_MATE)
    chess_material_search (&after, 1, &ruling.reply, budget);
  return ruling;
}

static void
advance (const ChessStep *step, ChessStepState *state, ChessMove move, ChessMove reply)
{
  ChessSetup before = state->scene.setup;

  state->scene = (ChessStepScene){ chess_setup_after (&before, move), move };
  state->stars &= ~chess_bit (chess_move_landing (move));
  state->moves++;
  if (reply != CHESS_NO_MOVE)
    state->scene = (ChessStepScene){ chess_setup_after (&state->scene.setup, reply), reply };

  if (step->kind == CHESS_STEP_STARS)
    chess_setup_pass (&state->scene.setup);
  else if (step->kind == CHESS_STEP_LINE)
    state->goal = chess_goal_advance (&state->goal, &before, &state->scene.setup);
}

ChessStepRuling
chess_referee_play (const ChessStep *step, ChessStepState *state, ChessMove move, int *budget)
{
  ChessStepRuling ruling;

  if (!(chess_goal_find_movable (&state->goal, &state->scene.setup) &
        chess_bit (chess_move_from (move))))
    ruling = (ChessStepRuling){ CHESS_RULED_OTHER_PIECE };
  else if (step->kind == CHESS_STEP_STARS)
    ruling = judge_stars (state, move, budget);
  else if (step->kind == CHESS_STEP_PLAY_OUT)
    ruling = chess_play_out_judge (step->method, state, move, budget);
  else if (step->moves->len > 0)
    ruling = judge_listed (step, state, move, budget);
  else
    ruling = judge_by_goal (state, move, budget);

  if (ruling.kind <= CHESS_RULED_GO_ON)
    advance (step, state, move, ruling.reply);
  else if (ruling.kind >= CHESS_RULED_OUT_OF_MOVES)
    *state = chess_referee_start (step);
  return ruling;
}

/* Of the right moves, the one that gains most, and then the one that ends the step. */
static ChessMove
suggest_by_goal (const ChessStepState *state, int *budget)
{
  const ChessSetup *setup = &state->scene.setup;
  ChessMove best = CHESS_NO_MOVE;
  int most = G_MININT;
  ChessMoveList list;

  chess_goal_list_moves (&state->goal, setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_goal_judge (&state->goal, setup, list.moves[i], budget) == CHESS_N_GOALS)
      {
        ChessSetup after = chess_setup_after (setup, list.moves[i]);
        int value = -2 * chess_material_search (&after, 2, NULL, budget) +
                    chess_goal_is_reached (&state->goal, setup, list.moves[i], budget);

        if (value > most)
          {
            most = value;
            best = list.moves[i];
          }
      }
  return best;
}

ChessMove
chess_referee_suggest (const ChessStep *step, const ChessStepState *state, int *budget)
{
  ChessMove move = CHESS_NO_MOVE;

  if (step->kind == CHESS_STEP_PLAY_OUT)
    return chess_play_out_suggest (step->method, state, budget);
  if (step->moves->len > 0)
    return listed_move (step, 2 * state->moves);
  if (step->kind != CHESS_STEP_STARS)
    return suggest_by_goal (state, budget);

  chess_stars_solve (&state->scene.setup, state->stars, &state->goal, &move, budget);
  return move;
}

int
chess_referee_get_par (const ChessStep *step, int *budget)
{
  if (step->kind == CHESS_STEP_STARS)
    return chess_stars_solve (&step->start.setup, step->squares, &step->goal, NULL, budget);
  return step->par > 0 ? step->par : G_MAXINT;
}
