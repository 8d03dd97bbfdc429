#include "class/teach-talk.h"

#include <glib/gi18n.h>

#include "coach/solution.h"
#include "learn/puzzle-step.h"
#include "learn/question.h"
#include "learn/referee.h"
#include "learn/stars.h"
#include "model/message.h"
#include "words/rules.h"

#define MAX_PAGES 200 /* of one exercise */

static ChessTalkPage *
get_page (const ChessTalk *self, guint index)
{
  return &g_array_index (self->pages, ChessTalkPage, index);
}

static ChessTalkPage *
get_last (const ChessTalk *self)
{
  return get_page (self, self->pages->len - 1);
}

ChessTalk *
chess_talk_new (const ChessSlide *slide)
{
  ChessTalk *self = g_atomic_rc_box_new0 (ChessTalk);
  ChessTalkPage page = { *slide, -1 };

  self->pages = g_array_new (FALSE, FALSE, sizeof (ChessTalkPage));
  self->answers = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  g_array_append_val (self->pages, page);
  return self;
}

/* Lends its slide, which is about the same thing as the first. */
static ChessSlide *
add_page (ChessTalk *self, const ChessSetup *setup, ChessMove last_move)
{
  ChessTalkPage page = { get_page (self, 0)->slide, -1 };

  page.slide.setup = *setup;
  page.slide.last_move = last_move;
  page.slide.n_marks = 0;
  g_array_append_val (self->pages, page);
  return &get_last (self)->slide;
}

ChessTalk *
chess_talk_new_for_history (const ChessHistory *history)
{
  ChessTalk *self =
      chess_talk_new (&(ChessSlide){ chess_history_get_position (history, 0)->setup });

  for (int ply = 0; ply < chess_history_get_length (history); ply++)
    add_page (self, &chess_history_get_position (history, ply + 1)->setup,
              chess_history_get_move (history, ply));
  return self;
}

static void
add_runner_marks (ChessSlide *slide, const ChessRunner *runner)
{
  g_autoptr (GArray) marks = chess_runner_dup_marks (runner);

  chess_slide_add_marks (slide, marks);
}

static ChessTalk *
begin (const ChessStep *step, ChessSlide *slide)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  ChessTalk *self;

  slide->setup = chess_runner_get_scene (runner)->setup;
  slide->last_move = chess_runner_get_scene (runner)->last_move;
  slide->flipped = chess_referee_takes (step) && slide->setup.turn == CHESS_BLACK;
  add_runner_marks (slide, runner);
  self = chess_talk_new (slide);
  self->step = chess_step_ref (step);
  if (chess_referee_takes (step))
    get_page (self, 0)->turn = 0;
  return self;
}

ChessTalk *
chess_talk_new_for_step (const ChessStep *step)
{
  ChessSlide slide = { 0 };

  g_strlcpy (slide.step, step->key, sizeof slide.step);
  return begin (step, &slide);
}

ChessTalk *
chess_talk_new_for_puzzle (const ChessPuzzle *puzzle, ChessSkill theme)
{
  ChessStep *step = chess_step_new_puzzle (puzzle->id, &puzzle->position, puzzle->moves,
                                           puzzle->n_moves, puzzle->skills, theme);
  ChessSlide slide = { .theme = theme };
  ChessTalk *self;

  g_strlcpy (slide.puzzle, puzzle->id, sizeof slide.puzzle);
  self = begin (step, &slide);
  chess_step_unref (step);
  return self;
}

ChessAdvice
chess_talk_explain_puzzle (const ChessStep *step, int *ply)
{
  g_autoptr (ChessHistory) history = chess_history_new (&(ChessPosition){ step->before });

  *ply = (int) step->moves->len - 1;
  chess_history_push (history, step->start.last_move);
  return chess_solution_explain (&(ChessSolution){ history,
                                                   &g_array_index (step->moves, ChessMove, 0),
                                                   (int) step->moves->len },
                                 ply);
}

static void
await_move (ChessTalk *self, ChessMove move)
{
  get_last (self)->turn = (int) self->answers->len;
  g_array_append_val (self->answers, move);
}

static void
work_out_puzzle (ChessTalk *self)
{
  int key;
  ChessAdvice advice = chess_talk_explain_puzzle (self->step, &key);
  g_autoptr (ChessMessage) point = chess_message_new_for_advice (CHESS_MESSAGE_PLAIN, "", &advice);

  for (int ply = 0; ply < (int) self->step->moves->len; ply++)
    {
      ChessMove move = g_array_index (self->step->moves, ChessMove, ply);
      ChessSetup after = chess_setup_after (&get_last (self)->slide.setup, move);
      ChessSlide *slide;

      if (ply % 2 == 0)
        await_move (self, move);
      slide = add_page (self, &after, move);
      slide->explains = ply == key;
      if (slide->explains)
        chess_slide_add_marks (slide, point->marks);
    }
}

