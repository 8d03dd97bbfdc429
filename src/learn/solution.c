/* Solves a step by following the referee's own suggestions. */

#include "learn/solution.h"

#include "core/notation.h"
#include "learn/referee.h"

static void
add_move (GStrvBuilder *builder, ChessSetup *setup, ChessMove move)
{
  char text[CHESS_MOVE_TEXT_SIZE];

  g_strv_builder_add (builder, chess_setup_write_coordinates (setup, move, text));
  chess_setup_play (setup, move);
}

/* One turn has no more to spend than the runner would give it. */
static ChessStepRulingKind
take_turn (const ChessStep *step, ChessStepState *state, GStrvBuilder *builder, int *budget)
{
  ChessSetup setup = state->scene.setup;
  ChessStepRuling ruling = { CHESS_RULED_MISSES_GOAL };
  int left = CHESS_ANSWER_BUDGET;
  ChessMove move = chess_referee_suggest (step, state, &left);

  if (move != CHESS_NO_MOVE)
    {
      ruling = chess_referee_play (step, state, move, &left);
      add_move (builder, &setup, move);
    }
  if (ruling.reply != CHESS_NO_MOVE)
    add_move (builder, &setup, ruling.reply);

  *budget = left < 0 ? -1 : *budget - (CHESS_ANSWER_BUDGET - left);
  return ruling.kind;
}

GStrv
chess_step_solve (const ChessStep *step, int *budget)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  ChessStepState state = chess_referee_start (step);
  ChessStepRulingKind kind = chess_referee_takes (step) ? CHESS_RULED_GO_ON : CHESS_RULED_DONE;

  while (kind == CHESS_RULED_GO_ON && *budget >= 0)
    kind = take_turn (step, &state, builder, budget);

  if (kind != CHESS_RULED_DONE || *budget < 0 || (step->par > 0 && state.moves > step->par))
    return NULL;
  return g_strv_builder_end (builder);
}
