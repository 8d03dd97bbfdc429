#include "learn/reason.h"

#include <glib/gi18n.h>

#include "coach/patterns.h"
#include "coach/tactics.h"
#include "learn/material.h"
#include "marks/endings.h"

/* More than all of a side's pieces, so a count that means mate. */
#define MAX_POINTS 103

typedef struct
{
  const ChessStep *step;
  const ChessStepState *state;
  const ChessSetup *before;
  ChessSetup after;
  ChessMove move;
  ChessSquare to;
  GArray *marks;
} Move;

typedef bool (*FindPattern) (const ChessSetup *setup,
                             ChessMove move,
                             ChessBitboard wanted,
                             ChessPattern *pattern);

static gboolean
asks (const Move *self, ChessGoalPart part)
{
  return chess_goal_has (&self->state->goal, part);
}

/* Whether the step asks for a tactic, or practises it and starts with one that pays. A tactic that
 * the step is not about may not have been taught, and is not named. */
static gboolean
is_about (const Move *self, ChessGoalPart part, ChessSkill skill, FindPattern find)
{
  ChessPattern pattern;

  return asks (self, part) ||
         (self->state->moves == 0 && chess_skill_set_has (self->step->skills, skill) &&
          find (self->before, self->move, self->after.by_color[self->after.turn], &pattern));
}

static void
draw_attacks (const Move *self, ChessSquare from, ChessBitboard targets)
{
  while (targets)
    chess_marks_add_arrow (self->marks, CHESS_MARK_GREEN, from, chess_bitboard_pop (&targets));
}

/* An arrow through each of @fronts to the piece behind it, with a ring on the one that is won. */
static void
draw_lines (const Move *self, ChessBitboard fronts, gboolean wins_front)
{
  while (fronts)
    {
      ChessSquare front = chess_bitboard_pop (&fronts);
      ChessSquare behind = chess_tactics_behind (&self->after, self->to, front);

      draw_attacks (self, self->to, chess_bit (behind));
      chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                       chess_bit (wins_front ? front : behind));
    }
}

static void
draw_discovery (const Move *self)
{
  for (ChessBitboard left = chess_pattern_discovered (self->before, &self->after); left;)
    {
      ChessSquare from = chess_bitboard_pop (&left);

      draw_attacks (self, from,
                    chess_tactics_targets (&self->after, from) &
                        ~chess_tactics_targets (self->before, from));
    }
  draw_attacks (self, self->to, chess_tactics_targets (&self->after, self->to));
}

static const char *
explain_tactic (const Move *self)
{
  if (is_about (self, CHESS_GOAL_FORK, CHESS_SKILL_FORK, chess_pattern_find_fork))
    {
      draw_attacks (self, self->to, chess_pattern_forked (&self->after, self->to));
      return _ ("A fork! One piece attacks two at once.");
    }
  if (is_about (self, CHESS_GOAL_PIN, CHESS_SKILL_PIN, chess_pattern_find_pin))
    {
      draw_lines (self, chess_pattern_pinned (&self->after, self->to), TRUE);
      return _ ("A pin! The piece in front shields a bigger one.");
    }
  if (is_about (self, CHESS_GOAL_SKEWER, CHESS_SKILL_SKEWER, chess_pattern_find_skewer))
    {
      draw_lines (self, chess_pattern_skewered (&self->after, self->to), FALSE);
      return _ ("A skewer! When the front piece moves, the one behind it falls.");
    }
  if (is_about (self, CHESS_GOAL_DISCOVER, CHESS_SKILL_DISCOVERED_ATTACK,
                chess_pattern_find_discovery))
    {
      draw_discovery (self);
      return _ ("A discovered attack! Your move opened a line for another piece.");
    }
  return NULL;
}

/* From each new guard to the attacked piece that it guards. */
static void
draw_guards (const Move *self)
{
  ChessBitboard ours = self->after.by_color[self->before->turn];

  for (ChessBitboard left = ours & ~chess_bit (self->to) & ~self->after.by_role[CHESS_KING]; left;)
    {
      ChessSquare square = chess_bitboard_pop (&left);
      ChessBitboard eyes =
          chess_setup_attackers (&self->after, square, chess_setup_occupied (&self->after));
      ChessBitboard guards =
          eyes & ours &
          ~chess_setup_attackers (self->before, square, chess_setup_occupied (self->before));

      while (guards && eyes & ~ours)
        chess_marks_add_arrow (self->marks, CHESS_MARK_GREEN, chess_bitboard_pop (&guards), square);
    }
}

