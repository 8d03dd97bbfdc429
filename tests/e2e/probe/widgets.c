#include "probe.h"

static void
collect (GtkWidget *widget, gboolean mapped_only, GPtrArray *widgets)
{
  if (mapped_only && !gtk_widget_get_mapped (widget))
    return;

  g_ptr_array_add (widgets, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, mapped_only, widgets);
}

GPtrArray *
probe_list_widgets (gboolean mapped_only)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      collect (window, mapped_only, widgets);
    }
  return widgets;
}

const char *
probe_get_text (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : gtk_widget_get_tooltip_text (widget);
}

gboolean
probe_is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         gtk_widget_get_focusable (widget);
}

void
probe_get_screen (GdkRectangle *screen)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);

  gdk_monitor_get_geometry (monitor, screen);
}
