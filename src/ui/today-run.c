#include "ui/today-run.h"

#include <glib/gi18n.h>

#include "model/plan.h"
#include "ui/learn/learn-page.h"
#include "ui/navigation.h"
#include "ui/widgets/dialogs.h"

struct _ChessTodayRun
{
  GObject parent_instance;

  ChessWindow *window;
  ChessLearner *learner;
  GSimpleAction *continue_action;

  guint position;       /* of the task that was opened last */
  gboolean awaits_game; /* that task is a game that is still to be finished */
};

G_DEFINE_FINAL_TYPE (ChessTodayRun, chess_today_run, G_TYPE_OBJECT)

static void
open_task (ChessTodayRun *self, const ChessPlan *plan, guint position)
{
  const ChessTask *task = chess_plan_get_task (plan, position);
  GtkWidget *window = GTK_WIDGET (self->window);
  guint left = chess_task_is_done (task) ? task->goal : task->goal - task->count;

  g_debug ("Today's task %u: %s %s", position, chess_task_get_kind_id (task),
           chess_task_get_id (task));
  self->position = position;
  self->awaits_game = task->kind == CHESS_TASK_GAME && !chess_task_is_done (task);
  g_simple_action_set_enabled (self->continue_action, TRUE);

  switch (task->kind)
    {
    case CHESS_TASK_PRACTICE:
      gtk_widget_activate_action (window, "win.practise-due", "u", left);
      break;
    case CHESS_TASK_STOP:
      gtk_widget_activate_action (window, "win.open-lesson", "s", task->stop->id);
      break;
    case CHESS_TASK_HOMEWORK:
      chess_learn_page_open_step (
          CHESS_LEARN_PAGE (chess_shell_show_page (chess_window_get_shell (self->window), "learn")),
          task->homework->file, task->place);
      break;
    case CHESS_TASK_PUZZLES:
      gtk_widget_activate_action (window, "win.puzzles", "(su)",
                                  task->skill != CHESS_SKILL_NONE ? chess_task_get_id (task) : "",
                                  left);
      break;
    case CHESS_TASK_GAME:
    default:
      chess_navigation_play (self->window, task->opponent);
    }
}

static void
task_cb (ChessTodayRun *self, GVariant *position)
{
  g_autoptr (ChessPlan) plan = chess_plan_new_for_learner (self->learner);

  if (plan != NULL && g_variant_get_uint32 (position) < plan->tasks->len)
    open_task (self, plan, g_variant_get_uint32 (position));
}

/* The task that they have just left is not pressed on them again. Gives -1 for none. */
static int
find_next (ChessTodayRun *self, const ChessPlan *plan)
{
  for (guint i = 0; i < plan->tasks->len; i++)
    if (i != self->position && !chess_task_is_done (chess_plan_get_task (plan, i)))
      return (int) i;
  return -1;
}

static void
continue_cb (ChessTodayRun *self)
{
  g_autoptr (ChessPlan) plan = chess_plan_new_for_learner (self->learner);
  int next = plan != NULL ? find_next (self, plan) : -1;

  if (next >= 0)
    {
      open_task (self, plan, next);
      return;
    }

  self->awaits_game = FALSE;
  g_simple_action_set_enabled (self->continue_action, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.today", NULL);
}

/* A game has its own ending, with a review to look at, so the run only says a word. */
static void
ladder_changed_cb (ChessTodayRun *self)
{
  g_autoptr (ChessPlan) plan =
      self->awaits_game ? chess_plan_new_for_learner (self->learner) : NULL;
  AdwToast *toast;

  if (plan == NULL || self->position >= plan->tasks->len ||
      !chess_task_is_done (chess_plan_get_task (plan, self->position)))
    return;

  self->awaits_game = FALSE;
  g_simple_action_set_enabled (self->continue_action, FALSE);
  toast = chess_show_toast (GTK_WIDGET (self->window), chess_plan_find_next (plan) < 0
                                                           ? _ ("That is all for today!")
                                                           : _ ("Today’s game is done."));
  adw_toast_set_button_label (toast, _ ("Today"));
  adw_toast_set_action_name (toast, "win.today");
}

static void
chess_today_run_finalize (GObject *object)
{
  ChessTodayRun *self = CHESS_TODAY_RUN (object);

  g_object_unref (self->continue_action);
  g_object_unref (self->learner);

  G_OBJECT_CLASS (chess_today_run_parent_class)->finalize (object);
}

static void
chess_today_run_class_init (ChessTodayRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_today_run_finalize;
}

static void
chess_today_run_init (ChessTodayRun *self)
{
  self->continue_action = g_simple_action_new ("continue-today", NULL);
  g_simple_action_set_enabled (self->continue_action, FALSE);
}

static void
add_action (ChessTodayRun *self, GSimpleAction *action, GCallback activate)
{
  g_signal_connect_object (action, "activate", activate, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
}

ChessTodayRun *
chess_today_run_new (ChessWindow *window)
{
  ChessTodayRun *self = g_object_new (CHESS_TYPE_TODAY_RUN, NULL);
  g_autoptr (GSimpleAction) task_action = g_simple_action_new ("today-task", G_VARIANT_TYPE_UINT32);

  self->window = window;
  self->learner = g_object_ref (chess_model_get_learner (chess_window_get_model (window)));
  add_action (self, task_action, G_CALLBACK (task_cb));
  add_action (self, self->continue_action, G_CALLBACK (continue_cb));
  g_signal_connect_object (chess_learner_get_library (self->learner), "ladder-changed",
                           G_CALLBACK (ladder_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}
