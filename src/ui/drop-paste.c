#include "ui/drop-paste.h"

#include <glib/gi18n.h>

#include "ui/open.h"
#include "ui/widgets/dialogs.h"

static GtkWidget *
get_shell (ChessWindow *window)
{
  return GTK_WIDGET (chess_window_get_shell (window));
}

static void
open_value (ChessWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    chess_open_file (get_shell (window), g_value_get_object (value));
  else
    chess_open_text (get_shell (window), g_value_get_string (value));
}

static gboolean
drop_cb (ChessWindow *window, const GValue *value)
{
  open_value (window, value);
  return TRUE;
}

void
chess_accept_drops (ChessWindow *window)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (value != NULL)
    open_value (window, value);
  else
    chess_show_toast (GTK_WIDGET (window), _ ("There is nothing to paste. Copy a game first."));
}

void
chess_paste (ChessWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  gboolean is_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, is_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (window));
}
