#include "ui/window.h"

#include "model/dossier.h"
#include "ui/drop-paste.h"
#include "ui/navigation.h"
#include "ui/quit.h"
#include "ui/rules/rules-view.h"
#include "ui/today-run.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"
#include "ui/widgets/settings.h"

struct _ChessWindow
{
  AdwApplicationWindow parent_instance;

  ChessModel *model;
  ChessLearner *learner; /* the one whom the shell was built for */
  ChessTodayRun *today_run;

  AdwToastOverlay *toasts;
  ChessShell *shell;
  AdwToast *problem_toast; /* weak */
};

G_DEFINE_FINAL_TYPE (ChessWindow, chess_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_MODEL = 1,
};

static void
show_problem (ChessWindow *self)
{
  g_autofree char *problem = chess_model_dup_problem (self->model);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "show-problem");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), problem != NULL);
  if (self->problem_toast != NULL)
    adw_toast_dismiss (self->problem_toast);
  g_clear_weak_pointer (&self->problem_toast);
  if (problem == NULL)
    return;

  g_set_weak_pointer (&self->problem_toast, chess_show_toast (GTK_WIDGET (self), problem));
  adw_toast_set_timeout (self->problem_toast, 0);
}

static void
show_problem_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_problem (self);
}

static void
show_notice (ChessWindow *self)
{
  g_autofree char *notice = chess_model_take_notice (self->model);

  if (notice != NULL)
    adw_toast_set_timeout (chess_show_toast (GTK_WIDGET (self), notice), 0);
}

static void
puzzles_added_cb (ChessWindow *self, const char *heading, const char *text)
{
  if (heading != NULL)
    chess_show_error (GTK_WIDGET (self), heading, text);
  else
    chess_show_toast (GTK_WIDGET (self), text);
}

static void
game_changed_cb (ChessWindow *self)
{
  if (chess_model_get_game (self->model) != NULL)
    chess_shell_show_page (self->shell, "play");
}

static void
restore_focus_cb (gpointer data)
{
  g_autoptr (ChessWindow) self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->shell));
}

static void
focus_changed_cb (ChessWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  chess_mend_icon_button (focus);

  /* A button that is disabled or removed takes the focus with it, and then no key would work. */
  if (focus == NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_idle_add_once (restore_focus_cb, g_object_ref (self));
}

static gboolean
chess_window_close_request (GtkWindow *window)
{
  chess_quit (CHESS_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
chess_window_unmap (GtkWidget *widget)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (chess_settings_get (), "window-size", "(iib)", width, height,
                  gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (chess_window_parent_class)->unmap (widget);
}

static void
build_shell (ChessWindow *self)
{
  if (g_set_object (&self->learner, chess_model_get_learner (self->model)))
    {
      g_clear_object (&self->today_run);
      self->today_run = chess_today_run_new (self);
    }
  self->shell = CHESS_SHELL (chess_shell_new (self->model));
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->shell));
  show_problem (self);
}

static void
chess_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_WINDOW (object)->model = g_value_dup_object (value);
}

static void
chess_window_constructed (GObject *object)
{
  ChessWindow *self = CHESS_WINDOW (object);

  G_OBJECT_CLASS (chess_window_parent_class)->constructed (object);

  g_signal_connect_object (self->model, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->model, "notify::problem", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::notice", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_model_get_puzzle_adder (self->model), "finished",
                           G_CALLBACK (puzzles_added_cb), self, G_CONNECT_SWAPPED);
  build_shell (self);
  show_notice (self);
}

static void
chess_window_dispose (GObject *object)
{
  ChessWindow *self = CHESS_WINDOW (object);

  g_clear_weak_pointer (&self->problem_toast);
  g_clear_object (&self->today_run);
  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_window_parent_class)->dispose (object);
}

static void
chess_window_class_init (ChessWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_window_set_property;
  object_class->constructed = chess_window_constructed;
  object_class->dispose = chess_window_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  widget_class->unmap = chess_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = chess_window_close_request;
}

static void
chess_window_init (ChessWindow *self)
{
  static const GActionEntry actions[] = { { "show-problem", show_problem_action } };
  gboolean maximized;
  int width, height;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  chess_navigation_add_actions (self);
  chess_accept_drops (self);

  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));

  g_settings_get (chess_settings_get (), "window-size", "(iib)", &width, &height, &maximized);
  g_object_set (self, "title", "Ficheall", "default-width", width, "default-height", height,
                "maximized", maximized, "width-request", 360, "height-request", 420, NULL);

  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (focus_changed_cb), NULL);
}

ChessWindow *
chess_window_new (GtkApplication *application, ChessModel *model)
{
  return g_object_new (CHESS_TYPE_WINDOW, "application", application, "model", model, NULL);
}

ChessModel *
chess_window_get_model (ChessWindow *self)
{
  return self->model;
}

ChessShell *
chess_window_get_shell (ChessWindow *self)
{
  return self->shell;
}

/* A lesson that was left open comes back on the same day. On a later one, Today leads to it. */
static void
show_home (ChessWindow *self)
{
  g_autofree char *page = g_settings_get_string (chess_settings_get (), "page");
  const ChessProfile *profile = chess_learner_get_profile (self->learner);
  ChessGame *game = chess_model_get_game (self->model);

  if (profile->place_uri == NULL &&
      chess_profile_is_resting (profile, g_get_real_time () / G_USEC_PER_SEC))
    chess_learner_set_place (self->learner, NULL, NULL);

  if (game == NULL || chess_game_is_over (game))
    chess_shell_show_page (self->shell, "learn");
  else
    chess_shell_show_page (self->shell, *page != '\0' ? page : "play");
}

void
chess_window_show_start (ChessWindow *self)
{
  g_autofree char *page = g_settings_get_string (chess_settings_get (), "page");

  if (*page == '\0' && chess_model_is_new (self->model))
    {
      chess_shell_push (self->shell, chess_welcome_new (), NULL);
      return;
    }

  show_home (self);
  if (g_list_model_get_n_items (chess_model_get_learners (self->model)) > 1)
    g_action_group_activate_action (G_ACTION_GROUP (self), "learners", NULL);
}

void
chess_window_rebuild (ChessWindow *self)
{
  g_autoptr (ChessShell) old = g_object_ref (self->shell);
  const char *page = chess_shell_get_page_name (old);
  gboolean welcoming = chess_shell_has_screen (old, CHESS_TYPE_WELCOME);
  GtkWidget *old_page = chess_shell_get_page (old);
  gboolean switched = self->learner != chess_model_get_learner (self->model);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  build_shell (self);

  if (welcoming)
    chess_shell_push (self->shell, chess_welcome_new (), NULL);
  else if (switched)
    show_home (self);
  else if (CHESS_IS_RULES_VIEW (old_page))
    chess_rules_view_show_topic (CHESS_RULES_VIEW (chess_shell_show_page (self->shell, page)),
                                 chess_rules_view_get_topic (CHESS_RULES_VIEW (old_page)));
  else
    chess_shell_show_page (self->shell, page);
}
