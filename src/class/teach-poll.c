#include "class/teach-poll.h"

#include <glib/gi18n.h>

#include "base/list-model.h"
#include "model/message.h"
#include "words/rules.h"

struct _ChessPoll
{
  GObject parent_instance;

  ChessSetup setup;
  ChessTalk *talk;
  int turn;
  ChessMove coach_move;
  GCancellable *cancellable;

  GHashTable
      *tallies; /* by move: also those that everyone has left, so that none is judged twice */
  GPtrArray *listed;
};

typedef struct
{
  ChessTalk *talk;
  int turn;
  ChessMove move;
} Job;

static guint changed_signal;

CHESS_DEFINE_LIST_MODEL_INIT (ChessPoll, listed, CHESS_TYPE_TALLY)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessPoll,
                               chess_poll,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
job_free (gpointer data)
{
  chess_talk_unref (((Job *) data)->talk);
  g_free (data);
}

static void
judge_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, chess_talk_judge (job->talk, job->turn, job->move),
                           (GDestroyNotify) chess_feedback_free);
}

static void
judged_cb (GObject *tally, GAsyncResult *result, gpointer self)
{
  g_autoptr (ChessFeedback) feedback = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (ChessMessage) fault = NULL;

  if (feedback == NULL)
    return;

  if (feedback->kind == CHESS_FEEDBACK_WRONG)
    fault = chess_message_new_for_advice (CHESS_MESSAGE_WARNING, feedback->text, &feedback->advice);
  chess_tally_set_verdict (CHESS_TALLY (tally), fault == NULL,
                           fault != NULL ? fault->text : _ ("This is right."));
  g_signal_emit (self, changed_signal, 0);
}

static ChessTally *
ensure_tally (ChessPoll *self, ChessMove move)
{
  ChessTally *tally = g_hash_table_lookup (self->tallies, GUINT_TO_POINTER (move));
  ChessSetup after = chess_setup_after (&self->setup, move);

  if (tally != NULL)
    return tally;

  tally = chess_tally_new (&self->setup, move);
  g_hash_table_insert (self->tallies, GUINT_TO_POINTER (move), tally);
  if (self->turn >= 0)
    {
      g_autoptr (GTask) task = g_task_new (tally, self->cancellable, judged_cb, self);
      Job job = { chess_talk_ref (self->talk), self->turn, move };

      g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
      g_task_run_in_thread (task, judge_worker);
    }
  else if (chess_setup_is_checkmate (&after))
    chess_tally_set_verdict (tally, TRUE, _ ("This is right."));
  return tally;
}

static void
hinted_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autofree ChessHint *hint = chess_coach_hint_finish (CHESS_COACH (coach), result, NULL);
  ChessPoll *self = data;

  if (hint == NULL)
    return;

  self->coach_move = hint->move;
  chess_tally_set_verdict (ensure_tally (self, hint->move), TRUE, _ ("The coach would play this."));
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_poll_finalize (GObject *object)
{
  ChessPoll *self = CHESS_POLL (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->listed);
  g_hash_table_unref (self->tallies);
  chess_talk_unref (self->talk);

  G_OBJECT_CLASS (chess_poll_parent_class)->finalize (object);
}

static void
chess_poll_class_init (ChessPollClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_poll_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_POLL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
chess_poll_init (ChessPoll *self)
{
  self->cancellable = g_cancellable_new ();
  self->tallies = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->listed = g_ptr_array_new ();
}

ChessPoll *
chess_poll_new (const ChessSetup *setup, ChessTalk *talk, int turn, ChessCoach *coach)
{
  ChessPoll *self = g_object_new (CHESS_TYPE_POLL, NULL);
  ChessPosition position;

  self->setup = *setup;
  self->talk = chess_talk_ref (talk);
  self->turn = turn;
  if (turn < 0 && chess_position_from_setup (&position, setup, NULL))
    {
      g_autoptr (ChessHistory) history = chess_history_new (&position);

      chess_coach_hint_async (coach, NULL, history, self->cancellable, hinted_cb, self);
    }
  return self;
}

const ChessSetup *
chess_poll_get_setup (ChessPoll *self)
{
  return &self->setup;
}

void
chess_poll_add (ChessPoll *self, const char *member, const char *name, ChessMove move)
{
  ChessTally *tally = ensure_tally (self, move);

  for (guint i = self->listed->len; i-- > 0;)
    {
      chess_tally_remove (self->listed->pdata[i], member);
      if (self->listed->pdata[i] != tally && chess_tally_get_count (self->listed->pdata[i]) == 0)
        {
          g_ptr_array_remove_index (self->listed, i);
          g_list_model_items_changed (G_LIST_MODEL (self), i, 1, 0);
        }
    }
  chess_tally_add (tally, member, name);
  if (!g_ptr_array_find (self->listed, tally, NULL))
    {
      g_ptr_array_add (self->listed, tally);
      g_list_model_items_changed (G_LIST_MODEL (self), self->listed->len - 1, 0, 1);
    }
  g_signal_emit (self, changed_signal, 0);
}

guint
chess_poll_count_answers (ChessPoll *self)
{
  guint count = 0;

  for (guint i = 0; i < self->listed->len; i++)
    count += chess_tally_get_count (self->listed->pdata[i]);
  return count;
}

ChessMove
chess_poll_get_coach_move (ChessPoll *self)
{
  return self->coach_move;
}

void
chess_poll_list_right (ChessPoll *self, ChessSlide *slide)
{
  for (guint i = 0; i < self->listed->len && slide->n_right < CHESS_SLIDE_MAX_RIGHT; i++)
    if (chess_tally_is_right (self->listed->pdata[i]))
      slide->right[slide->n_right++] = chess_tally_get_move (self->listed->pdata[i]);
}

GArray *
chess_poll_dup_marks (ChessPoll *self)
{
  GArray *marks = chess_marks_new ();

  for (guint i = 0; i < self->listed->len; i++)
    {
      ChessMove move = chess_tally_get_move (self->listed->pdata[i]);

      chess_marks_add_arrow (marks, CHESS_MARK_BLUE, chess_move_from (move),
                             chess_move_landing (move));
    }
  return marks;
}
