/* Keys that belong to a page or a screen. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The key activates @action wherever the focus is in the window, as long as @widget is showing. */
static inline void
chess_add_shortcut (GtkWidget *widget, guint key, GdkModifierType modifiers, const char *action)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      keys,
      gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (keys));
}

G_END_DECLS
