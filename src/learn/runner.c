#include "learn/runner.h"

#include <glib/gi18n.h>

#include "learn/hint.h"
#include "learn/puzzle-step.h"
#include "learn/question.h"
#include "learn/reason.h"
#include "learn/remarks.h"
#include "words/language.h"
#include "words/names.h"

#define ANSWER_PLACEHOLDER "{answer}"

/* Apart from the step it holds no pointers, so a worker thread can take a copy. */
struct _ChessRunner
{
  ChessStep *step;
  ChessStepState state;
  ChessSlips slips, earlier;
  int hints; /* since the last right answer */
  int stars;
};

typedef struct
{
  ChessRunner runner;
  ChessAnswer answer;
} Job;

ChessRunner *
chess_runner_new (const ChessStep *step)
{
  ChessRunner *self = g_new0 (ChessRunner, 1);

  self->step = chess_step_ref (step);
  self->state = chess_referee_start (step);
  self->stars = step->kind == CHESS_STEP_SHOW ? 3 : 0;
  return self;
}

void
chess_runner_free (ChessRunner *self)
{
  chess_step_unref (self->step);
  g_free (self);
}

ChessWants
chess_runner_get_wants (const ChessRunner *self)
{
  if (self->stars > 0)
    return CHESS_WANTS_NOTHING;
  if (chess_referee_takes (self->step))
    return CHESS_WANTS_MOVE;
  return chess_runner_count_choices (self) > 0 ? CHESS_WANTS_CHOICE : CHESS_WANTS_SQUARE;
}

const ChessStepScene *
chess_runner_get_scene (const ChessRunner *self)
{
  return &self->state.scene;
}

/* The listed move that comes next, or the last one once the step is done. */
static char *
name_listed_move (const ChessRunner *self)
{
  const ChessMove *moves = &g_array_index (self->step->moves, ChessMove, 0);
  ChessSetup setup = self->step->start.setup;
  int ply = self->step->kind == CHESS_STEP_LINE ? 2 * (self->state.moves - (self->stars > 0)) : 0;

  for (int i = 0; i < ply; i++)
    chess_setup_play (&setup, moves[i]);
  return chess_name_move (&setup, moves[ply], chess_language_get ()->figurines);
}

char *
chess_runner_dup_text (const ChessRunner *self)
{
  const ChessStep *step = self->step;
  GString *text = g_string_new (chess_lesson_translate (step->text));
  g_autofree char *answer = NULL;

  if (step->moves->len > 0)
    answer = name_listed_move (self);
  else if (step->squares)
    answer = g_strdup (chess_square_name (chess_bitboard_first (step->squares)));
  if (answer)
    g_string_replace (text, ANSWER_PLACEHOLDER, answer, 0);
  return g_string_free (text, FALSE);
}

GArray *
chess_runner_dup_marks (const ChessRunner *self)
{
  GArray *marks = g_array_copy (self->step->marks);

  if (self->state.moves > 0)
    g_array_set_size (marks, 0);
  chess_marks_add (marks, CHESS_MARK_STAR, CHESS_MARK_YELLOW, self->state.stars);
  return marks;
}

ChessBitboard
chess_runner_get_targets (const ChessRunner *self)
{
  return self->state.stars;
}

int
chess_runner_count_choices (const ChessRunner *self)
{
  return chess_question_count_choices (self->step);
}

const char *
chess_runner_get_choice (const ChessRunner *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < chess_runner_count_choices (self), NULL);

  return chess_question_get_choice (self->step, index);
}

gboolean
chess_runner_get_piece (const ChessRunner *self, ChessColor *color, ChessRole *role)
{
  return chess_step_find_homes (self->step, &self->state.scene.setup, color, role) != 0;
}

int
chess_runner_get_stars (const ChessRunner *self)
{
  return self->stars;
}

const ChessSlips *
chess_runner_get_slips (const ChessRunner *self)
{
  return &self->slips;
}

void
chess_runner_set_earlier_slips (ChessRunner *self, ChessSlips slips)
{
  self->earlier = slips;
}

static gboolean
knows_answer (const ChessRunner *self)
{
  return self->slips.answer_shown || self->earlier.answer_shown;
}

gboolean
chess_runner_is_unaided (const ChessRunner *self)
{
  return self->slips.count + self->earlier.count == 0 && !knows_answer (self);
}

void
chess_runner_refuse (ChessRunner *self)
{
  self->slips.count += self->step->skips != NULL;
}

static void
add_line (GString *speech, const char *text)
{
  if (text && *text)
    g_string_append_printf (speech, "%s%s", speech->len > 0 ? "\n" : "", text);
}