static const char *
explain_rule (const Move *self)
{
  ChessColor color = self->before->turn;

  if (asks (self, CHESS_GOAL_CHECK))
    {
      for (ChessBitboard left = chess_setup_checkers (&self->after); left;)
        draw_attacks (self, chess_bitboard_pop (&left),
                      chess_setup_pieces (&self->after, self->after.turn, CHESS_KING));
      return _ ("You attack the king: that is check.");
    }
  if (asks (self, CHESS_GOAL_ATTACK))
    {
      draw_attacks (self, self->to, chess_tactics_targets (&self->after, self->to));
      return _ ("Now you threaten to capture.");
    }
  if (asks (self, CHESS_GOAL_GUARD))
    {
      draw_guards (self);
      return _ ("Now your piece is guarded.");
    }
  if (asks (self, CHESS_GOAL_ESCAPE) || asks (self, CHESS_GOAL_FLEE) ||
      asks (self, CHESS_GOAL_BLOCK) || asks (self, CHESS_GOAL_CAPTURE_CHECKER))
    {
      chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                       chess_setup_pieces (&self->after, color, CHESS_KING));
      return _ ("Your king is out of check.");
    }
  return NULL;
}

static char *
explain_gain (const Move *self)
{
  int budget = CHESS_ANSWER_BUDGET;
  int points = -chess_material_search (&self->after, 1, NULL, &budget) -
               chess_material_count (&self->step->start.setup);
  gboolean is_free = chess_setup_captured_role (self->before, self->move) != CHESS_NO_ROLE;
  ChessMoveList replies;

  chess_setup_list_captures (&self->after, &replies);
  for (int i = 0; i < replies.count; i++)
    if (chess_move_to (replies.moves[i]) == self->to)
      {
        chess_marks_add_arrow (self->marks, CHESS_MARK_BLUE, chess_move_from (replies.moves[i]),
                               self->to);
        is_free = FALSE;
      }
  chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_GREEN, chess_bit (self->to));

  if (is_free && self->state->moves == 0)
    return g_strdup (_ ("Nothing can capture back, so that piece was free."));
  if (points < 1 || points > MAX_POINTS || chess_move_kind (self->move) == CHESS_MOVE_PROMOTION)
    return NULL;
  return g_strdup_printf (
      ngettext ("In all, you win %d point.", "In all, you win %d points.", points), points);
}

static const char *
explain_end (const Move *self)
{
  if (chess_setup_is_checkmate (&self->after))
    {
      chess_marks_add_ending (self->marks, &self->after, CHESS_ENDING_CHECKMATE);
      return _ ("The king is attacked, and there is no way out.");
    }
  if (chess_goal_is_stalemate (&self->after))
    {
      chess_marks_add_ending (self->marks, &self->after, CHESS_ENDING_STALEMATE);
      return _ ("The king is not attacked, but no piece can move.");
    }
  if (!asks (self, CHESS_GOAL_RACE))
    return NULL;

  chess_marks_add (self->marks, CHESS_MARK_RING, CHESS_MARK_GREEN, chess_bit (self->to));
  return chess_move_kind (self->move) == CHESS_MOVE_PROMOTION
             ? _ ("Your pawn reached the far end first.")
             : _ ("The other side has no move left.");
}

char *
chess_reason_explain (const ChessStep *step,
                      const ChessStepState *state,
                      ChessMove move,
                      const ChessStepRuling *ruling,
                      GArray *marks)
{
  const ChessSetup *before = &state->scene.setup;
  Move self = {
    step, state, before, chess_setup_after (before, move), move, chess_move_landing (move), marks,
  };
  gboolean done = ruling->kind == CHESS_RULED_DONE;
  const char *text;

  if (step->kind == CHESS_STEP_STARS)
    return NULL;

  text = done ? explain_end (&self) : NULL;
  if (text || step->kind == CHESS_STEP_PLAY_OUT)
    return g_strdup (text);

  text = explain_tactic (&self);
  if (!text)
    text = explain_rule (&self);
  return !text && done && asks (&self, CHESS_GOAL_WIN) ? explain_gain (&self) : g_strdup (text);
}
