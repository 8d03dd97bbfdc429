#include "learn/puzzle-step.h"

#include <glib/gi18n.h>

#include "coach/solution.h"
#include "core/notation.h"
#include "learn/reason.h"
#include "learn/remarks.h"
#include "words/names.h"

static const char *const tasks[CHESS_N_SKILLS] = {
  [CHESS_SKILL_MATE_IN_1] = N_ ("Give checkmate in one move."),
  [CHESS_SKILL_MATE_IN_2] = N_ ("Give checkmate in two moves."),
  [CHESS_SKILL_MATE_IN_3] = N_ ("Give checkmate in three moves."),
  [CHESS_SKILL_MATE] = N_ ("Find the way to checkmate."),
  [CHESS_SKILL_BACK_RANK_MATE] = N_ ("Find the way to checkmate."),
  [CHESS_SKILL_SMOTHERED_MATE] = N_ ("Find the way to checkmate."),
  [CHESS_SKILL_ARABIAN_MATE] = N_ ("Find the way to checkmate."),
  [CHESS_SKILL_HANGING_PIECE] = N_ ("Take what has been left unguarded."),
  [CHESS_SKILL_FORK] = N_ ("Look for a fork."),
  [CHESS_SKILL_PIN] = N_ ("Make use of a pin."),
  [CHESS_SKILL_SKEWER] = N_ ("Look for a skewer."),
  [CHESS_SKILL_PIECE_SAFETY] = N_ ("Get out of danger."),
  [CHESS_SKILL_DEFENSIVE_MOVE] = N_ ("Get out of danger."),
  [CHESS_SKILL_STOPPING_MATE] = N_ ("Stop the checkmate."),
  [CHESS_SKILL_EQUALITY] = N_ ("Find the move that saves the game."),
};

ChessStep *
chess_step_new_puzzle (const char *id,
                       const ChessPosition *position,
                       const ChessMove *moves,
                       int n_moves,
                       ChessSkillSet skills,
                       ChessSkill theme)
{
  ChessLesson lesson = { .id = (char[]){ "puzzle" }, .skills = skills };
  ChessStep *self = chess_step_new (&lesson, id, CHESS_STEP_LINE);

  self->is_puzzle = TRUE;
  self->before = position->setup;
  self->start = (ChessStepScene){ chess_setup_after (&position->setup, moves[0]), moves[0] };
  self->text = g_strjoin (
      " ", self->start.setup.turn == CHESS_WHITE ? _ ("You are White.") : _ ("You are Black."),
      tasks[theme] != NULL ? _ (tasks[theme]) : _ ("Find the best move."), NULL);
  g_array_append_vals (self->moves, moves + 1, n_moves - 1);
  return self;
}

static ChessHistory *
dup_history (const ChessStep *step)
{
  ChessHistory *history = chess_history_new (&(ChessPosition){ step->before });

  chess_history_push (history, step->start.last_move);
  for (guint i = 0; i < step->moves->len; i++)
    chess_history_push (history, g_array_index (step->moves, ChessMove, i));
  return history;
}

char *
chess_puzzle_step_dup_moves (const ChessStep *step)
{
  ChessHistory *history = dup_history (step);
  GString *moves = g_string_new (NULL);
  char text[CHESS_MOVE_TEXT_SIZE];

  for (int ply = 0; ply < chess_history_get_length (history); ply++)
    g_string_append_printf (
        moves, "%s%s", ply > 0 ? " " : "",
        chess_setup_write_coordinates (&chess_history_get_position (history, ply)->setup,
                                       chess_history_get_move (history, ply), text));
  chess_history_free (history);
  return g_string_free (moves, FALSE);
}

/* What is left of the solution after @ply of its moves. Cuts @history back to there. */
static ChessSolution
get_rest (const ChessStep *step, ChessHistory *history, int ply)
{
  chess_history_truncate (history, ply + 1);
  return (ChessSolution){ history, &g_array_index (step->moves, ChessMove, ply),
                          (int) step->moves->len - ply };
}

static void
set_text (ChessFeedback *feedback, char *text)
{
  g_free (feedback->text);
  feedback->text = text;
}

static char *
describe_shortfall (const ChessStep *step,
                    const ChessStepState *state,
                    ChessMove move,
                    const ChessRefutation *refutation)
{
  ChessStepRuling ruling = { CHESS_RULED_MISSES_GOAL, refutation->reply, CHESS_GOAL_MATE };
  ChessStepState mating = *state;

  mating.goal.within = ((int) step->moves->len + 1) / 2 - state->moves;
  switch (refutation->shortfall)
    {
    case CHESS_SHORTFALL_GIVES_AWAY:
      return NULL;
    case CHESS_SHORTFALL_SLOWER_MATE:
      return g_strdup (_ ("That would win too, but there is a quicker checkmate."));
    case CHESS_SHORTFALL_NO_MATE:
      return chess_remark_on_mistake (step, &mating, move, &ruling);
    case CHESS_SHORTFALL_WINS_LESS:
      return g_strdup (_ ("Another move wins more than that."));
    case CHESS_SHORTFALL_WINS_NOTHING:
      return g_strdup (_ ("After this reply, you have won nothing. Look again."));
    default:
      return g_strdup (_ ("There is a better move."));
    }
}

