#include "class/teach-words.h"

#include <glib/gi18n.h>

#include "class/teach-talk.h"
#include "learn/course.h"
#include "learn/question.h"
#include "model/message.h"
#include "words/names.h"
#include "words/skills.h"

static const ChessStep *
find_step (const ChessSlide *slide)
{
  return *slide->step != '\0' ? chess_course_find_step (chess_course_get_default (), slide->step)
                              : NULL;
}

const char *
chess_slide_get_title (const ChessSlide *slide)
{
  g_autofree char *id = g_strndup (slide->step, strcspn (slide->step, "/"));

  if (find_step (slide) != NULL)
    return chess_lesson_translate (
        chess_course_find_lesson (chess_course_get_default (), id)->title);
  if (*slide->puzzle == '\0')
    return NULL;
  return slide->theme != CHESS_SKILL_NONE ? chess_name_skill (slide->theme) : _ ("Puzzle");
}

static char *
dup_task (const ChessStep *step)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_autofree char *task = chess_runner_dup_text (runner);
  GString *text = g_string_new (task);

  for (int i = 0; i < chess_runner_count_choices (runner); i++)
    g_string_append_printf (text, "\n• %s", chess_runner_get_choice (runner, i));
  return g_string_free (text, FALSE);
}

static char *
dup_reason (const ChessStep *step)
{
  const char *why = step->why != NULL ? chess_lesson_translate (step->why) : NULL;
  g_autoptr (ChessFeedback) feedback = NULL;
  g_autofree char *answer = NULL;

  if (chess_question_count_choices (step) == 0)
    return why != NULL ? g_strdup (why) : dup_task (step);

  feedback = chess_feedback_new (CHESS_FEEDBACK_RIGHT);
  chess_question_explain (step, feedback);
  answer = g_strdup_printf (
      _ ("The answer: %s"),
      chess_question_get_choice (step, g_bit_nth_lsf (chess_question_get_right (step), -1)));
  return g_strjoin ("\n", answer, feedback->text != NULL ? feedback->text : why, NULL);
}

static char *
dup_point (const ChessStep *step)
{
  int ply;
  ChessAdvice advice = chess_talk_explain_puzzle (step, &ply);
  g_autoptr (ChessMessage) message = chess_message_new_for_advice (
      CHESS_MESSAGE_PLAIN, advice.n_facts == 0 ? _ ("No other move was as good.") : NULL, &advice);

  return g_strdup (message->text);
}

char *
chess_slide_dup_caption (const ChessSlide *slide, ChessPuzzleSet *puzzles)
{
  const ChessStep *step = find_step (slide);
  g_autoptr (ChessTalk) talk = NULL;
  ChessPuzzle puzzle;

  if (step != NULL)
    return slide->explains ? dup_reason (step) : dup_task (step);
  if (*slide->puzzle == '\0' || !chess_puzzle_set_find (puzzles, slide->puzzle, &puzzle))
    return NULL;

  talk = chess_talk_new_for_puzzle (&puzzle, slide->theme);
  return slide->explains ? dup_point (talk->step) : dup_task (talk->step);
}

char *
chess_slide_dup_news (const ChessSlide *slide, const ChessSetup *before)
{
  ChessMove move = before != NULL ? chess_slide_find_move (slide, before) : CHESS_NO_MOVE;

  /* A step back can look like a move. */
  if (move != CHESS_NO_MOVE && slide->last_move != CHESS_NO_MOVE &&
      chess_move_from (move) == chess_move_from (slide->last_move))
    return chess_describe_move (before, move);
  if (chess_setup_is_checkmate (&slide->setup))
    return g_strdup (_ ("Checkmate!"));
  return g_strdup (slide->setup.turn == CHESS_WHITE ? _ ("It is White’s turn.")
                                                    : _ ("It is Black’s turn."));
}
