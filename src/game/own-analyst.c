#include "game/own-analyst.h"

#include <gio/gio.h>
#include <sys/resource.h>

#include "engine/search.h"

#define TABLE_SIZE ((size_t) 8 << 20)
#define MAX_DEPTH 24
#define MAX_NODES 20000000
#define FIRST_NODES 4000 /* searched before the first report */
#define NICENESS 10

/* The search of one position. One thread at a time deepens it. */
typedef struct
{
  ChessHistory *history;
  GCancellable *cancellable;
  ChessSearch *search;
  ChessEngineLines found;
  int depth;
  guint64 nodes;
} Job;

struct _ChessOwnAnalyst
{
  GObject parent_instance;

  GCancellable *cancellable;
};

static void chess_own_analyst_iface_init (ChessAnalystInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessOwnAnalyst,
                               chess_own_analyst,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_ANALYST,
                                                      chess_own_analyst_iface_init))

static void
job_clear (gpointer data)
{
  Job *job = data;

  chess_history_free (job->history);
  g_object_unref (job->cancellable);
  chess_search_free (job->search);
}

static void
job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static bool
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

/* Each line is the best without the first moves of those before it. A depth that the budget cuts
 * short is dropped, unless it is the first. */
static void
deepen (Job *job)
{
  ChessMoveList taken = { .count = 0 };
  ChessSearchLimits limits = {
    .depth = ++job->depth, .except = &taken, .stop = is_cancelled, .data = job->cancellable
  };
  ChessEngineLines found = { 0 };
  gboolean all_mates = TRUE;

  while (found.count < CHESS_MAX_ENGINE_LINES && job->nodes < MAX_NODES)
    {
      ChessSearchResult result;
      ChessEngineLine line;

      limits.nodes = job->depth > 1 ? MAX_NODES - job->nodes : FIRST_NODES;
      result = chess_search_run (job->search, job->history, &limits);
      if (result.move == CHESS_NO_MOVE)
        break;

      line = (ChessEngineLine){ result.score, job->depth,
                                CLAMP (result.line_length, 1, CHESS_ENGINE_LINE_PLIES) };
      memcpy (line.moves, result.line, line.length * sizeof (ChessMove));
      line.moves[0] = taken.moves[taken.count++] = result.move;
      chess_engine_lines_add (&found, &line);
      all_mates &= chess_score_is_mate (result.score) && result.depth < job->depth;
      job->nodes += result.nodes;
    }

  if (job->nodes < MAX_NODES)
    job->found = found;
  job->found.finished = job->nodes >= MAX_NODES || job->depth == MAX_DEPTH || all_mates;
}

/* On Linux niceness belongs to a thread, and cannot be taken back: hence one that is not pooled. */
static gpointer
step_thread (gpointer data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (job->search == NULL)
    job->search = chess_search_new (TABLE_SIZE);
  else
    setpriority (PRIO_PROCESS, 0, NICENESS);

  do
    deepen (job);
  while (job->nodes < FIRST_NODES && !job->found.finished && !is_cancelled (job->cancellable));
  g_task_return_boolean (task, TRUE);
  return NULL;
}

static void step (ChessOwnAnalyst *self, Job *job);

/* @data is gone if the job was cancelled. */
static void
stepped_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  ChessEngineLines found = job->found;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  if (!found.finished)
    step (data, job);
  chess_analyst_report (data, &found);
}

static void
step (ChessOwnAnalyst *self, Job *job)
{
  GTask *task = g_task_new (NULL, job->cancellable, stepped_cb, self);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (job), job_unref);
  g_thread_unref (g_thread_new ("analysis", step_thread, task));
}

static void
chess_own_analyst_analyse (ChessAnalyst *analyst, const ChessHistory *history)
{
  ChessOwnAnalyst *self = CHESS_OWN_ANALYST (analyst);
  Job *job;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (history == NULL)
    return;

  self->cancellable = g_cancellable_new ();
  job = g_atomic_rc_box_new0 (Job);
  job->history = chess_history_dup (history);
  job->cancellable = g_object_ref (self->cancellable);
  step (self, job);
  job_unref (job);
}

static void
chess_own_analyst_iface_init (ChessAnalystInterface *iface)
{
  iface->analyse = chess_own_analyst_analyse;
}

static void
chess_own_analyst_dispose (GObject *object)
{
  chess_own_analyst_analyse (CHESS_ANALYST (object), NULL);

  G_OBJECT_CLASS (chess_own_analyst_parent_class)->dispose (object);
}

static void
chess_own_analyst_class_init (ChessOwnAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_own_analyst_dispose;
}

static void
chess_own_analyst_init (ChessOwnAnalyst *self)
{
}

ChessAnalyst *
chess_own_analyst_new (void)
{
  return g_object_new (CHESS_TYPE_OWN_ANALYST, NULL);
}
