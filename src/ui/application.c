#include "ui/application.h"

#include <glib-unix.h>
#include <stdio.h>

#include "board/appearance.h"
#include "config.h"
#include "learn/course.h"
#include "model/launch.h"
#include "model/reviewer.h"
#include "speech/speaker.h"
#include "ui/hidden-pages.h"
#include "ui/large-text.h"
#include "ui/learn/learn-page.h"
#include "ui/lobby/multiplayer.h"
#include "ui/open.h"
#include "ui/puzzles/puzzles-page.h"
#include "ui/rules/rules-view.h"
#include "ui/scrollers.h"
#include "ui/viewer/drafts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/settings.h"
#include "ui/window.h"
#include "words/language.h"
#include "words/toolkit-strings.h"

#define EXIT_BAD_INPUT 1
#define EXIT_BAD_USAGE 2

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _ChessApplication
{
  AdwApplication parent_instance;

  ChessModel *model;
  ChessReviewer *reviewer;
  ChessLearner *learner; /* the one whose language is bound; NULL until the model has loaded */
  GQueue waiting;        /* the GApplicationCommandLines that came before that */

  ChessWindow *window; /* weak */
  guint rebuild_id;
  guint signal_ids[G_N_ELEMENTS (quit_signals)];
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

  g_clear_handle_id (&self->rebuild_id, g_source_remove);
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
  chess_use_large_text (chess_language_get ()->large_text);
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
show_launch (ChessApplication *self, ChessLaunch *launch)
{
  ChessShell *shell = chess_window_get_shell (self->window);
  gboolean has_board = launch->record != NULL || launch->lesson != NULL || launch->puzzles;
  g_autoptr (GError) error = NULL;

  if (launch->record != NULL &&
      !chess_model_start_game (self->model, g_steal_pointer (&launch->record), &error))
    chess_show_toast (GTK_WIDGET (shell), error->message);

  if (launch->lesson != NULL)
    chess_learn_page_open_lesson (CHESS_LEARN_PAGE (chess_shell_show_page (shell, "learn")),
                                  launch->lesson);

  if (launch->puzzles)
    chess_puzzles_page_start (CHESS_PUZZLES_PAGE (chess_shell_show_page (shell, "puzzles")),
                              launch->theme, 0);

  if (launch->topic != NULL && has_board)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.show-rule", "s", launch->topic);
  else if (launch->topic != NULL)
    chess_rules_view_show_topic (CHESS_RULES_VIEW (chess_shell_show_page (shell, "rules")),
                                 launch->topic);
}

static void
open_window (ChessApplication *self, gboolean show_start)
{
  g_set_weak_pointer (&self->window, chess_window_new (GTK_APPLICATION (self), self->model));
  if (show_start)
    chess_window_show_start (self->window);
  chess_viewer_offer_drafts (GTK_WIDGET (self->window));
}

/* The first command line opens the window. */
static void
obey (gpointer command_line, gpointer data)
{
  ChessApplication *self = data;
  g_autoptr (ChessLaunch) launch =
      chess_launch_new (g_application_command_line_get_options_dict (command_line), NULL);

  if (launch == NULL)
    return;

  if (launch->language != NULL)
    use_language (self, launch->language);

  /* Now, or it would throw away what is opened below. */
  if (self->rebuild_id != 0)
    rebuild_cb (self);
  if (self->window == NULL)
    open_window (self, launch->record == NULL && launch->lesson == NULL && launch->topic == NULL &&
                           !launch->puzzles);
  show_launch (self, launch);
  gtk_window_present (GTK_WINDOW (self->window));

  for (GStrv argument = launch->arguments; argument != NULL && *argument != NULL; argument++)
    chess_open_argument (GTK_WIDGET (chess_window_get_shell (self->window)), command_line,
                         *argument);
}

/* The setting is the language in use, and is noted as the current learner's. */
static void
bind_language (ChessApplication *self)
{
  g_set_object (&self->learner, chess_model_get_learner (self->model));
  g_settings_bind (chess_settings_get (), "language", self->learner, "language",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
learner_changed_cb (ChessApplication *self)
{
  g_settings_unbind (self->learner, "language");
  g_settings_set_string (chess_settings_get (), "language",
                         chess_learner_get_language (chess_model_get_learner (self->model)));
  bind_language (self);
  chess_multiplayer_reconnect (self->model);
  queue_rebuild (self);
}

static void
loaded_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  ChessApplication *self = data;

  chess_model_load_finish (CHESS_MODEL (model), result);
  self->reviewer = chess_reviewer_new (self->model, CHESS_REVIEWER_DELAY);
  bind_language (self);
  language_changed_cb (self);
  g_signal_connect_object (chess_settings_get (), "changed::language",
                           G_CALLBACK (language_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::learner", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_queue_foreach (&self->waiting, obey, self);
  g_queue_clear_full (&self->waiting, g_object_unref);

  /* A start as a D-Bus service has no command line. */
  if (self->window == NULL)
    open_window (self, TRUE);
  gtk_window_present (GTK_WINDOW (self->window));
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

  if (self->learner != NULL)
    obey (command_line, self);
  else
    g_queue_push_tail (&self->waiting, g_object_ref (command_line));
  return 0;
}

static int
chess_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (ChessLaunch) launch = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("Ficheall %s\n", PACKAGE_VERSION);
      return 0;
    }

  launch = chess_launch_new (options, &error);
  if (launch != NULL)
    return -1;

  /* Not g_printerr(), which would lose whatever the locale cannot spell. */
  fprintf (stderr, "%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ChessApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static gboolean
quit_signal_cb (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
bind_appearance (void)
{
  static const char *const switches[] = { "show-moves", "show-coordinates", "sounds", "premoves" };
  ChessAppearance *appearance = chess_appearance_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (chess_settings_get (), switches[i], appearance, switches[i],
                     G_SETTINGS_BIND_GET);
  g_settings_bind (chess_settings_get (), "board-theme", appearance, "theme", G_SETTINGS_BIND_GET);
  g_settings_bind (chess_settings_get (), "color-scheme", adw_style_manager_get_default (),
                   "color-scheme", G_SETTINGS_BIND_GET);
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

  /* First, so that the course and the disk are read while the toolkit starts. */
  chess_course_prepare_default ();
  self->model = chess_model_new (NULL);
  g_application_hold (application);
  chess_model_load_async (self->model, loaded_cb, self);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], quit_signal_cb, self);

  G_APPLICATION_CLASS (chess_application_parent_class)->startup (application);

  prepare_icons ();
  gtk_window_set_default_icon_name (APP_ID);
  chess_hide_hidden_pages ();
  chess_mend_scrollers ();
  bind_appearance ();
  g_settings_bind (chess_settings_get (), "read-aloud", chess_speaker_get_default (), "automatic",
                   G_SETTINGS_BIND_GET);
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

  /* It is still open after a signal. Its pages record their work as they go. */
  if (self->window != NULL)
    {
      chess_shell_drop_pages (chess_window_get_shell (self->window));
      gtk_window_destroy (GTK_WINDOW (self->window));
    }
  g_clear_weak_pointer (&self->window);

  chess_speaker_close (chess_speaker_get_default ());
  chess_multiplayer_shut_down (self->model);
  chess_model_close (self->model);
  g_clear_object (&self->learner);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->model);
  g_queue_clear_full (&self->waiting, g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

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
  g_application_add_main_option_entries (G_APPLICATION (self), chess_launch_get_entries ());
}

GApplication *
chess_application_new (void)
{
  return g_object_new (CHESS_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