static void
explain_wrong (const ChessStep *step,
               const ChessStepState *state,
               const ChessSolution *rest,
               ChessFeedback *feedback)
{
  const ChessSetup *after = &feedback->scenes[0].setup;
  ChessMove move = feedback->scenes[0].last_move;
  ChessRefutation refutation = chess_solution_refute (rest, move);
  ChessMove reply = refutation.reply;
  g_autofree char *played = chess_describe_move (&state->scene.setup, move);
  g_autofree char *answered = reply != CHESS_NO_MOVE ? chess_describe_move (after, reply) : NULL;

  set_text (feedback, describe_shortfall (step, state, move, &refutation));
  feedback->advice = refutation.advice;
  g_array_set_size (feedback->marks, 0);
  g_free (feedback->moves_text);
  feedback->moves_text = g_strjoin (" ", played, answered, NULL);
  feedback->n_scenes = 1;
  if (reply == CHESS_NO_MOVE)
    return;

  feedback->scenes[feedback->n_scenes++] =
      (ChessStepScene){ chess_setup_after (after, reply), reply };
  if (refutation.advice.n_facts == 0)
    chess_marks_add_arrow (feedback->marks, CHESS_MARK_RED, chess_move_from (reply),
                           chess_move_landing (reply));
}

/* A mate speaks for itself, and need not be the listed one. */
static void
explain_mate (const ChessStep *step,
              const ChessStepState *state,
              ChessHistory *history,
              ChessFeedback *feedback)
{
  ChessMove move = feedback->scenes[0].last_move;
  int ply;

  chess_history_truncate (history, 2 * state->moves + 1);
  feedback->advice = chess_solution_explain (&(ChessSolution){ history, &move, 1 }, &ply);
  feedback->advice.n_arrows = feedback->advice.line_length = 0;
  feedback->advice.rings = 0;
  g_free (chess_reason_explain (step, state, move, &(ChessStepRuling){ CHESS_RULED_DONE },
                                feedback->reason));
}

/* Returns what leads up to the advice, or NULL. */
static char *
explain_gain (const ChessStep *step, ChessHistory *history, ChessFeedback *feedback)
{
  ChessSolution solution = get_rest (step, history, 0);
  ChessSetup setup = step->start.setup;
  int ply;

  feedback->advice = chess_solution_explain (&solution, &ply);
  if (feedback->advice.n_facts == 0)
    return g_strdup (_ ("No other move was as good."));
  if (ply + 1 == solution.length)
    return NULL;

  for (int i = 0; i < ply; i++)
    chess_setup_play (&setup, solution.moves[i]);
  feedback->key =
      (ChessStepScene){ chess_setup_after (&setup, solution.moves[ply]), solution.moves[ply] };
  /* Translators: each %s is a square, such as e4. */
  return g_strdup_printf (_ ("The key move was from %s to %s."),
                          chess_square_name (chess_move_from (solution.moves[ply])),
                          chess_square_name (chess_move_landing (solution.moves[ply])));
}

static void
explain_right (const ChessStep *step,
               const ChessStepState *state,
               ChessHistory *history,
               gboolean unaided,
               ChessFeedback *feedback)
{
  g_autofree char *lead = NULL;

  if (chess_setup_is_checkmate (&feedback->scenes[0].setup))
    explain_mate (step, state, history, feedback);
  else
    lead = explain_gain (step, history, feedback);
  set_text (feedback, g_strjoin (" ", unaided ? _ ("Well found!") : _ ("That's it!"), lead, NULL));
}

void
chess_puzzle_step_explain (const ChessStep *step,
                           const ChessStepState *state,
                           int hints,
                           gboolean unaided,
                           ChessFeedback *feedback)
{
  ChessHistory *history = dup_history (step);
  ChessSolution rest;

  if (feedback->kind == CHESS_FEEDBACK_RIGHT)
    explain_right (step, state, history, unaided, feedback);
  else if (feedback->kind == CHESS_FEEDBACK_GO_ON)
    set_text (feedback, g_strdup (_ ("Good. Keep going!")));
  else if (feedback->kind == CHESS_FEEDBACK_WRONG)
    {
      rest = get_rest (step, history, 2 * state->moves);
      explain_wrong (step, state, &rest, feedback);
    }
  else if (feedback->kind == CHESS_FEEDBACK_HINT && hints == 1)
    {
      rest = get_rest (step, history, 2 * state->moves);
      feedback->advice = chess_solution_hint (&rest);
      set_text (feedback,
                feedback->advice.n_facts > 0
                    ? NULL
                    : g_strdup (_ ("Look at every check, every capture and every threat.")));
    }
  chess_history_free (history);
}
