#include "ui/widgets/buttons.h"

static void
clicked_cb (GtkWidget *button, const char *detailed_action)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (detailed_action, &action, &target, NULL))
    gtk_widget_activate_action_variant (button, action, target);
}

static void
free_text (gpointer text, GClosure *closure)
{
  g_free (text);
}

void
chess_button_set_action (GtkWidget *button, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_signal_connect_data (button, "clicked", G_CALLBACK (clicked_cb),
                         g_strdup_vprintf (format, arguments), free_text, G_CONNECT_DEFAULT);
  va_end (arguments);
}

void
chess_button_wrap_label (GtkButton *button)
{
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
chess_set_menu_lazily (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}
