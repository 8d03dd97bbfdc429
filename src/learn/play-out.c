/* Steps that are played to the end, against tables where there are any, and otherwise a search. */

#include "learn/play-out.h"

#include "engine/search.h"
#include "learn/endgame.h"
#include "learn/material.h"
#include "learn/race.h"
#include "learn/two-rooks.h"

#define ENGINE_NODES 200000
#define ENGINE_TABLE_SIZE ((size_t) 2 << 20)

static const ChessGoal lose_nothing = { .parts = 1U << CHESS_GOAL_SAFE };

static ChessMove
ask_tables (const ChessGoal *goal, const ChessSetup *setup)
{
  return chess_endgame_choose (setup, chess_goal_has (goal, CHESS_GOAL_PROMOTE));
}

/* @only may be NULL. */
static ChessMove
ask_engine (const ChessSetup *setup, const ChessMoveList *only, int *budget)
{
  ChessSearch *search = chess_search_new (ENGINE_TABLE_SIZE);
  ChessSearchLimits limits = { .nodes = ENGINE_NODES, .only = only };
  ChessPosition position = { *setup };
  ChessSearchResult result = chess_search_run_position (search, &position, &limits);

  chess_search_free (search);
  *budget -= (int) result.nodes;
  return result.move;
}

static ChessStepRuling
judge_race (const ChessSetup *setup, ChessMove move, int *budget)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessMove reply;

  if (chess_race_is_won (setup, move))
    return (ChessStepRuling){ CHESS_RULED_DONE };
  reply = chess_race_choose (&after, budget);
  return (ChessStepRuling){ chess_race_is_won (&after, reply) ? CHESS_RULED_RACE_LOST
                                                              : CHESS_RULED_GO_ON,
                            reply };
}

static ChessStepRuling
judge_game (
    ChessMethod method, const ChessGoal *goal, const ChessSetup *setup, ChessMove move, int *budget)
{
  gboolean for_draw = chess_goal_has (goal, CHESS_GOAL_DRAW);
  ChessStepRulingKind if_drawn = for_draw ? CHESS_RULED_DONE : CHESS_RULED_GIVES_UP_WIN;
  ChessStepRulingKind if_lost = for_draw ? CHESS_RULED_GIVES_UP_DRAW : CHESS_RULED_GIVES_UP_WIN;
  ChessSetup after = chess_setup_after (setup, move);
  ChessEndgameValue value = chess_endgame_probe (&after, NULL);
  ChessMove reply;

  if (chess_setup_is_checkmate (&after))
    return (ChessStepRuling){ CHESS_RULED_DONE };
  if (chess_goal_is_draw (&after))
    return (ChessStepRuling){ if_drawn };

  if (value == CHESS_ENDGAME_WIN || (value == CHESS_ENDGAME_DRAW && !for_draw))
    return (ChessStepRuling){ if_lost, ask_tables (goal, &after) };
  if (value == CHESS_ENDGAME_UNKNOWN &&
      chess_goal_judge (&lose_nothing, setup, move, budget) != CHESS_N_GOALS)
    {
      chess_material_search (&after, 1, &reply, budget);
      return (ChessStepRuling){ CHESS_RULED_MISSES_GOAL, reply, CHESS_GOAL_SAFE };
    }
  if (chess_goal_has (goal, CHESS_GOAL_PROMOTE) && chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    return (ChessStepRuling){ CHESS_RULED_DONE };

  if (value != CHESS_ENDGAME_UNKNOWN)
    reply = ask_tables (goal, &after);
  else if (method == CHESS_METHOD_LADDER)
    reply = chess_two_rooks_defend (&after);
  else
    reply = ask_engine (&after, NULL, budget);
  chess_setup_play (&after, reply);
  return (ChessStepRuling){ chess_goal_is_draw (&after) ? if_drawn : CHESS_RULED_GO_ON, reply };
}

ChessStepRuling
chess_play_out_judge (ChessMethod method, const ChessStepState *state, ChessMove move, int *budget)
{
  const ChessGoal *goal = &state->goal;
  ChessStepRuling ruling = chess_goal_has (goal, CHESS_GOAL_RACE)
                               ? judge_race (&state->scene.setup, move, budget)
                               : judge_game (method, goal, &state->scene.setup, move, budget);

  if (ruling.kind == CHESS_RULED_GO_ON && state->moves + 1 >= goal->within)
    ruling.kind =
        chess_goal_has (goal, CHESS_GOAL_DRAW) ? CHESS_RULED_DONE : CHESS_RULED_OUT_OF_MOVES;
  return ruling;
}

ChessMove
chess_play_out_suggest (ChessMethod method, const ChessStepState *state, int *budget)
{
  const ChessSetup *setup = &state->scene.setup;
  ChessMoveList list, safe = { 0 };

  chess_setup_list_moves (setup, &list);
  if (list.count == 0)
    return CHESS_NO_MOVE;
  if (chess_goal_has (&state->goal, CHESS_GOAL_RACE))
    return chess_race_choose (setup, budget);
  if (chess_method_fits (method, setup))
    return chess_method_choose (method, setup);
  if (chess_endgame_probe (setup, NULL) != CHESS_ENDGAME_UNKNOWN)
    return ask_tables (&state->goal, setup);

  for (int i = 0; i < list.count; i++)
    if (chess_goal_judge (&lose_nothing, setup, list.moves[i], budget) == CHESS_N_GOALS)
      safe.moves[safe.count++] = list.moves[i];
  return safe.count > 0 ? ask_engine (setup, &safe, budget) : CHESS_NO_MOVE;
}
