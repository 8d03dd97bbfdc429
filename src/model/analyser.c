#include "model/analyser.h"

#include "engine/search.h"
#include "game/own-analyst.h"
#include "game/uci-analyst.h"
#include "game/uci-player.h"

/* In milliseconds: from one "changed" to the next, and how long a line lasts before it is put into
 * words. */
#define REPORT_INTERVAL 200
#define EXPLAIN_DELAY 350

struct _ChessAnalyser
{
  GObject parent_instance;

  ChessCoach *coach;
  ChessGame *game;
  gboolean enabled, in_sight;
  char *program;
  ChessHistory *history;

  ChessAnalyst *analyst; /* set while it may run */
  char *problem;
  ChessEngineLines lines;
  ChessEngineLines news; /* not yet reported, if there are any */
  guint report_id;

  guint explain_id;
  GCancellable *explaining;
};

G_DEFINE_FINAL_TYPE (ChessAnalyser, chess_analyser, G_TYPE_OBJECT)

enum
{
  PROP_ENABLED = 1,
  PROP_IN_SIGHT,
  PROP_PROGRAM,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, explained_signal;

typedef struct
{
  ChessHistory *history;
  ChessEngineLine line;
  ChessAdvice advice;
} Explanation;

static void
explanation_free (gpointer data)
{
  chess_history_free (((Explanation *) data)->history);
  g_free (data);
}

static void
explain_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Explanation *job = data;

  job->advice =
      chess_hint_explain (job->history, job->line.moves, job->line.length, job->line.score);
  g_task_return_boolean (task, TRUE);
}

/* @self is gone if it was cancelled. */
static void
explained_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const Explanation *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    g_signal_emit (self, explained_signal, 0, &job->advice);
}

static void
explain_cb (gpointer data)
{
  ChessAnalyser *self = data;
  Explanation job = { chess_history_dup (self->history), self->lines.lines[0] };
  g_autoptr (GTask) task = NULL;

  self->explain_id = 0;
  self->explaining = g_cancellable_new ();
  task = g_task_new (NULL, self->explaining, explained_cb, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), explanation_free);
  g_task_run_in_thread (task, explain_worker);
}

static void
stop_explaining (ChessAnalyser *self)
{
  g_clear_handle_id (&self->explain_id, g_source_remove);
  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->explaining);
}

static gboolean
has_same_point (const ChessEngineLine *a, const ChessEngineLine *b)
{
  return a->moves[0] == b->moves[0] &&
         chess_score_mate_in (a->score) == chess_score_mate_in (b->score);
}

