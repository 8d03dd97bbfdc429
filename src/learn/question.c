/* The choices of a choose step. */

#include "learn/question.h"

#include <glib/gi18n.h>

#include "learn/remarks.h"
#include "words/rules.h"

enum
{
  CHECK,
  CHECKMATE,
  STALEMATE,
};

static const char *const endings[] = { N_ ("Check"), N_ ("Checkmate"), N_ ("Stalemate") };
static const char *const yes_or_no[] = { N_ ("Yes"), N_ ("No") };

int
chess_question_count_choices (const ChessStep *step)
{
  if (step->question == CHESS_ASK_NOTHING)
    return (int) step->choices->len;
  return step->question == CHESS_ASK_ENDING ? G_N_ELEMENTS (endings) : G_N_ELEMENTS (yes_or_no);
}

const char *
chess_question_get_choice (const ChessStep *step, int index)
{
  if (step->question == CHESS_ASK_NOTHING)
    return chess_lesson_translate (step->choices->pdata[index]);
  return _ (step->question == CHESS_ASK_ENDING ? endings[index] : yes_or_no[index]);
}

guint
chess_question_get_right (const ChessStep *step)
{
  const ChessSetup *setup = &step->start.setup;

  if (step->question == CHESS_ASK_NOTHING)
    return step->right_choices;
  if (step->question == CHESS_ASK_LEGAL)
    return 1U << (chess_setup_judge (setup, step->asked).reason != CHESS_REFUSAL_LEGAL);
  if (chess_setup_checkers (setup))
    return 1U << (chess_setup_is_checkmate (setup) ? CHECKMATE : CHECK);
  return chess_goal_is_stalemate (setup) ? 1U << STALEMATE : 0;
}

static void
show_move (ChessFeedback *feedback, const ChessSetup *setup, ChessMove move)
{
  feedback->scenes[feedback->n_scenes++] =
      (ChessStepScene){ chess_setup_after (setup, move), move };
}

static void
explain_ending (const ChessSetup *setup, ChessFeedback *feedback)
{
  ChessBitboard checkers = chess_setup_checkers (setup);
  ChessSquare king = chess_setup_king (setup, setup->turn);
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  if (list.count > 0)
    {
      feedback->text = g_strdup (_ ("The king is attacked, but there is a way out."));
      show_move (feedback, setup, list.moves[0]);
      return;
    }

  feedback->text = g_strdup (checkers ? _ ("The king is attacked, and there is no way out.")
                                      : _ ("The king is not attacked, but no piece can move."));
  chess_marks_add (feedback->marks, CHESS_MARK_CROSS, CHESS_MARK_RED,
                   chess_king_attacks (king) & ~chess_setup_occupied (setup));
  while (checkers)
    chess_marks_add_arrow (feedback->marks, CHESS_MARK_RED, chess_bitboard_pop (&checkers), king);
}

void
chess_question_explain (const ChessStep *step, ChessFeedback *feedback)
{
  const ChessSetup *setup = &step->start.setup;

  if (step->question == CHESS_ASK_ENDING)
    explain_ending (setup, feedback);
  else if (step->question == CHESS_ASK_LEGAL)
    {
      feedback->refusal = chess_setup_judge (setup, step->asked);
      if (feedback->refusal.reason != CHESS_REFUSAL_LEGAL)
        feedback->text = chess_describe_refusal (&feedback->refusal);
      else
        {
          feedback->text = g_strdup (_ ("No rule stops that move."));
          show_move (feedback, setup, feedback->refusal.move);
        }
    }
  else if (feedback->kind == CHESS_FEEDBACK_RIGHT)
    feedback->text = g_strdup (chess_remark_on_success (step, setup));
  else if (chess_step_get_correction (step))
    feedback->text = g_strdup (chess_step_get_correction (step));
  else
    feedback->text = g_strdup (_ ("Not that one. Look again."));
}