char *
chess_runner_dup_speech (const ChessRunner *self, const char *report, const char *text)
{
  g_autofree char *stars = chess_describe_stars (self->stars);
  GString *speech = g_string_new (report);
  ChessColor color;
  ChessRole role;

  add_line (speech, text);
  if (chess_runner_get_piece (self, &color, &role))
    add_line (speech, chess_name_piece (color, role));
  for (ChessBitboard left = self->state.stars; left;)
    {
      add_line (speech, _ ("Star"));
      add_line (speech, chess_square_name (chess_bitboard_pop (&left)));
    }
  for (int i = 0; self->stars == 0 && i < chess_runner_count_choices (self); i++)
    add_line (speech, chess_runner_get_choice (self, i));
  if (self->stars > 0 && chess_step_earns_stars (self->step))
    add_line (speech, stars);
  if (self->stars > 0)
    add_line (speech, _ ("Press Enter to continue."));
  return g_string_free (speech, FALSE);
}

static void
finish_step (ChessRunner *self, ChessFeedback *feedback)
{
  int budget = CHESS_ANSWER_BUDGET;
  int par = chess_referee_get_par (self->step, &budget);
  int over = self->state.moves - par;
  int slips = self->slips.count + self->earlier.count;

  if (knows_answer (self) || slips > 2 || over > MAX (2, par / 2))
    self->stars = 1;
  else
    self->stars = slips > 0 || over > 0 ? 2 : 3;

  feedback->kind = CHESS_FEEDBACK_RIGHT;
  g_array_append_vals (feedback->marks, self->step->reason->data, self->step->reason->len);
  if (knows_answer (self) && !feedback->text && !self->step->why)
    feedback->text = g_strdup (_ ("That is the answer. Try it again tomorrow, by yourself."));
  else if (over > 0)
    feedback->text = g_strdup_printf (ngettext ("Done! For three stars, do it in %d move.",
                                                "Done! For three stars, do it in %d moves.", par),
                                      par);
  else if (!feedback->text)
    feedback->text = g_strdup (chess_remark_on_success (self->step, &self->state.scene.setup));
}

/* A step's own words and drawing take the place of those that are made from its goal. */
static void
add_reason (const ChessStep *step,
            const ChessStepState *before,
            ChessMove move,
            const ChessStepRuling *ruling,
            ChessFeedback *feedback)
{
  gboolean done = ruling->kind == CHESS_RULED_DONE;
  g_autofree char *reason = chess_reason_explain (step, before, move, ruling, feedback->reason);
  g_autofree char *praise = NULL;

  if (done && step->reason->len > 0)
    g_array_set_size (feedback->reason, 0);
  if (!reason || (done && step->why))
    return;

  praise = g_steal_pointer (&feedback->text);
  feedback->text = praise ? g_strjoin (" ", praise, reason, NULL) : g_strdup (reason);
}

static void
take_move (ChessRunner *self, ChessMove move, ChessFeedback *feedback)
{
  ChessStepState before = self->state;
  int budget = CHESS_ANSWER_BUDGET;
  ChessStepRuling ruling = chess_referee_play (self->step, &self->state, move, &budget);

  chess_feedback_show_moves (feedback, &before.scene.setup, move, ruling.reply);
  if (ruling.kind > CHESS_RULED_GO_ON)
    {
      feedback->kind = CHESS_FEEDBACK_WRONG;
      feedback->text = chess_remark_on_mistake (self->step, &before, move, &ruling);
      if (ruling.reply != CHESS_NO_MOVE)
        chess_marks_add_arrow (feedback->marks, CHESS_MARK_RED, chess_move_from (ruling.reply),
                               chess_move_landing (ruling.reply));
      return;
    }

  feedback->kind = CHESS_FEEDBACK_GO_ON;
  feedback->scenes[feedback->n_scenes - 1] = self->state.scene;
  if (ruling.kind == CHESS_RULED_DONE)
    finish_step (self, feedback);
  if (!self->step->is_puzzle)
    add_reason (self->step, &before, move, &ruling, feedback);
}

/* Only a move that was found with no hint is praised. */
static void
take_judged_move (ChessRunner *self, const ChessAnswer *answer, ChessFeedback *feedback)
{
  gboolean alone = self->slips.hints + self->earlier.hints == 0 && !knows_answer (self);

  chess_feedback_show_moves (feedback, &self->state.scene.setup, answer->move, CHESS_NO_MOVE);
  feedback->advice = answer->verdict->reason;
  if (answer->verdict->verdict != CHESS_VERDICT_GOOD)
    {
      feedback->kind = CHESS_FEEDBACK_WRONG;
      if (feedback->advice.n_facts == 0)
        feedback->text = g_strdup (_ ("There is a better move."));
      return;
    }

  self->state.scene = feedback->scenes[0];
  self->state.moves++;
  feedback->text = g_strdup (alone ? _ ("Well found!") : _ ("That move is better."));
  finish_step (self, feedback);
}

static void
take_choice (ChessRunner *self, int choice, ChessFeedback *feedback)
{
  gboolean right;

  if (choice < 0 || choice >= chess_runner_count_choices (self))
    return;

  right = (chess_question_get_right (self->step) >> choice & 1) != 0;
  feedback->kind = right ? CHESS_FEEDBACK_RIGHT : CHESS_FEEDBACK_WRONG;
  chess_question_explain (self->step, feedback);
  if (!right)
    return;

  if (feedback->n_scenes > 0)
    {
      self->state.scene = feedback->scenes[0];
      self->state.moves++;
    }
  finish_step (self, feedback);
}

