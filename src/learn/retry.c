#include "learn/retry.h"

#include <glib/gi18n.h>

/* The goal whose hint points the way without giving the move. */
static ChessGoalPart
find_idea (const ChessAdvice *reason)
{
  if (reason->cause == CHESS_CAUSE_MISSES_MATE)
    return CHESS_GOAL_MATE;
  if (reason->cause == CHESS_CAUSE_MISSES_PROMOTION)
    return CHESS_GOAL_PROMOTE;
  if (reason->cause != CHESS_CAUSE_MISSES_TACTIC && reason->cause != CHESS_CAUSE_MISSES_CAPTURE)
    return CHESS_GOAL_SAFE;

  switch (reason->skill)
    {
    case CHESS_SKILL_FORK:
      return CHESS_GOAL_FORK;
    case CHESS_SKILL_PIN:
      return CHESS_GOAL_PIN;
    case CHESS_SKILL_SKEWER:
      return CHESS_GOAL_SKEWER;
    case CHESS_SKILL_DISCOVERED_ATTACK:
    case CHESS_SKILL_DOUBLE_CHECK:
      return CHESS_GOAL_DISCOVER;
    default:
      return CHESS_GOAL_WIN;
    }
}

ChessStep *
chess_step_new_retry (const ChessReview *review, int ply)
{
  const ChessHistory *game = chess_review_get_game (review);
  const ChessReviewedMove *error = chess_review_get_move (review, ply);
  ChessLesson lesson = { .id = (char[]){ "retry" },
                         .skills = chess_skill_set_of (error->reason.skill) };
  ChessMove played = chess_history_get_move (game, ply);
  g_autofree char *id = g_strdup_printf ("%d", ply);
  ChessStep *self = chess_step_new (&lesson, id, CHESS_STEP_MOVE);

  self->is_retry = TRUE;
  self->start.setup = chess_history_get_position (game, ply)->setup;
  self->goal.parts = 1U << find_idea (&error->reason);
  self->text =
      g_strdup (self->start.setup.turn == CHESS_WHITE
                    ? _ ("The arrow shows the move that was played. Find a better one for White.")
                    : _ ("The arrow shows the move that was played. Find a better one for Black."));
  g_array_append_val (self->moves, error->best);
  chess_marks_add_arrow (self->marks, CHESS_MARK_BLUE, chess_move_from (played),
                         chess_move_landing (played));
  return self;
}