static void
report_cb (gpointer data)
{
  ChessAnalyser *self = data;

  self->report_id = 0;
  if (self->news.count == 0)
    return;

  if (self->lines.count == 0 || !has_same_point (&self->lines.lines[0], &self->news.lines[0]))
    {
      stop_explaining (self);
      self->explain_id = g_timeout_add_once (EXPLAIN_DELAY, explain_cb, self);
    }
  self->lines = self->news;
  self->news.count = 0;
  self->report_id = g_timeout_add_once (REPORT_INTERVAL, report_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
found_cb (ChessAnalyser *self, const ChessEngineLines *lines)
{
  self->news = *lines;
  if (self->report_id == 0)
    report_cb (self);
}

static void
forget_lines (ChessAnalyser *self, const char *problem)
{
  stop_explaining (self);
  g_clear_handle_id (&self->report_id, g_source_remove);
  self->lines = self->news = (ChessEngineLines){ 0 };
  g_free (self->problem);
  self->problem = g_strdup (problem);
}

static void
failed_cb (ChessAnalyser *self, const char *message)
{
  g_debug ("Analysis failed: %s", message);
  forget_lines (self, message);
  g_signal_emit (self, changed_signal, 0);
}

static void
hire_analyst (ChessAnalyser *self)
{
  self->analyst = *self->program != '\0' ? chess_uci_analyst_new (self->program, CHESS_UCI_PATIENCE)
                                         : chess_own_analyst_new ();
  g_signal_connect_object (self->analyst, "found", G_CALLBACK (found_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analyst, "failed", G_CALLBACK (failed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
restart (ChessAnalyser *self)
{
  g_autoptr (GError) error = NULL;
  gboolean runs = self->enabled &&
                  chess_coach_check_history (self->coach, self->game, self->history, &error) &&
                  self->in_sight;

  forget_lines (self, error != NULL ? error->message : NULL);
  if (!runs)
    g_clear_object (&self->analyst);
  else if (self->analyst == NULL)
    hire_analyst (self);

  if (self->analyst != NULL)
    chess_analyst_analyse (self->analyst, self->history);
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_analyser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessAnalyser *self = CHESS_ANALYSER (object);

  switch (id)
    {
    case PROP_ENABLED:
      g_value_set_boolean (value, self->enabled);
      break;
    case PROP_IN_SIGHT:
      g_value_set_boolean (value, self->in_sight);
      break;
    case PROP_PROGRAM:
      g_value_set_string (value, self->program);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* These two return whether that was a change. */
static gboolean
set_flag (gboolean *flag, gboolean value)
{
  gboolean old = *flag;

  *flag = value;
  return old != value;
}

static gboolean
set_program (ChessAnalyser *self, const char *program)
{
  if (program == NULL || g_str_equal (self->program, program))
    return FALSE;

  g_free (self->program);
  self->program = g_strdup (program);
  g_clear_object (&self->analyst);
  return TRUE;
}

static void
chess_analyser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessAnalyser *self = CHESS_ANALYSER (object);
  gboolean changed = FALSE;

  switch (id)
    {
    case PROP_ENABLED:
      changed = set_flag (&self->enabled, g_value_get_boolean (value));
      break;
    case PROP_IN_SIGHT:
      changed = set_flag (&self->in_sight, g_value_get_boolean (value));
      break;
    case PROP_PROGRAM:
      changed = set_program (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  if (!changed)
    return;

  restart (self);
  g_object_notify_by_pspec (object, pspec);
}

static void
chess_analyser_finalize (GObject *object)
{
  ChessAnalyser *self = CHESS_ANALYSER (object);

  forget_lines (self, NULL);
  g_clear_object (&self->analyst);
  g_clear_object (&self->game);
  g_clear_object (&self->coach);
  g_clear_pointer (&self->history, chess_history_free);
  g_free (self->program);

  G_OBJECT_CLASS (chess_analyser_parent_class)->finalize (object);
}

static void
chess_analyser_class_init (ChessAnalyserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_analyser_get_property;
  object_class->set_property = chess_analyser_set_property;
  object_class->finalize = chess_analyser_finalize;

  properties[PROP_ENABLED] = g_param_spec_boolean ("enabled", NULL, NULL, FALSE, flags);
  properties[PROP_IN_SIGHT] = g_param_spec_boolean ("in-sight", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRAM] = g_param_spec_string ("program", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  explained_signal = g_signal_new ("explained", CHESS_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_analyser_init (ChessAnalyser *self)
{
  self->program = g_strdup ("");
}

ChessAnalyser *
chess_analyser_new (ChessCoach *coach, ChessGame *game)
{
  ChessAnalyser *self = g_object_new (CHESS_TYPE_ANALYSER, NULL);

  self->coach = g_object_ref (coach);
  g_signal_connect_object (coach, "notify::banned", G_CALLBACK (restart), self, G_CONNECT_SWAPPED);
  if (g_set_object (&self->game, game))
    g_signal_connect_object (game, "notify::allows-help", G_CALLBACK (restart), self,
                             G_CONNECT_SWAPPED);
  return self;
}

void
chess_analyser_set_history (ChessAnalyser *self, const ChessHistory *history)
{
  g_return_if_fail (CHESS_IS_ANALYSER (self));

  g_clear_pointer (&self->history, chess_history_free);
  if (history != NULL && chess_history_get_outcome (history).ending == CHESS_ENDING_NONE)
    self->history = chess_history_dup (history);
  restart (self);
}

const ChessSetup *
chess_analyser_get_setup (ChessAnalyser *self)
{
  return self->history != NULL ? &chess_history_get_current (self->history)->setup : NULL;
}

gboolean
chess_analyser_is_enabled (ChessAnalyser *self)
{
  return self->enabled;
}

const ChessEngineLines *
chess_analyser_get_lines (ChessAnalyser *self)
{
  return &self->lines;
}

const char *
chess_analyser_get_problem (ChessAnalyser *self)
{
  return self->problem;
}