static void
take_square (ChessRunner *self, ChessSquare square, ChessFeedback *feedback)
{
  ChessColor color;
  ChessRole role;
  ChessBitboard homes = chess_step_find_homes (self->step, &self->state.scene.setup, &color, &role);

  if (square < 0 || square >= CHESS_N_SQUARES)
    return;
  if (!((homes | self->step->squares) & chess_bit (square)))
    {
      feedback->kind = CHESS_FEEDBACK_WRONG;
      feedback->text = g_strdup (chess_step_get_correction (self->step));
      if (!feedback->text)
        /* Translators: %s is a square, such as e4. */
        feedback->text =
            g_strdup_printf (_ ("That is %s. Try another square."), chess_square_name (square));
      chess_marks_add (feedback->marks, CHESS_MARK_CROSS, CHESS_MARK_RED, chess_bit (square));
      return;
    }

  feedback->kind = CHESS_FEEDBACK_GO_ON;
  chess_marks_add (feedback->marks, CHESS_MARK_SQUARE, CHESS_MARK_GREEN, chess_bit (square));
  if (homes)
    {
      chess_setup_put (&self->state.scene.setup, square, color, role);
      feedback->scenes[feedback->n_scenes++] = self->state.scene;
      feedback->moves_text = chess_name_square (&self->state.scene.setup, square);
    }
  if (!chess_step_find_homes (self->step, &self->state.scene.setup, &color, &role))
    finish_step (self, feedback);
}

static void
give_hint (ChessRunner *self, ChessFeedback *feedback)
{
  chess_step_give_hint (self->step, &self->state, ++self->hints, feedback);
  self->slips.hints++;
  self->slips.answer_shown |= feedback->gives_answer;
}

ChessFeedback *
chess_runner_submit (ChessRunner *self, const ChessAnswer *answer)
{
  ChessFeedback *feedback = chess_feedback_new (CHESS_FEEDBACK_IGNORED);
  ChessWants wants = chess_runner_get_wants (self);
  ChessStepState before = self->state;

  feedback->asked = self->state.scene;
  if (wants != CHESS_WANTS_NOTHING && answer->kind == CHESS_ANSWER_HINT)
    give_hint (self, feedback);
  else if (wants == CHESS_WANTS_MOVE && answer->verdict)
    take_judged_move (self, answer, feedback);
  else if (wants == CHESS_WANTS_MOVE && answer->kind == CHESS_ANSWER_MOVE)
    take_move (self, answer->move, feedback);
  else if (wants == CHESS_WANTS_CHOICE && answer->kind == CHESS_ANSWER_CHOICE)
    take_choice (self, answer->choice, feedback);
  else if (wants == CHESS_WANTS_SQUARE && answer->kind == CHESS_ANSWER_SQUARE)
    take_square (self, answer->square, feedback);

  if (self->step->is_puzzle)
    chess_puzzle_step_explain (self->step, &before, self->hints, chess_runner_is_unaided (self),
                               feedback);

  if (feedback->kind == CHESS_FEEDBACK_WRONG || feedback->kind == CHESS_FEEDBACK_HINT)
    self->slips.count++;
  else if (feedback->kind == CHESS_FEEDBACK_GO_ON)
    self->hints = 0;
  return feedback;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  chess_step_unref (job->runner.step);
  g_free (job);
}

static void
submit_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_pointer (task, chess_runner_submit (&job->runner, &job->answer),
                         (GDestroyNotify) chess_feedback_free);
}

static void
run_job (GTask *task, const ChessRunner *self, const ChessAnswer *answer, GTaskThreadFunc worker)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ *self, *answer };
  chess_step_ref (self->step);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, worker);
}

void
chess_runner_submit_async (ChessRunner *self,
                           const ChessAnswer *answer,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, chess_runner_submit_async);
  run_job (task, self, answer, submit_worker);
}

ChessFeedback *
chess_runner_submit_finish (ChessRunner *self, GAsyncResult *result, GError **error)
{
  ChessFeedback *feedback;

  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  feedback = g_task_propagate_pointer (G_TASK (result), error);
  if (feedback)
    *self = ((Job *) g_task_get_task_data (G_TASK (result)))->runner;
  return feedback;
}

static void
suggest_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ChessRunner *runner = &((Job *) data)->runner;
  int budget = CHESS_ANSWER_BUDGET;

  g_task_return_int (task, chess_referee_suggest (runner->step, &runner->state, &budget));
}

void
chess_runner_suggest_async (const ChessRunner *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, chess_runner_suggest_async);
  run_job (task, self, &(ChessAnswer){ CHESS_ANSWER_HINT }, suggest_worker);
}

ChessMove
chess_runner_suggest_finish (GAsyncResult *result)
{
  gssize move;

  g_return_val_if_fail (g_task_is_valid (result, NULL), CHESS_NO_MOVE);

  move = g_task_propagate_int (G_TASK (result), NULL);
  return move < 0 ? CHESS_NO_MOVE : (ChessMove) move;
}
