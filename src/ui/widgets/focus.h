/* Moves the keyboard's focus through a widget's children, in their order. */

#pragma once

#include <gtk/gtk.h>

/* Use it as the focus function of a page that overrides grab_focus. GTK's own would grab whenever
 * Tab enters the page, and so never reach what comes before the chosen widget. */
static inline gboolean
chess_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL &&
         !(gtk_widget_get_child_visible (child) && gtk_widget_child_focus (child, direction)))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}
