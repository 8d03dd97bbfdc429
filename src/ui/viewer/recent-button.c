#include "ui/viewer/recent-button.h"

#include <glib/gi18n.h>

#include "pgn/draft.h"
#include "ui/viewer/template.h"
#include "ui/widgets/settings.h"

#define KEY "recent-files"
#define MAX_FILES 8
#define MAX_NAME_CHARS 32

struct _ChessRecentButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (ChessRecentButton, chess_recent_button, ADW_TYPE_BIN)

static void
append_file (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : uri);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  if (g_utf8_strlen (name, -1) > MAX_NAME_CHARS)
    g_string_append (
        g_string_truncate (label, g_utf8_offset_to_pointer (name, MAX_NAME_CHARS) - name), "…");
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  g_auto (GStrv) uris = g_settings_get_strv (chess_settings_get (), KEY);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) end = g_menu_new ();

  for (int i = 0; uris[i] != NULL && i < MAX_FILES; i++)
    append_file (menu, uris[i]);
  g_menu_append (end, _ ("_Clear the List"), "recent.clear");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (end));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
files_changed_cb (ChessRecentButton *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (chess_settings_get (), KEY);

  gtk_widget_set_visible (GTK_WIDGET (self), uris[0] != NULL);
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_settings_reset (chess_settings_get (), KEY);
}

static void
chess_recent_button_class_init (ChessRecentButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "recent.clear", NULL, clear_action);

  chess_viewer_class_set_template (widget_class, "recent-button");
  gtk_widget_class_bind_template_child (widget_class, ChessRecentButton, button);
}

static void
chess_recent_button_init (ChessRecentButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, NULL, NULL);
  g_signal_connect_object (chess_settings_get (), "changed::" KEY, G_CALLBACK (files_changed_cb),
                           self, G_CONNECT_SWAPPED);
  files_changed_cb (self);
}

void
chess_note_recent_file (GFile *file, gboolean opened)
{
  g_auto (GStrv) old = g_settings_get_strv (chess_settings_get (), KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_FILES + 1] = { NULL };
  int count = 0;

  if (chess_pgn_is_draft (file))
    return;

  if (opened)
    uris[count++] = uri;
  for (char **other = old; *other != NULL && count < MAX_FILES; other++)
    if (!g_str_equal (*other, uri))
      uris[count++] = *other;
  g_settings_set_strv (chess_settings_get (), KEY, uris);
}
