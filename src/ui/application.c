#include "ui/application.h"

#include "board/appearance.h"
#include "config.h"
#include "ui/common/session.h"
#include "ui/common/settings.h"
#include "ui/hidden-pages.h"
#include "ui/options.h"
#include "ui/window.h"

struct _ChessApplication
{
  AdwApplication parent_instance;

  ChessSession *session;
  ChessWindow *window; /* weak; NULL until the session is restored */
  GQueue waiting;      /* the GApplicationCommandLines that came before that */
};

G_DEFINE_FINAL_TYPE (ChessApplication, chess_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "win.new-game", { "<Control>n" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.shortcuts", { "<Control>question" } },
  { "window.close", { "<Control>w" } },
  { "app.quit", { "<Control>q" } },
};

/* Returns whether the command line chose what the window shows. */
static gboolean
obey (ChessApplication *self, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  ChessRecord *record = chess_options_create_record (options, NULL);

  if (record != NULL)
    chess_session_start (self->session, record);
  return record != NULL;
}

static void
restored_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  ChessApplication *self = data;
  GApplicationCommandLine *command_line;
  gboolean chosen = FALSE;

  chess_session_restore_finish (CHESS_SESSION (session), result);
  g_set_weak_pointer (&self->window, chess_window_new (GTK_APPLICATION (self)));

  while ((command_line = g_queue_pop_head (&self->waiting)) != NULL)
    {
      chosen |= obey (self, command_line);
      g_object_unref (command_line);
    }
  if (!chosen)
    chess_window_show_start (self->window);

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

  if (self->window != NULL)
    obey (self, command_line);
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
chess_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_action } };
  ChessApplication *self = CHESS_APPLICATION (application);

  /* First, so that the disk is read while the toolkit starts. */
  self->session = chess_session_new ();
  g_application_hold (application);
  chess_session_restore_async (self->session, restored_cb, self);

  G_APPLICATION_CLASS (chess_application_parent_class)->startup (application);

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

  g_clear_weak_pointer (&self->window);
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
