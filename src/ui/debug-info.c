#include "ui/debug-info.h"

#include <sqlite3.h>

#include "base/log.h"
#include "config.h"
#include "words/language.h"

char *
chess_debug_info_dup (ChessWindow *window)
{
  ChessModel *model = chess_window_get_model (window);
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);
  g_autofree char *problem = chess_model_dup_problem (model);
  g_autofree char *log = chess_log_dup_recent ();
  GString *text = g_string_new ("Ficheall " PACKAGE_VERSION "\n");

  g_string_append_printf (text, "System: %s\n", system != NULL ? system : "unknown");
  g_string_append_printf (text, "GLib: %u.%u.%u\n", glib_major_version, glib_minor_version,
                          glib_micro_version);
  g_string_append_printf (text, "GTK: %u.%u.%u\n", gtk_get_major_version (),
                          gtk_get_minor_version (), gtk_get_micro_version ());
  g_string_append_printf (text, "libadwaita: %u.%u.%u\n", adw_get_major_version (),
                          adw_get_minor_version (), adw_get_micro_version ());
  g_string_append_printf (text, "SQLite: %s\n", sqlite3_libversion ());
  g_string_append_printf (text, "Display: %s\n",
                          G_OBJECT_TYPE_NAME (gtk_widget_get_display (GTK_WIDGET (window))));
  g_string_append_printf (text, "Renderer: %s\n",
                          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  g_string_append_printf (text, "Language: %s\n", chess_language_get ()->code);
  g_string_append_printf (text, "Learners: %u\n",
                          g_list_model_get_n_items (chess_model_get_learners (model)));
  g_string_append_printf (text, "Store: %s\n", problem != NULL ? "not saving" : "saving");
  g_string_append_printf (text, "\nLog:\n%s", log);
  return g_string_free (text, FALSE);
}
