#include "learn/hint.h"

#include <glib/gi18n.h>

#include "learn/question.h"
#include "learn/remarks.h"
#include "words/names.h"

static void
hint_move (const ChessStep *step, ChessStepState *state, int number, ChessFeedback *feedback)
{
  int budget = CHESS_ANSWER_BUDGET;
  ChessMove move = chess_referee_suggest (step, state, &budget);

  /* The learner has played on to where nothing helps. */
  if (move == CHESS_NO_MOVE)
    {
      *state = chess_referee_start (step);
      feedback->scenes[feedback->n_scenes++] = state->scene;
      budget = CHESS_ANSWER_BUDGET;
      move = chess_referee_suggest (step, state, &budget);
    }

  feedback->gives_answer = number > 2;
  if (feedback->gives_answer)
    {
      feedback->answer = move;
      feedback->text = chess_describe_move (&state->scene.setup, move);
      if (step->guidance != CHESS_GUIDANCE_NONE)
        {
          feedback->moves_text = feedback->text;
          feedback->text = g_strdup (_ ("Follow the arrow."));
        }
      chess_marks_add_arrow (feedback->marks, CHESS_MARK_GREEN, chess_move_from (move),
                             chess_move_landing (move));
      return;
    }
  if (step->guidance != CHESS_GUIDANCE_NONE)
    {
      feedback->moves_text = chess_name_square (&state->scene.setup, chess_move_from (move));
      feedback->text = g_strdup (_ ("Move the piece in the ring."));
    }
  else
    /* Translators: %s is a square, such as e4. */
    feedback->text =
        g_strdup_printf (_ ("Move the piece on %s."), chess_square_name (chess_move_from (move)));
  chess_marks_add (feedback->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                   chess_bit (chess_move_from (move)));
}

static void
hint_answer (const ChessStep *step, const ChessStepState *state, ChessFeedback *feedback)
{
  ChessColor color;
  ChessRole role;
  ChessBitboard squares =
      chess_step_find_homes (step, &state->scene.setup, &color, &role) | step->squares;
  const char *answer;

  if (squares)
    {
      answer = chess_square_name (chess_bitboard_first (squares));
      chess_marks_add (feedback->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                       chess_bit (chess_bitboard_first (squares)));
    }
  else
    answer = chess_question_get_choice (step, g_bit_nth_lsf (chess_question_get_right (step), -1));

  feedback->gives_answer = TRUE;
  /* Translators: %s is a square, or the label of a button. */
  feedback->text = g_strdup_printf (_ ("The answer: %s"), answer);
}

void
chess_step_give_hint (const ChessStep *step,
                      ChessStepState *state,
                      int number,
                      ChessFeedback *feedback)
{
  feedback->kind = CHESS_FEEDBACK_HINT;
  if (number == 1)
    feedback->text = g_strdup (chess_remark_hint (step, state, feedback->marks));
  else if (chess_referee_takes (step))
    hint_move (step, state, number, feedback);
  else
    hint_answer (step, state, feedback);
}
