#include "ui/application.h"

#include "board/appearance.h"
#include "config.h"
#include "ui/hidden-pages.h"
#include "ui/intake.h"
#include "ui/learn/learn-page.h"
#include "ui/lobby/network.h"
#include "ui/options.h"
#include "ui/rules/rules-view.h"
#include "ui/toolkit-strings.h"
#include "ui/widgets/session.h"
#include "ui/widgets/settings.h"
#include "ui/window.h"
#include "words/language.h"

struct _ChessApplication
{
  AdwApplication parent_instance;

  ChessSession *session;
  ChessWindow *window; /* weak; NULL until the session is restored */
  guint rebuild_id;
  GQueue waiting; /* the GApplicationCommandLines that came before that */
};

G_DEFINE_FINAL_TYPE (ChessApplication, chess_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "win.new-game", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.help", { "F1" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.shortcuts", { "<Control>question" } },
  { "window.close", { "<Control>w" } },
  { "app.quit", { "<Control>q" } },
};

static void
rebuild_cb (gpointer data)
{
  ChessApplication *self = data;

  self->rebuild_id = 0;
  if (self->window != NULL)
    chess_window_rebuild (self->window);
}

/* Later, as the widget that asked for it is among those that go. */
static void
queue_rebuild (ChessApplication *self)
{
  if (self->window != NULL && self->rebuild_id == 0)
    self->rebuild_id = g_idle_add_once (rebuild_cb, self);
}

/* An empty or unknown @code follows the desktop. */
static void
use_language (ChessApplication *self, const char *code)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  chess_language_set (chess_language_find (code, NULL));
  chess_toolkit_strings_use (chess_language_get ()->code);
  gtk_widget_set_default_direction (chess_language_get ()->right_to_left ? GTK_TEXT_DIR_RTL
                                                                         : GTK_TEXT_DIR_LTR);
  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_string (chess_language_get ()->code));
  queue_rebuild (self);
}

static void
language_changed_cb (ChessApplication *self)
{
  g_autofree char *code = g_settings_get_string (chess_settings_get (), "language");

  use_language (self, code);
}

static void
language_action (GSimpleAction *action, GVariant *code, gpointer self)
{
  g_settings_set_value (chess_settings_get (), "language", code);
  use_language (self, g_variant_get_string (code, NULL));
}

static void
obey_language (gpointer command_line, gpointer self)
{
  g_autofree char *code =
      chess_options_dup (g_application_command_line_get_options_dict (command_line), "language");

  if (code != NULL)
    use_language (self, code);
}

/* Returns whether the command line chose what the window shows. */
static gboolean
obey (ChessApplication *self, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  ChessShell *shell = chess_window_get_shell (self->window);
  ChessRecord *record = chess_options_create_record (options, NULL);
  g_autofree char *topic = chess_options_dup (options, "rules");
  g_autofree char *lesson = chess_options_dup (options, "lesson");

  if (record != NULL)
    chess_session_start (self->session, record);

  if (lesson != NULL)
    chess_learn_page_open_lesson (CHESS_LEARN_PAGE (chess_shell_show_page (shell, "learn")),
                                  lesson);

  if (topic != NULL && (record != NULL || lesson != NULL))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.show-rule", "s", topic);
  else if (topic != NULL)
    chess_rules_view_show_topic (CHESS_RULES_VIEW (chess_shell_show_page (shell, "rules")), topic);
  return record != NULL || topic != NULL || lesson != NULL;
}

static void
open_arguments (gpointer command_line, gpointer data)
{
  ChessApplication *self = data;
  g_autofree const char **arguments = NULL;

  g_variant_dict_lookup (g_application_command_line_get_options_dict (command_line),
                         G_OPTION_REMAINING, "^a&ay", &arguments);
  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++)
    chess_intake_open_argument (self->window, command_line, arguments[i]);
}

static void
learner_changed_cb (ChessApplication *self)
{
  chess_network_shut_down ();
  queue_rebuild (self);
}

static void
restored_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  ChessApplication *self = data;
  gboolean chosen = FALSE;

  chess_session_restore_finish (CHESS_SESSION (session), result);
  language_changed_cb (self);
  g_signal_connect_object (chess_settings_get (), "changed::language",
                           G_CALLBACK (language_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "learner-changed", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_queue_foreach (&self->waiting, obey_language, self);
  g_set_weak_pointer (&self->window, chess_window_new (GTK_APPLICATION (self)));

  for (GList *link = self->waiting.head; link != NULL; link = link->next)
    chosen |= obey (self, link->data);
  if (!chosen)
    chess_window_show_start (self->window);

  gtk_window_present (GTK_WINDOW (self->window));
  g_queue_foreach (&self->waiting, open_arguments, self);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_application_release (G_APPLICATION (self));
}

static void
chess_application_activate (GApplication *application)
{
  ChessApplication *self = CHESS_APPLICATION (application);

  if (self->window != NULL)
    gtk_window_present (GTK_WINDOW (self->window));
}

static int
chess_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  ChessApplication *self = CHESS_APPLICATION (application);

  if (self->window != NULL)
    {
      obey_language (command_line, self);
      obey (self, command_line);
      open_arguments (command_line, self);
    }
  else
    g_queue_push_tail (&self->waiting, g_object_ref (command_line));
  g_application_activate (application);
  return 0;
}

static int
chess_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  return chess_options_check (options);
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
bind_appearance (void)
{
  static const char *const switches[] = { "show-moves", "show-coordinates", "sounds" };
  ChessAppearance *appearance = chess_appearance_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (chess_settings_get (), switches[i], appearance, switches[i],
                     G_SETTINGS_BIND_GET);
  g_settings_bind (chess_settings_get (), "board-theme", appearance, "theme", G_SETTINGS_BIND_GET);
  g_object_bind_property (adw_style_manager_get_default (), "high-contrast", appearance,
                          "high-contrast", G_BINDING_SYNC_CREATE);
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* The toolkit reads the theme early too, but then adds paths to it and has to start again at the
 * first lookup. This does that while the window is being built. */
static void
prepare_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

static void
chess_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_action },
                                          { "language", language_action, "s", "''" } };
  ChessApplication *self = CHESS_APPLICATION (application);

  /* First, so that the disk is read while the toolkit starts. */
  self->session = chess_session_new ();
  g_application_hold (application);
  chess_session_restore_async (self->session, restored_cb, self);

  G_APPLICATION_CLASS (chess_application_parent_class)->startup (application);

  prepare_icons ();
  gtk_window_set_default_icon_name (APP_ID);
  chess_hide_hidden_pages ();
  bind_appearance ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
chess_application_shutdown (GApplication *application)
{
  ChessApplication *self = CHESS_APPLICATION (application);

  g_clear_handle_id (&self->rebuild_id, g_source_remove);
  g_clear_weak_pointer (&self->window);
  chess_network_shut_down ();
  g_clear_object (&self->session);

  G_APPLICATION_CLASS (chess_application_parent_class)->shutdown (application);
}

static void
chess_application_class_init (ChessApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = chess_application_startup;
  application_class->shutdown = chess_application_shutdown;
  application_class->activate = chess_application_activate;
  application_class->command_line = chess_application_command_line;
  application_class->handle_local_options = chess_application_handle_local_options;
}

static void
chess_application_init (ChessApplication *self)
{
  chess_options_add_to (G_APPLICATION (self));
}

GApplication *
chess_application_new (void)
{
  return g_object_new (CHESS_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
