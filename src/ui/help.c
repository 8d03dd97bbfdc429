#include "ui/help.h"

#include "base/paths.h"
#include "ui/widgets/settings.h"
#include "words/language.h"

static gboolean
has_help (const char *data_dir)
{
  g_autofree char *index = g_build_filename (data_dir, "help", "C", "ficheall", "index.page", NULL);

  return g_file_test (index, G_FILE_TEST_EXISTS);
}

gboolean
chess_help_open (GtkWidget *owner)
{
  g_autoptr (GAppInfo) browser = g_app_info_get_default_for_uri_scheme ("help");
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gtk_widget_get_display (owner)));
  g_autofree char *language = g_settings_get_string (chess_settings_get (), "book-language");
  g_autofree char *ours = chess_dup_installed_data_dir ();
  g_autofree char *others = g_strjoinv (":", (char **) g_get_system_data_dirs ());
  g_autofree char *data_dirs = g_strconcat (ours, ":", others, NULL);
  GList uris = { .data = (char *) "help:ficheall" };

  if (browser == NULL || !has_help (ours))
    return FALSE;

  g_app_launch_context_setenv (context, "XDG_DATA_DIRS", data_dirs);
  g_app_launch_context_setenv (context, "LANGUAGE",
                               *language != '\0' ? language : chess_language_get ()->code);
  return g_app_info_launch_uris (browser, &uris, context, NULL);
}
