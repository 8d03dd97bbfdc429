#include "ui/window.h"

#include <glib/gi18n.h>

#include "ui/drop-paste.h"
#include "ui/navigation.h"
#include "ui/rules/rules-view.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"
#include "ui/widgets/session.h"
#include "ui/widgets/settings.h"

struct _ChessWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  ChessShell *shell;
  AdwToast *problem_toast; /* weak */
};

G_DEFINE_FINAL_TYPE (ChessWindow, chess_window, ADW_TYPE_APPLICATION_WINDOW)

static ChessStore *
get_store (void)
{
  return chess_session_get_store (chess_session_get ());
}

static void
show_problem (ChessWindow *self)
{
  g_autofree char *problem = chess_store_dup_problem (get_store ());
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "show-problem");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), problem != NULL);
  if (self->problem_toast != NULL)
    adw_toast_dismiss (self->problem_toast);
  g_clear_weak_pointer (&self->problem_toast);
  if (problem == NULL)
    return;

  g_set_weak_pointer (&self->problem_toast, chess_show_toast (GTK_WIDGET (self), problem));
  adw_toast_set_timeout (self->problem_toast, 0);
  if (chess_store_is_damaged (get_store ()))
    {
      adw_toast_set_button_label (self->problem_toast, _ ("Fix…"));
      adw_toast_set_action_name (self->problem_toast, "win.start-afresh");
    }
}

static void
show_problem_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_problem (self);
}

static void
start_afresh_answered_cb (GtkWidget *self, gboolean accepted)
{
  if (accepted)
    chess_session_start_afresh (chess_session_get ());
}

static void
start_afresh_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ChessQuestion question = {
    .heading = _ ("Save to a New File?"),
    .body = _ ("The damaged file is kept in the same folder, under another name."),
    .accept = _ ("_Save"),
  };

  chess_ask (self, &question, start_afresh_answered_cb);
}

static const GActionEntry actions[] = {
  { "show-problem", show_problem_action },
  { "start-afresh", start_afresh_action },
};

static void
game_replaced_cb (ChessWindow *self)
{
  if (chess_session_get_game (chess_session_get ()) != NULL)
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
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (chess_settings_get (), "window-size", "(iib)", width, height,
                  gtk_window_is_maximized (window));
  return GTK_WINDOW_CLASS (chess_window_parent_class)->close_request (window);
}

static void
chess_window_dispose (GObject *object)
{
  g_clear_weak_pointer (&CHESS_WINDOW (object)->problem_toast);

  G_OBJECT_CLASS (chess_window_parent_class)->dispose (object);
}

static void
chess_window_class_init (ChessWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = chess_window_close_request;
}

static void
chess_window_init (ChessWindow *self)
{
  gboolean maximized;
  int width, height;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  chess_navigation_add_actions (self);
  chess_accept_drops (self);

  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  self->shell = CHESS_SHELL (chess_shell_new ());
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->shell));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));

  g_settings_get (chess_settings_get (), "window-size", "(iib)", &width, &height, &maximized);
  g_object_set (self, "title", "Ficheall", "default-width", width, "default-height", height,
                "maximized", maximized, "width-request", 360, "height-request", 420, NULL);

  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (focus_changed_cb), NULL);
  g_signal_connect_object (chess_session_get (), "game-replaced", G_CALLBACK (game_replaced_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (get_store (), "problem-changed", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
}

ChessWindow *
chess_window_new (GtkApplication *application)
{
  ChessWindow *self = g_object_new (CHESS_TYPE_WINDOW, "application", application, NULL);

  show_problem (self);
  return self;
}

ChessShell *
chess_window_get_shell (ChessWindow *self)
{
  return self->shell;
}

void
chess_window_show_start (ChessWindow *self)
{
  g_autofree char *page = g_settings_get_string (chess_settings_get (), "page");

  if (*page != '\0')
    chess_shell_show_page (self->shell, page);
  else if (chess_session_get_game (chess_session_get ()) != NULL)
    chess_shell_show_page (self->shell, "play");
  else if (!chess_session_is_new (chess_session_get ()))
    chess_shell_show_page (self->shell, "learn");
  else
    chess_shell_push (self->shell, chess_welcome_new (), NULL);
}

void
chess_window_rebuild (ChessWindow *self)
{
  g_autoptr (ChessShell) old = g_object_ref (self->shell);
  const char *page = chess_shell_get_page_name (old);
  gboolean welcoming = chess_shell_has_screen (old, CHESS_TYPE_WELCOME);
  GtkWidget *old_page = chess_shell_get_page (old);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->shell = CHESS_SHELL (chess_shell_new ());
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->shell));
  show_problem (self);

  if (welcoming)
    chess_shell_push (self->shell, chess_welcome_new (), NULL);
  else if (CHESS_IS_RULES_VIEW (old_page))
    chess_rules_view_show_topic (CHESS_RULES_VIEW (chess_shell_show_page (self->shell, page)),
                                 chess_rules_view_get_topic (CHESS_RULES_VIEW (old_page)));
  else
    chess_shell_show_page (self->shell, page);
}