/* What the last hint gives. */
static ChessAnswer
find_answer (const ChessStep *step, ChessRunner *runner)
{
  g_autoptr (ChessFeedback) hint = NULL;

  if (chess_runner_get_wants (runner) == CHESS_WANTS_CHOICE)
    return (ChessAnswer){ CHESS_ANSWER_CHOICE,
                          .choice = g_bit_nth_lsf (chess_question_get_right (step), -1) };

  while (hint == NULL || !hint->gives_answer)
    {
      g_clear_pointer (&hint, chess_feedback_free);
      hint = chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_HINT });
    }
  if (chess_runner_get_wants (runner) == CHESS_WANTS_MOVE)
    return (ChessAnswer){ CHESS_ANSWER_MOVE, hint->answer };
  return (ChessAnswer){ CHESS_ANSWER_SQUARE,
                        .square = g_array_index (hint->marks, ChessMark, 0).from };
}

static void
work_out_exercise (ChessTalk *self)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (self->step);

  while (chess_runner_get_wants (runner) != CHESS_WANTS_NOTHING && self->pages->len < MAX_PAGES)
    {
      ChessAnswer answer = find_answer (self->step, runner);
      g_autoptr (ChessFeedback) feedback = chess_runner_submit (runner, &answer);
      const ChessStepScene *scene = chess_runner_get_scene (runner);
      ChessSlide *slide;

      if (answer.kind == CHESS_ANSWER_MOVE)
        await_move (self, answer.move);
      if (feedback->n_scenes > 1)
        chess_slide_add_marks (add_page (self, &feedback->scenes[0].setup, answer.move),
                               feedback->reason);

      slide = add_page (self, &scene->setup, scene->last_move);
      slide->explains = feedback->kind == CHESS_FEEDBACK_RIGHT;
      add_runner_marks (slide, runner);
      chess_slide_add_marks (slide, feedback->marks);
      if (feedback->n_scenes <= 1)
        chess_slide_add_marks (slide, feedback->reason);
    }
}

ChessTalk *
chess_talk_work_out (const ChessTalk *self)
{
  ChessTalk *whole = chess_talk_new (&get_page (self, 0)->slide);
  const GArray *frames = self->step->frames;

  whole->step = chess_step_ref (self->step);
  if (self->step->is_puzzle)
    work_out_puzzle (whole);
  else
    work_out_exercise (whole);

  for (guint i = 0; frames != NULL && i < frames->len; i++)
    {
      const ChessStepFrame *frame = &g_array_index (frames, ChessStepFrame, i);

      chess_slide_add_marks (add_page (whole, &frame->scene.setup, frame->scene.last_move),
                             frame->marks);
    }
  return whole;
}

static int
count_moves_to_stars (const ChessStep *step, const ChessRunner *runner)
{
  return chess_stars_solve (&chess_runner_get_scene (runner)->setup,
                            chess_runner_get_targets (runner), &step->goal, NULL,
                            &(int){ G_MAXINT });
}

ChessFeedback *
chess_talk_judge (const ChessTalk *self, int turn, ChessMove move)
{
  g_autoptr (ChessRunner) runner = chess_runner_new (self->step);
  ChessFeedback *feedback;

  for (int i = 0; i < turn; i++)
    chess_feedback_free (chess_runner_submit (
        runner, &(ChessAnswer){ CHESS_ANSWER_MOVE, g_array_index (self->answers, ChessMove, i) }));
  feedback = chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_MOVE, move });

  /* Alone, a learner may wander on the way to a star. As an answer, that is not right. */
  if (self->step->kind == CHESS_STEP_STARS && feedback->kind == CHESS_FEEDBACK_GO_ON &&
      turn + 1 + count_moves_to_stars (self->step, runner) >
          chess_referee_get_par (self->step, &(int){ G_MAXINT }))
    {
      feedback->kind = CHESS_FEEDBACK_WRONG;
      g_free (feedback->text);
      feedback->text = g_strdup (_ ("There is a shorter way."));
    }
  return feedback;
}

ChessTalk *
chess_talk_ref (ChessTalk *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  ChessTalk *self = data;

  g_array_unref (self->pages);
  g_array_unref (self->answers);
  g_clear_pointer (&self->step, chess_step_unref);
}

void
chess_talk_unref (ChessTalk *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
